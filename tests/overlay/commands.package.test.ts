import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { compileRulebook } from '../../src/index.ts';
import { amendmentPage } from '../../src/overlay/amendment.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { sealawyer, testFolder } from '../support/command.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { harbour, overlay, page } from './support.ts';

vi.setConfig({ testTimeout: 120_000 });

async function folderWith(...groups) {
  const folder = testFolder();
  await writeFiles(join(folder, 'rules'), Object.assign({}, ...groups));
  return folder;
}

test('pointed at one ruleset or file, a command finds the base and reads no other sibling', async () => {
  const folder = await folderWith(harbour, overlay('house', 'harbour', { values: { bribe_dc: 12 } }), {
    'broken/index.md': '---\nruleset: [\n---',
    '.sealawyerignore': 'harbour/notes.md',
    'harbour/notes.md': 'Kraken',
  });
  const odds = ['odds', 'house/make-port', '--of', 'bribed', '--rules'];
  const runs = [
    ['check', 'rules/house'],
    ['check', 'rules/house/index.md'],
    [...odds, 'rules'],
    [...odds, 'rules/house'],
    [...odds, 'rules/house/index.md'],
  ];
  const results = await Promise.all(runs.map((args) => sealawyer(folder, ...args)));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0]);
  for (const { stdout } of results.slice(2)) expect(stdout).toContain('11/20');
  const { pages } = loadRulebook(join(folder, 'rules/house')).rulebook.rulesets[0];
  expect(pages.map(({ file }) => file)).toEqual(['harbour/dues.md', 'harbour/index.md', 'index.md']);
});

test.each(['../elsewhere/harbour', '../../elsewhere/harbour', '..', '/', 'linked', '.hidden'])(
  '"extends: %s" leads nowhere',
  async (name) => {
    const folder = await folderWith(overlay('house', name), {
      '../elsewhere/harbour/index.md': harbour['harbour/index.md'],
      '.hidden/index.md': harbour['harbour/index.md'],
    });
    symlinkSync(join(folder, 'elsewhere/harbour'), join(folder, 'rules/linked'));
    expect(loadRulebook(join(folder, 'rules/house')).rulebook.findings).toMatchObject([{ code: 'unknown-ruleset' }]);
  },
);

test('a shipped base is shown by a path of its own, and only merged', async () => {
  const folder = await folderWith(overlay('pirate-life', 'pirate-life', { values: { haggle_cd: 5 } }));
  const { stdout } = await sealawyer(folder, 'check');
  expect(stdout).toMatch(/\(shipped\)\/pirate-life\/plunder\.md:\d+:3\n.*haggle_dc: /);
  const { rulebook } = loadRulebook(join(folder, 'rules'));
  const rendered = renderSite(rulebook);
  expect(
    rendered.site.pages.filter(({ address }) => address.endsWith('/plunder/')).map(({ address }) => address),
  ).toEqual(['pirate-life/pirate-life/plunder/']);
  expect(stdout + JSON.stringify([rendered, rulebook.rulesets[0].published])).not.toContain(projectRoot);
});

test('amend starts house rules, adds to them, and never overwrites', async () => {
  const folder = await folderWith(harbour, { 'harbour/gm.md': page({ publish: 'no', values: { kraken: 3 } }) });
  const read = (name) => readFileSync(join(folder, 'rules/house-rules', name), 'utf8');
  expect((await sealawyer(folder, 'amend', 'harbour/dues')).status).toBe(0);
  expect(read('dues.md')).toContain('| Brig  | 2 gp  | 12 gp  |');
  await writeFiles(folder, { 'rules/house-rules/dues.md': read('dues.md').replace('2 gp  | 12', '1 gp | 6') });
  const results = [];
  for (const target of ['harbour/dues', 'harbour/duse', 'harbour/kraken']) {
    results.push(await sealawyer(folder, 'amend', target));
  }
  expect(results.map(({ status }) => status)).toEqual([2, 2, 0]);
  expect(readdirSync(join(folder, 'rules/house-rules'))).toEqual(['dues.md', 'index.md', 'kraken.md']);
  expect(read('kraken.md')).toContain('publish: no');
  expect((await sealawyer(folder, 'diff', 'harbour', 'house-rules')).stdout).toContain('Brig, Daily: 2 gp → 1 gp');
});

test('an amendment of any shipped table, rule or value changes nothing until it is edited', () => {
  for (const ruleset of loadRulebook(shippedRules).rulebook.rulesets.filter((one) => !one.overlay)) {
    const { id } = ruleset.complete;
    const names = new Set(Object.values(ruleset.declared).flatMap((declared) => [...declared.keys()]));
    const files = [
      ...ruleset.pages.map(({ file }) => ({ path: file, text: readFileSync(join(shippedRules, file), 'utf8') })),
      { path: 'house/index.md', text: page({ ruleset: { extends: id } }) },
      ...[...names].map((name) => ({
        path: `house/our-${name}.md`,
        text: amendmentPage(ruleset, { name, calledThere: (_, own) => own, secret: false }),
      })),
    ];
    const { findings, rulesets } = compileRulebook({ name: 'rules', files });
    expect(findings).toEqual([]);
    expect(rulesets.find((one) => one.overlay).complete.changes.filter(({ kind }) => kind !== 'table')).toEqual([]);
  }
});
