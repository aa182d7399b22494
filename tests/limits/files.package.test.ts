import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishFolder } from '../../src/cli/output-folder.ts';
import { listFolder } from '../../src/cli/read/folder.ts';
import { attachedFiles } from '../../src/cli/site/site-files.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { mostBytesOf } from '../../src/render/used-files.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { cli, run, testFolder } from '../support/command.ts';

const map = { path: 'map.svg', address: 'files/map.svg', kind: 'svg' };

test.each(['%% To do %%\n', '<!-- To do -->\n\n'])('a page stays secret under the comment %j', (comment) => {
  const { page } = parsePage({ path: 'a.md', text: `${comment}---\npublish: false\n---\nThe butler did it.` });
  expect(page.published).toBe(false);
});

test('a huge image is refused by name', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'map.svg': '' });
  truncateSync(join(folder, 'map.svg'), mostBytesOf('map.svg') + 1);
  await expect(attachedFiles([map], folder)).rejects.toThrow('map.svg" is past the limit of 20 MB');
});

test.each(['', 'game', 'site'])('output in "%s" is not read as rules, and hides none', async (out) => {
  const folder = testFolder();
  await writeFiles(folder, { 'game/index.md': 'Rules' });
  publishFolder(join(folder, out), new Map([['tables/loot.md', 'Loot']]), 'export_markdown');
  expect(listFolder(folder).paths).toEqual(['game/index.md']);
});

test('a build with no room for its files says so', { timeout: 60_000 }, async () => {
  const cwd = testFolder();
  await writeFiles(cwd, { 'rules/index.md': 'Rules' });
  const { stderr } = await run('bash', ['-c', 'ulimit -f 8; "$0" "$1" build --out site', process.execPath, cli], cwd);
  expect(stderr).toMatch(/larger than the system allows\. "site" was not brought up to date\.\n$/);
});

test('a build that runs out of memory says so', async () => {
  const cwd = testFolder();
  const page = `| d6 | Result |\n|-|-|\n${'| 1 | *a* |\n'.repeat(500)}`;
  await writeFiles(cwd, Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`rules/${at}.md`, page])));
  const args = ['--max-old-space-size=64', join(projectRoot, 'dist/cli.js'), 'build', '--out', 'site'];
  const { status, stderr } = await run(process.execPath, args, cwd);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/more memory than Node allows[^\n]*\n$/)]);
});
