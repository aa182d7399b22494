import type { Command } from 'commander';
import { checkRulebook } from '../../checks/all.ts';
import { counted } from '../../diagnostics/wording.ts';
import { rulesetFiles } from '../../emit/data/ruleset-files.ts';
import { keepsSecrets, publishedRulesets } from '../../emit/published.ts';
import { wrongCall } from '../exit.ts';
import { loadRulebook, type FolderOptions } from '../read/load.ts';
import { readingFolder } from '../options.ts';
import { hasPublished, publishFolder } from '../output-folder.ts';
import { print, stopOnErrors } from '../report.ts';

export function compile(program: Command): void {
  readingFolder(program.command('compile'))
    .description("write each ruleset's data, JSON Schema and TypeScript types")
    .requiredOption('--out <dir>', 'the folder to write to')
    .action(writeRulesets);
}

async function writeRulesets(folder: string, options: FolderOptions & { out: string }): Promise<void> {
  const { rulebook, sources } = loadRulebook(folder, options);
  stopOnErrors(checkRulebook(rulebook), sources, 'Nothing was written.');
  const rulesets = publishedRulesets(rulebook);
  if (rulesets.length === 0) {
    if (keepsSecrets(rulebook) && hasPublished(options.out, 'compile')) {
      publishFolder(options.out, new Map(), 'compile');
    }
    wrongCall(`There is no published ruleset in "${folder}".`, 'A ruleset is a folder whose index.md holds "ruleset".');
  }
  publishFolder(options.out, await rulesetFiles(rulesets), 'compile');
  print([`Compiled ${counted(rulesets.length, 'ruleset')} into ${options.out}.`]);
}
