import type { Command } from 'commander';
import { reviewRulebook } from '../../checks/all.ts';
import { counted } from '../../diagnostics/wording.ts';
import { renderSite } from '../../render/render-site.ts';
import { blockingErrors } from '../../emit/table-faults.ts';
import { droppedIfInterrupted } from '../exit.ts';
import { loadRulebook, type FolderOptions } from '../read/load.ts';
import { readingFolder } from '../options.ts';
import { publishFolder } from '../output-folder.ts';
import { progressOf } from '../progress.ts';
import { print, stopOnErrors, tally } from '../report.ts';
import { siteFiles } from '../site/site-files.ts';

interface Options extends FolderOptions {
  out: string;
  base: string;
}

export function build(program: Command): void {
  readingFolder(program.command('build'))
    .description('write the static site, with search and calculators')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--base <path>', 'the path under which the site will be served, such as /campaign/', '/')
    .action(buildSite);
}

async function buildSite(folder: string, options: Options): Promise<void> {
  console.error('Checking the rules…');
  const { root, rulebook, sources } = loadRulebook(folder, options);
  const { findings, accepted } = reviewRulebook(rulebook);
  stopOnErrors(blockingErrors(rulebook, findings), sources, 'Nothing was written.');

  const rendered = renderSite(rulebook, {
    base: options.base,
    findings,
    accepted,
    onProgress: progressOf('Laying out page'),
  });
  const { pages, calculators, base } = rendered.site;
  console.error(`Writing ${counted(pages.length, 'page')} and the search index…`);
  publishFolder(options.out, await droppedIfInterrupted(() => siteFiles(rendered, root)), 'build');

  const faults = findings.filter((finding) => finding.severity !== 'note');
  if (faults.length > 0) console.error(`Published with ${tally(faults)}, which "sealawyer check" lists.`);
  const made = `${counted(pages.length, 'page')} and ${counted(calculators.length, 'calculator')}`;
  print([`Built ${made} into ${options.out}, to be served at ${base}`]);
}
