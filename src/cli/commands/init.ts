import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { campaignFiles, campaignName } from '../init/campaign.ts';
import { findRuleset } from '../read/find-ruleset.ts';
import { shippedRules } from '../read/shelf.ts';
import { asShellWord, print, stopOnErrors } from '../report.ts';
import { writeNewFiles } from '../write/user-files.ts';

export function init(program: Command): void {
  program
    .command('init')
    .description('start a campaign: its rules, a first house rule, scripts, and a workflow that publishes it')
    .argument('<dir>', 'the folder to make')
    .option('--extends <ruleset...>', 'the shipped rulesets that it builds on')
    .action(startCampaign);
}

async function startCampaign(folder: string, options: { extends?: string[] }): Promise<void> {
  const rules = existsSync(join(folder, 'rules')) ? join(folder, 'rules') : shippedRules;
  const bases = [...new Set(options.extends?.flatMap((ids) => ids.split(/\s*,\s*/)))].map((id) => {
    const { ruleset, errors, sources } = findRuleset(id, rules);
    stopOnErrors(errors, sources, 'Nothing was written.');
    return ruleset;
  });
  const name = campaignName(folder, bases);
  writeNewFiles(folder, await campaignFiles(name, bases), 'Name a new folder, or move those away.');
  print([
    `Started a campaign, with its rules in ${join(folder, 'rules', name)}. To see it:`,
    '',
    `  cd ${asShellWord(folder)}`,
    '  npm install',
    '  npm start',
  ]);
}
