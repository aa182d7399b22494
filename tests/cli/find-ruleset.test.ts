import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findRuleset } from '../../src/cli/read/find-ruleset.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { testFolder } from '../support/command.ts';

const campaign = {
  'rules/index.md': '---\ntitle: Ours\n---\n',
  'rules/ours/index.md': '---\nruleset: { extends: pirate-life }\n---\n',
};

/** The folder of rules, with copies of pirate-life as shipped and with one cell edited. */
async function rulebook({ files, copy, edited }) {
  const folder = testFolder();
  await writeFiles(folder, files);
  for (const path of [copy, edited].filter(Boolean)) {
    cpSync(join(projectRoot, 'rules/pirate-life'), join(folder, path), { recursive: true });
  }
  if (edited) {
    const plunder = join(folder, edited, 'plunder.md');
    writeFileSync(plunder, readFileSync(plunder, 'utf8').replace('1,000 gp', '3,000 gp'));
  }
  return join(folder, 'rules');
}

test.each([
  ['from a campaign', 'pirate-life', { files: campaign }],
  ['in other letters', 'Pirate Life', { files: campaign }],
  ['as a copy', 'pirate-life', { files: campaign, copy: 'rules/pirate-life' }],
])('a shipped ruleset is found when named %s', async (_, id, layout) => {
  const found = JSON.stringify(findRuleset(id, await rulebook(layout)).ruleset.complete);
  expect(found).toContain('1,000 gp');
});

const extending = (frontmatter) => ({
  files: { 'rules/index.md': `---\n${frontmatter}\n---\n` },
  edited: 'pirate-life',
});

test.each([
  ['a copy', { files: campaign, edited: 'rules/pirate-life' }],
  ['a copy under other letters', { files: campaign, edited: 'rules/Pirate Life' }],
  ['a namesake that comes first', { files: campaign, copy: 'rules/pirate-life', edited: 'rules/a/pirate-life' }],
  ['a base beside the rulebook', extending('ruleset: { extends: pirate-life }')],
  ['a base named with escapes', extending('"\\x72uleset": { "\\x65xtends": pirate-life }')],
])('an edit in %s wins over the shipped ruleset', async (_, layout) => {
  const rules = await rulebook(layout);
  expect(JSON.stringify(findRuleset('pirate-life', rules).ruleset.complete)).toContain('3,000 gp');
});
