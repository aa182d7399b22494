import { InvalidArgumentError, type Command } from 'commander';
import { counted } from '../../diagnostics/wording.ts';
import { droppedIfInterrupted } from '../exit.ts';
import { readingFolder } from '../options.ts';
import { publishFolder } from '../output-folder.ts';
import { print } from '../report.ts';
import { layOut, type Order } from '../site/lay-out.ts';
import { siteFiles } from '../site/site-files.ts';

interface Options extends Omit<Order, 'folder'> {
  out: string;
  listWithheld?: boolean;
}

export function build(program: Command): void {
  readingFolder(program.command('build'))
    .description('write the static site, with search and calculators')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--base <path>', 'the path under which the site will be served, such as /campaign/', readBase, '/')
    .option('--list-withheld', 'name each secret page and passage that is kept out of it')
    .action(buildSite);
}

function readBase(path: string): string {
  if (!/^[a-z]:[\\/]/i.test(path)) return path;
  throw new InvalidArgumentError(
    'That is a folder on a disk. Git Bash makes one of any path that starts with a slash, so leave that out: --base campaign/',
  );
}

async function buildSite(folder: string, { out, listWithheld, ...options }: Options): Promise<void> {
  const { rendered, files, faults, withheld } = await droppedIfInterrupted(async () => {
    console.error('Checking the rules…');
    const laidOut = await layOut({ folder, ...options });
    console.error(`Writing ${counted(laidOut.rendered.site.pages.length, 'page')} and the search index…`);
    return { ...laidOut, files: await siteFiles(laidOut) };
  });
  publishFolder(out, files, 'build');

  if (faults !== undefined) console.error(`Published with ${faults}, which "sealawyer check" lists.`);
  if (listWithheld) print([...withheld.lines, `Withheld ${withheld.tally}.`]);
  else if (withheld.lines.length > 0) print([`Withheld ${withheld.tally}, which --list-withheld names.`]);
  const { site } = rendered;
  const made = `${counted(site.pages.length, 'page')} and ${counted(site.calculators.length, 'calculator')}`;
  print([`Built ${made} into ${out}, to be served at ${site.base}`]);
}
