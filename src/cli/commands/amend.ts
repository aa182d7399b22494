import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { listed } from '../../diagnostics/wording.ts';
import { draftHouseRule, type Destination } from '../amend/house-rule.ts';
import { wrongCall } from '../exit.ts';
import { findRuleset } from '../read/find-ruleset.ts';
import { asShellWord, print, stopOnErrors } from '../report.ts';
import { writeNewFiles } from '../write/user-files.ts';

export function amend(program: Command): void {
  program
    .command('amend')
    .description('start a house rule from a table, rule, sheet or value, filled in as it stands')
    .argument('<target>', 'RULESET/NAME')
    .option(
      '--into <name>',
      'the house rules to add it to (default: those that extend the ruleset, or else "house-rules")',
    )
    .option('--rules <dir>', 'the folder of rules', 'rules')
    .action(startHouseRule);
}

function startHouseRule(target: string, { rules, into }: Destination): void {
  const [, id, name] = /^([^/]+)\/([^/]+)$/.exec(target) ?? [];
  if (id === undefined || name === undefined) {
    wrongCall(`"${target}" is not a table or rule.`, 'Name one as RULESET/NAME.');
  }
  if (into !== undefined && !/^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u.test(into)) {
    wrongCall(`"${into}" cannot be the name of a ruleset.`, 'Use letters, digits and hyphens, without a path.');
  }
  const { ruleset: named, errors, sources } = findRuleset(id, existsSync(rules) ? rules : undefined);
  stopOnErrors(errors, sources, 'Nothing was written.');

  const { houseId, files } = draftHouseRule(named, name, { rules, into });
  writeNewFiles(rules, files, 'Edit that, or rename it first.');

  const amendsItself = named.overlay && houseId === named.complete.id;
  const base = amendsItself ? (named.complete.extends?.[0] ?? id) : named.complete.id;
  const where = rules === 'rules' ? '' : ` --rules ${asShellWord(rules)}`;
  const command = `sealawyer diff ${asShellWord(base)} ${asShellWord(houseId)}${where}`;
  print([
    `Wrote ${listed([...files.keys()].map((path) => join(rules, path)))}.`,
    `Edit ${files.size > 1 ? 'the second' : 'it'}, and see what that does with: ${command}`,
  ]);
}
