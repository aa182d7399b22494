import type { Command } from 'commander';
import { reviewRulebook } from '../../checks/all.ts';
import { counted, listed, suggest } from '../../diagnostics/wording.ts';
import { exportedTables, exportFiles, formats } from '../../emit/export/export-files.ts';
import { keepsSecrets } from '../../emit/published.ts';
import { blockingErrors, plainTableFaults } from '../../emit/table-faults.ts';
import { wrongCall } from '../exit.ts';
import { loadRulebook, type FolderOptions } from '../read/load.ts';
import { readingFolder } from '../options.ts';
import { hasPublished, publishFolder } from '../output-folder.ts';
import { print, stopOnErrors } from '../report.ts';

interface Options extends FolderOptions {
  out: string;
  format?: string;
}

const names = [...formats.keys()];

export function exportTables(program: Command): void {
  readingFolder(program.command('export'))
    .description('write the published tables for Foundry VTT, spreadsheets and wikis')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--format <names>', `any of ${listed(names)}, with commas (default: all)`)
    .action(writeTables);
}

function writeTables(folder: string, options: Options): void {
  const wanted = (options.format?.toLowerCase().split(',') ?? names).map(
    (written) =>
      names.find((name) => name === written.trim()) ??
      wrongCall(`There is no format "${written}".`, suggest(written, names)),
  );

  const { rulebook, sources } = loadRulebook(folder, options);
  const { findings, accepted } = reviewRulebook(rulebook);
  stopOnErrors(blockingErrors(rulebook, findings), sources, 'Nothing was written.');
  const tables = exportedTables(rulebook, [...findings, ...accepted]);
  // A format that an earlier run left there may hold what has become a secret since.
  const earlier = names.filter((format) => hasPublished(options.out, `export_${format}`));
  if (tables.length === 0) {
    if (keepsSecrets(rulebook)) for (const format of earlier) publishFolder(options.out, new Map(), `export_${format}`);
    wrongCall(`There is no published table in "${folder}".`, 'Name the folder that holds the rules.');
  }

  for (const format of new Set([...wanted, ...earlier])) {
    const files = exportFiles(tables, format);
    publishFolder(options.out, files, `export_${format}`);
    print([`Wrote ${counted(files.size, `${format} file`)} into ${options.out}.`]);
  }
  if (plainTableFaults(rulebook, findings).length > 0) {
    console.error(
      'Some tables have faults, which "sealawyer check" lists. They are written as they stand, but not as tables to roll on.',
    );
  }
}
