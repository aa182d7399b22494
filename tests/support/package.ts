import { join } from 'node:path';
import { projectRoot } from './files.ts';
import { shell, testFolder } from './command.ts';

/** The package as `npm pack` makes it. It is not built again, because other tests are using dist/. */
export async function tarball(folder = testFolder()) {
  const name = await shell(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, projectRoot);
  return join(folder, name.trim());
}

/** The address of a repository that holds the checkout as it is now. */
export async function gitUrl() {
  const folder = testFolder();
  const git = `git --git-dir "${folder}" --work-tree . -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false`;
  await shell(
    `git init --quiet --bare "${folder}" && ${git} add --all && ${git} commit --quiet --message snapshot`,
    projectRoot,
  );
  return `git+file://${folder}`;
}
