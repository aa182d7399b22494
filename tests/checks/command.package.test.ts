import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json' with { type: 'json' };
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeFiles } from '../support/files.ts';
import { cli, run, sealawyer, testFolder } from '../support/command.ts';
import { table } from './declared-support.ts';

const gap = table('d6 | Wind', '1–3 | Fair', '5–6 | Foul');
const overlap = table('d4 | Sea', '1–3 | Calm', '3–4 | Rough');
const declared = (name, keys, body) => `---\ntables:\n  ${name}: { keys: ${keys} }\n---\n## ${name}\n\n${body}`;
const index = '---\nruleset: { title: Sea }\nvalues: { gale: 3 }\n---\n';

async function folderWith(files) {
  const folder = testFolder();
  await writeFiles(folder, files);
  return folder;
}

async function asJson(folder, ...args) {
  const { status, stdout } = await sealawyer(folder, 'check', ...args, '--format', 'json');
  const { findings, summary } = JSON.parse(stdout);
  return { status, summary, found: findings.map(({ file, code }) => `${file} ${code}`) };
}

test('the summary counts tables that were checked and those that were not', async () => {
  const tables = [gap, table('Ship | Crew', 'Sloop | 10'), table('d6 | Wind', 'low | Fair', '4–6 | Foul')];
  const folder = await folderWith({ 'rules/page.md': tables.join('\n') });
  expect((await asJson(folder)).summary.tables).toEqual({ checked: 1, notChecked: 1, withoutKeys: 1 });
});

test('one file or folder is checked within its ruleset, and named from its own folder', async () => {
  const folder = await folderWith({
    'rules/sea/index.md': `${index}\n${overlap}`,
    'rules/sea/weather/wind.md': declared(
      'wind',
      '[d6]',
      `${gap}\n\`calc: gale\` [ashore](../../land/inn.md) [lost](lost.md)`,
    ),
    'rules/land/inn.md': '# Inn',
  });
  for (const path of ['rules/sea/weather/wind.md', 'rules/sea/weather']) {
    expect(await asJson(folder, path)).toMatchObject({ status: 1, found: ['wind.md gap', 'wind.md broken-link'] });
  }
});

test('a lone file has no false broken links, and its neighbours are not read', async () => {
  const folder = await folderWith({
    'book/a/page.md': '[up](../b/other.md#top), [[Other]], [top](/b/other.md), ![map](Map.png), [here](#nowhere)',
    'book/a/map.png': '',
    'book/a/faulty.md': gap,
    'book/b/other.md': '# Top',
  });
  expect((await asJson(folder, 'book/a/page.md')).found).toEqual(['page.md not-proven', 'page.md broken-anchor']);
});

test('the links of a lone file do not tell which files there are outside the working folder', async () => {
  const page = '[a](../../private/diary.txt) [b](private/diary.txt) [c](door/diary.txt) [d](lost.txt)';
  const outcomes = [];
  for (const name of ['diary.txt', 'other.txt']) {
    const folder = await folderWith({ 'repo/book/page.md': page, [`private/${name}`]: '' });
    symlinkSync(join(folder, 'private'), join(folder, 'repo/book/door'));
    outcomes.push([
      await asJson(join(folder, 'repo'), 'book/page.md'),
      await asJson(join(folder, 'repo/book'), 'page.md'),
    ]);
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
  expect(outcomes[0][1].found).toEqual(['page.md not-proven', 'page.md broken-link']);
});

test('a baseline holds old faults through moved lines, and fails on new ones', { timeout: 60_000 }, async () => {
  const folder = await folderWith({ 'rules/page.md': `## Wind\n\n${gap}`, 'notes.json': '{}' });
  const baseline = ['--baseline', 'known.json'];
  expect((await sealawyer(folder, 'check', ...baseline)).status).toBe(2);
  expect((await sealawyer(folder, 'check', '--baseline', 'notes.json', '--update-baseline')).status).toBe(2);
  expect(readFileSync(join(folder, 'notes.json'), 'utf8')).toBe('{}');
  expect(await asJson(folder, ...baseline, '--update-baseline')).toMatchObject({ status: 0, found: [] });

  await writeFiles(folder, { 'rules/page.md': `## Sea\n\n${overlap}\n## Wind\n\n${gap}` });
  expect(await asJson(join(folder, 'rules'), 'page.md', '--baseline', '../known.json')).toMatchObject({
    status: 1,
    found: ['page.md overlap'],
  });
  await writeFiles(folder, { 'rules/page.md': '## Wind' });
  expect((await asJson(folder, ...baseline)).summary.baseline).toEqual({ known: 0, gone: 1 });
});

test('what an error in the baseline keeps from compiling is reported as not checked', async () => {
  const rules = [
    'wind: { steps: { x: d6 + gust }, examples: [{ expect: { x: 1 } }] }',
    'sail: { steps: { x: 1 / (wind().x - 3) } }',
    'row: { steps: { x: 1 }, examples: [{ expect: { x: 1 } }, { mean: { x: 1 } }] }',
  ];
  const folder = await folderWith({
    'rules/index.md': index,
    'rules/sea.md': `---\nrules:\n  ${rules.join('\n  ')}\n---\n`,
    'rules/torn.md': '---\nrules: { torn: [\n---\n',
    'rules/wind.md': gap,
  });
  const baseline = ['--baseline', 'known.json', '--update-baseline'];
  const { status, stdout } = await sealawyer(folder, 'check', ...baseline);
  expect(status).toBe(0);
  expect(stdout).toContain('Checked 1 table, 1 rule and 2 examples. Not checked: 0 tables, 2 rules and 1 example.');
  expect((await asJson(folder, ...baseline)).found).toEqual(['sea.md not-proven', 'torn.md not-proven']);
  expect((await asJson(folder, 'rules/wind.md', ...baseline)).found).toEqual(['wind.md not-proven']);
});

test('compile goes on past an accepted fault', async () => {
  const page = declared('wind', '[d6]', `<!-- sealawyer-accept gap: The kraken takes a 4. -->\n\n${gap}`);
  const folder = await folderWith({ 'rules/index.md': index, 'rules/wind.md': page });
  expect(await sealawyer(folder, 'compile', '--out', 'out')).toMatchObject({ status: 0 });
});

const awkward = {
  '.git/HEAD': '',
  'game/rules/a, 100%.md': declared(
    't',
    '["::error::x ##[group]"]',
    table('::error::x ##[group] | Y', '1–3 | a', '3–4 | b'),
  ),
};

test('annotations have paths from the top of the repository, and no text becomes a command', async () => {
  const folder = join(await folderWith(awkward), 'game');
  const [github, text, json] = await Promise.all(
    ['github', 'text', 'json'].map((format) => sealawyer(folder, 'check', '--format', format)),
  );
  expect(github.stdout.split('\n').filter((line) => line.trimStart().startsWith('::'))).toEqual([
    expect.stringMatching(
      /^::error file=game\/rules\/a%2C 100%25\.md,line=10,col=3,endColumn=5,title=overlap::.*Start this row at 4\.$/,
    ),
  ]);
  for (const { stdout } of [github, text, json]) expect(stdout).not.toContain('##[');
  expect(text.stdout).not.toMatch(/^\s*::/m);
  expect(JSON.parse(json.stdout).findings[0].message).toContain('##[group]');
});

test('SARIF is valid against its schema', async () => {
  const { stdout } = await sealawyer(join(await folderWith(awkward), 'game'), 'check', '--format', 'sarif');
  const log = JSON.parse(stdout);
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
  expect(validate({ ...log, version: '1' })).toBe(false);
  expect(log.runs[0].results).toMatchObject([
    {
      ruleId: 'overlap',
      message: { text: expect.stringMatching(/ \[.+\]\(1\)$/) },
      locations: [
        { physicalLocation: { artifactLocation: { uri: 'game/rules/a%2C%20100%25.md' }, region: { endLine: 10 } } },
      ],
      relatedLocations: [{ id: 1 }],
    },
  ]);
  const [{ shortDescription, fullDescription }] = log.runs[0].tool.driver.rules;
  expect(shortDescription.text).toMatch(/^[^.]+ row[^.]*\.$/);
  expect(fullDescription.text).toContain(shortDescription.text);
});

test("annotations past GitHub's ten are counted, and listed in the job's summary", async () => {
  const links = Array.from({ length: 13 }, (_, number) => `[A](${number}.md)`).join('\n');
  const folder = await folderWith({ 'rules/a.md': links });
  const { stdout } = await run(process.execPath, [cli, 'check', '--format', 'github'], folder, {
    GITHUB_STEP_SUMMARY: 'summary.md',
  });
  expect(stdout).toContain("Look in the job's summary for 3 more.");
  expect(
    readFileSync(join(folder, 'summary.md'), 'utf8').match(/^ {4}rules\/a\.md:\d+: warning broken-link/gm),
  ).toHaveLength(13);
});

test('a base that Git Bash has turned into a folder is refused', async () => {
  const base = 'C:/Program Files/Git/campaign/';
  expect(await sealawyer(testFolder(), 'build', '--out', 'site', '--base', base)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--base campaign/'),
  });
});
