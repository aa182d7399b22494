import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parsePage } from '../../src/parse/parse-page.ts';
import { listFolder } from '../../src/cli/read/folder.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { testFolder } from '../support/command.ts';
import { writeFiles } from '../support/files.ts';

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describe('bytes', () => {
  const text = '---\r\npublish: no\r\n---\r\n# Café 🎲\r\n';
  function bookWith(bytes) {
    const folder = testFolder();
    writeFileSync(join(folder, 'a.md'), bytes);
    return loadRulebook(folder).rulebook;
  }

  test.each([
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', utf16(text)],
    ['UTF-16BE', utf16(text).swap16()],
  ])('%s is read by its byte order mark', (_, bytes) => {
    expect(bookWith(bytes)).toMatchObject({ findings: [], loosePages: [{ title: 'Café 🎲', published: false }] });
  });

  test.each([
    ['Windows-1252', Buffer.from('# Café', 'latin1')],
    ['without a byte order mark', Buffer.from('# Cafe', 'utf16le')],
    ['not valid UTF-16LE', utf16('# Café').subarray(0, -1)],
  ])('a page is refused with the words %j', (words, bytes) => {
    expect(bookWith(bytes)).toMatchObject({
      findings: [{ code: 'encoding', message: expect.stringContaining(words), place: { file: 'a.md' } }],
      loosePages: [{ published: false }],
    });
  });
});

describe('ignoring', () => {
  async function rulesWith(others = {}) {
    const folder = testFolder();
    await writeFiles(folder, { 'rules/index.md': '', 'rules/gm/cafe\u0301.md': '', ...others });
    return join(folder, 'rules');
  }
  const spellings = ['gm', 'gm/', './gm', '.\\gm', 'gm\\café.md', 'gm\\*.md', 'café.md'];

  test.each(spellings)('--ignore %s', async (pattern) => {
    expect([...loadRulebook(await rulesWith(), { ignore: [pattern] }).rulebook.paths]).toEqual(['index.md']);
  });

  test('--ignore takes a path as the shell completes it', async () => {
    const rules = await rulesWith();
    for (const path of [join(rules, 'gm'), `${relative('.', rules)}/gm/`]) {
      expect([...loadRulebook(rules, { ignore: [path] }).rulebook.paths]).toEqual(['index.md']);
    }
  });

  test('a pattern that names nothing is a wrong call', async () => {
    const rules = await rulesWith();
    expect(() => loadRulebook(rules, { ignore: ['gm', 'mg'] })).toThrow(
      expect.objectContaining({ status: 2, message: expect.stringContaining('"mg" names nothing') }),
    );
  });

  test.each([
    ...spellings.map((pattern) => ['rules/.sealawyerignore', pattern]),
    ...['rules/gm', '/rules/gm', 'gm', 'gm/café.md'].map((pattern) => ['.sealawyerignore', pattern]),
  ])('%s holds %s, as PowerShell writes it', async (file, pattern) => {
    const rules = await rulesWith();
    writeFileSync(join(rules, '..', file), utf16(`${pattern}\r\n`));
    expect(listFolder(rules).paths).toEqual(['index.md']);
  });

  test('an ignore file that cannot be read stops everything', async () => {
    const rules = await rulesWith();
    writeFileSync(join(rules, '.sealawyerignore'), Buffer.from('old\ng\0m\0\n\0'));
    expect(() => listFolder(rules)).toThrow('zero bytes');
  });

  test('an ignored folder is read when it is named outright, but not as a base', async () => {
    const rules = await rulesWith({
      '.sealawyerignore': 'gm',
      'rules/gm/index.md': '---\nruleset: {}\n---\n',
      'rules/house/index.md': '---\nruleset: { extends: gm }\n---\n',
    });
    expect(listFolder(join(rules, 'gm')).paths).toHaveLength(2);
    expect(loadRulebook(join(rules, 'house')).rulebook.findings).toMatchObject([{ code: 'unknown-ruleset' }]);
  });
});

test.each([
  ['post.md', 'layout: entry', 'warning'],
  ['post.md', 'values: { fee: 1 }', 'error'],
  ['index.md', 'layout: entry', 'error'],
  ['lore/_index.md', 'layout: entry', 'error'],
])('%s with %s and a slip in its YAML is not published, and has a finding of severity %s', (path, line, severity) => {
  const text = `---\n${line}\nverse: "Heave\nand haul"\n---\nA song.`;
  const { page, findings } = parsePage({ path, text });
  expect([page.published, findings]).toMatchObject([false, [{ code: 'yaml', severity }]]);
});
