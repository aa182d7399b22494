import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftsOf } from '../../src/cli/dev/drafts.ts';
import { loadRulebook, rulesetAbove } from '../../src/cli/read/load.ts';
import { asShellWord } from '../../src/cli/report.ts';
import { writeFiles } from '../support/files.ts';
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

test.each(['text', 'json', 'github', 'sarif'])('check as %s gives no command to any CI host', async (format) => {
  const folder = testFolder();
  await writeFiles(folder, {
    'rules/a.md': '[map](<##[a] ##vso[b] ##teamcity[c].png>)',
    'rules/##vso[d].md': '![](e.png)',
  });
  const { stdout } = await sealawyer(folder, 'check', '--format', format);
  expect(stdout).toContain('vso');
  expect(stdout).not.toMatch(/##(vso|teamcity)?\[/);
});

test("a folder's name does not steer the terminal when the preview cannot read the rules", async () => {
  const folder = testFolder();
  const odd = 'a\n::error::b\x1b[2J';
  await writeFiles(folder, { [`${odd}/page.md`]: '' });
  symlinkSync('nowhere', join(folder, odd, '.sealawyerignore'));
  expect(draftsOf(folder, {})().problems[0].text).toContain('/a ::error::b\uFFFD[2J/');
});

test('a title is plain comment in the types, and half a character does not stop a build', async () => {
  const folder = testFolder();
  const title = '@deprecated */ gm@home \\e[2J \\u202e \\ud800';
  await writeFiles(folder, { 'rules/game/index.md': `---\nruleset: { title: "${title}" }\n---\n` });
  await sealawyer(folder, 'compile', '--out', 'data');
  expect(readFileSync(join(folder, 'data/game/index.d.ts'), 'utf8')).toContain(
    '\n * @ deprecated * / gm@home \uFFFD[2J \uFFFD \uFFFD\n',
  );
  expect((await sealawyer(folder, 'build', '--out', 'site')).status).toBe(0);
});

test("the commands in a new campaign's README take a base's name as one word", async () => {
  const folder = testFolder();
  const base = 'a $(echo b)';
  await writeFiles(folder, { [`rules/${base}/index.md`]: index });
  await sealawyer(folder, 'init', '.', '--extends', base);
  const lines = readFileSync(join(folder, 'README.md'), 'utf8').match(/^npx sealawyer (diff|amend) .*/gm);
  expect(await shell(`npx() { echo "$3"; }\n${lines.join('\n')}`, folder)).toBe(`${base}\n${base}/NAME\n`);
});

test('diff treats an input called "constructor" as any other', async () => {
  async function diffWith(name: string) {
    const folder = testFolder();
    const rule = `{ inputs: { ${name}: { range: 1 to 4, default: usual } }, steps: { s: d6 + ${name} + usual } }`;
    await writeFiles(folder, {
      'rules/game/index.md': `---\nruleset: { title: Game }\nvalues: { usual: 2 }\nrules: { r: ${rule} }\n---\n`,
      'rules/house/index.md': '---\nruleset: { title: House, extends: game }\nvalues: { usual: 9 }\n---\n',
    });
    return (await sealawyer(folder, 'diff', 'game', 'house')).stdout.replaceAll(name, 'NAME');
  }
  const usual = await diffWith('builder');
  expect(usual).toContain('6.5 on average, now 13.5');
  expect(await diffWith('constructor')).toBe(usual);
});

test.each(['salt-tar', 'Salt & Tar', "Cap'n", '$(echo 1)', '`echo 1`', ''])(
  'a shell reads %j back from a command that we suggest',
  async (word) => expect(await shell(`printf '[%s]' ${asShellWord(word)} end`, testFolder())).toBe(`[${word}][end]`),
);
