import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { sealawyer, testFolder } from '../support/command.ts';

const index = '---\nruleset:\n  units: { gp: 1, sp: 0.1 gp }\n---\n';
const page = `---
tables:
  dues:
    keys: Ship
rules:
  make-port:
    inputs:
      ship: { from: dues }
      days: { range: 1 to 60, default: 3 }
    steps:
      fee: dues(ship).daily * days
      third: days / 9
      share: 140%
      roll: d20
---
## Dues

| Ship      | Daily |
|-----------|-------|
| Long Boat | 5 sp  |
`;

async function harbour(more = {}) {
  const folder = testFolder();
  await writeFiles(folder, { 'rules/harbour/index.md': index, 'rules/harbour/dues.md': page, ...more });
  return folder;
}

test('eval gives exact values in JSON, and a seed repeats its roll', async () => {
  const folder = await harbour();
  const roll = async () =>
    JSON.parse(
      (await sealawyer(folder, 'eval', 'harbour/make-port', 'ship=long-boat', '--seed', '7', '--format', 'json'))
        .stdout,
    );
  const first = await roll();
  expect(first.values).toMatchObject({ fee: 1.5, third: '1/3', share: '140%' });
  expect(await roll()).toEqual(first);
});

test('odds takes a formula, even one that looks like a rule', async () => {
  const { stdout } = await sealawyer(testFolder(), 'odds', 'd2/d1', '--format', 'json');
  expect(JSON.parse(stdout)).toEqual({
    outcomes: [
      { value: 1, p: '1/2' },
      { value: 2, p: '1/2' },
    ],
    mean: '3/2',
  });
});

test('a ruleset can be named from its own folder, and a shipped one from anywhere', async () => {
  const folder = await harbour();
  const own = await sealawyer(
    folder,
    'odds',
    'harbour/make-port',
    'ship=Long Boat',
    '--of',
    'fee',
    '--rules',
    'rules/harbour',
  );
  expect(own.stdout).toContain('1.5 gp  100%');
  const shipped = await sealawyer(folder, 'odds', 'pirate-life/infamy-check', 'level=5', '--of', 'dc');
  expect(shipped.stdout).toContain('25  100%');
});

describe('the exit status', () => {
  test.each([
    [1, ['eval', 'harbour/make-port'], '"ship" needs a value'],
    [1, ['eval', 'harbour/make-port', 'ship=long boat', 'days=61'], 'Give a whole number from 1 to 60'],
    [1, ['odds', 'd20 +'], 'formula:1:6'],
    [2, ['eval', 'harbor/make-port'], 'Did you mean "harbour"?'],
    [2, ['eval', 'harbour/make-prot'], 'Did you mean "make-port"?'],
    [2, ['odds', 'harbour/make-port', '--of', 'fees'], 'Did you mean "fee"?'],
    [2, ['eval', 'harbour/make-port', 'ship'], 'name=value'],
    [2, ['eval', 'd6', '--seed', 'x'], 'A seed is a whole number'],
    [2, ['eval', 'pirate-life/discovery', '--rules', 'nowhere'], 'no folder "nowhere"'],
    [2, ['check', 'nowhere'], 'nowhere'],
    [2, ['check', 'empty'], 'no Markdown files'],
    [2, ['compile'], '--out'],
    [2, ['chek'], 'Did you mean check?'],
  ])('is %i for %j', async (status, args, message) => {
    const folder = await harbour();
    mkdirSync(join(folder, 'empty'));
    expect(await sealawyer(folder, ...args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});

test('compile writes nothing for rules with errors', async () => {
  const folder = await harbour({ 'rules/harbour/bad.md': '---\nvalues: { toll: 1 gp + 1 }\n---\n' });
  const { status, stderr } = await sealawyer(folder, 'compile', '--out', 'out');
  expect([status, readdirSync(folder)]).toEqual([1, ['rules']]);
  expect(stderr).toContain('rules/harbour/bad.md:2:17  error  mixed-units');
});

test('dot-folders, node_modules, ignored files and links that lead outside are not read', async () => {
  const broken = '---\nvalues: { toll: 1 + }\n---\n';
  const skipped = ['.trash/a.md', 'node_modules/a/a.md', 'harbour/drafts/a.md', 'harbour/a.old.md', '../outside.md'];
  const folder = await harbour({
    'rules/.sealawyerignore': 'drafts/\n',
    ...Object.fromEntries(skipped.map((path) => [`rules/${path}`, broken])),
  });
  symlinkSync(join(folder, 'outside.md'), join(folder, 'rules/harbour/link.md'));
  const { status, stdout } = await sealawyer(folder, 'check', '--ignore', '*.old.md', '--format', 'json');
  expect([status, JSON.parse(stdout).findings.map(({ code }) => code)]).toEqual([0, ['skipped-link']]);
});

test('text from a rule file cannot steer the terminal', async () => {
  const folder = await harbour({ 'rules/harbour/dues.md': page.replace('Long Boat', 'Long\u001b[2JBoat') });
  const { stderr } = await sealawyer(folder, 'eval', 'harbour/make-port');
  expect(stderr).toContain('Long\uFFFD[2JBoat');
});
