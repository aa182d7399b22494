import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadRulebook, rulesetAbove } from '../../src/cli/read/load.ts';
import { asShellWord } from '../../src/cli/report.ts';
import { writeFiles } from '../support/browser.ts';
import { sealawyer, shell, testFolder } from '../support/command.ts';

const index = '---\nruleset: { title: Game }\nvalues: { toll: 1 }\n---\n';

test('an ignore file may link to one of the rulebook, but to no other', async () => {
  const folder = testFolder();
  const rules = join(folder, 'rules');
  await writeFiles(folder, {
    outside: 'plot.md',
    'rules/.inside': 'plot.md',
    'rules/a/plot.md': '',
    'rules/b/c.md': '',
  });
  symlinkSync('../.inside', join(rules, 'a/.sealawyerignore'));
  expect([...loadRulebook(rules).rulebook.paths]).toEqual(['b/c.md']);
  symlinkSync('../../outside', join(rules, 'b/.sealawyerignore'));
  expect(() => loadRulebook(rules)).toThrow('.sealawyerignore" does not lead to a file of the rulebook');
});

test('an index.md that links outside makes no ruleset', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'outside.md': index, 'game/page.md': '' });
  symlinkSync('../outside.md', join(folder, 'game/index.md'));
  expect(rulesetAbove(join(folder, 'game'))).toBeUndefined();
});

test('"extends" does not read the pages of a neighbour that is no ruleset', async () => {
  const folder = testFolder();
  await writeFiles(folder, {
    'diary/index.md': '# My diary',
    'diary/monday.md': 'Private',
    'game/index.md': '---\nruleset: { extends: diary }\n---\n',
  });
  const { rulebook, sources } = loadRulebook(join(folder, 'game'));
  expect(rulebook.findings.map(({ code }) => code)).toEqual(['unknown-ruleset']);
  expect(sources.linesOf('../diary/monday.md')).toBeUndefined();
});

test('amend does not write through a symbolic link', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'rules/game/index.md': index });
  mkdirSync(join(folder, 'away'));
  symlinkSync('../away', join(folder, 'rules/house-rules'));
  const { status, stderr } = await sealawyer(folder, 'amend', 'game/toll');
  expect([status, readdirSync(join(folder, 'away'))]).toEqual([2, []]);
  expect(stderr).toContain('"rules" has its own house-rules.');
});

test('no link brings in a file from outside, and no former name writes one there', async () => {
  const folder = testFolder();
  const outside = join(folder, 'map.png');
  const ways = ['../map.png', '%2e%2e/map.png', '/../map.png', outside, `file://${outside}`, 'link.png', 'up/map.png'];
  const names = ['../../../a', '/../../b', '..\\..\\c', '/.git/config', '/sw.js/d'];
  await writeFiles(folder, {
    'map.png': 'The butler did it.',
    'rules/index.md': '# Game',
    'rules/page.md': `---\nformerly: [${names}]\npermalink: /../../e/\n---\n${ways.map((way) => `![](${way}) ![[${way}]]`)}`,
  });
  symlinkSync(outside, join(folder, 'rules/link.png'));
  symlinkSync(folder, join(folder, 'rules/up'));
  expect((await sealawyer(folder, 'build', '--out', 'deep/down/site')).status).toBe(0);
  expect(await shell('find . -type f -not -path "./deep/down/site/*" | sort', folder)).toBe(
    './map.png\n./rules/index.md\n./rules/page.md\n',
  );
  expect(await shell('grep -rl butler .', folder)).toBe('./map.png\n');
  expect(readFileSync(join(folder, 'deep/down/site/.sealawyer-build.files'), 'utf8')).toContain('\na/index.html\n');
});

test('JSON escapes what could steer a terminal or a CI log, and still says the same', async () => {
  const label = 'Höhle\u009b2J\u202e##[error]';
  const folder = testFolder();
  const rule = `{ r: { steps: { s: { label: "Höhle\\x9b2J\\u202e##[error]", formula: d6 } } } }`;
  await writeFiles(folder, { 'game/index.md': `---\nruleset: { title: Game }\nrules: ${rule}\n---\n` });
  const { stdout } = await sealawyer(folder, 'eval', 'game/r', '--rules', 'game', '--format', 'json');
  expect(JSON.parse(stdout).trace[0].label).toBe(label);
  expect(stdout).toContain('"Höhle\\u009b2J\\u202e##\\u005berror]"');
});

test.each(['salt-tar', 'Salt & Tar', "Cap'n", '$(echo 1)', '`echo 1`', ''])(
  'a shell reads %j back from a command that we suggest',
  async (word) => expect(await shell(`printf '[%s]' ${asShellWord(word)} end`, testFolder())).toBe(`[${word}][end]`),
);
