import { toString } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { compileRulebook } from '../../src/index.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { inlineMarks, pageMarks, passageMarks } from './marks.ts';

const parse = (text, path = 'a.md') => parsePage({ path, text });
const front = (lines) => `---\n${lines}\n---\n`;

test.each(pageMarks)('%j makes a page a secret', (mark) => {
  expect(parse(`${mark}Words.`)).toMatchObject({ findings: [], page: { published: false } });
});

test.each(['Plot (secret).md', 'plot.gm.md', 'a/DM Notes.md'])('the name %s makes a page a secret', (path) => {
  expect(parse('Words.', path).page.published).toBe(false);
});

test.each([...passageMarks, ...inlineMarks])('%j is cut out, and no more', (mark) => {
  const { page, findings } = parse(`Before.\n\n${mark}\n\nAfter.\n`);
  expect([findings, page.published]).toEqual([[], true]);
  expect(JSON.stringify(page.tree)).not.toContain('XXX');
  expect(toString(page.tree).match(/Before|Open|After/g)).toEqual(['Before', ...(mark.match(/Open/g) ?? []), 'After']);
});

test('a table outlives the cutting of a row', () => {
  const { page } = parse('| a |\n|---|\n| b #secret |\n| c #secret |\n| d |');
  expect(page.tables[0].rows.map(({ cells }) => cells[0].text)).toEqual(['d']);
});

test.each(['<div hidden>', ':::secret', '<section class="secret"/>'])('%j, never closed, hides the rest', (mark) => {
  const { page, findings } = parse(`Open\n\n${mark}\n\nXXX`);
  expect([toString(page.tree), findings.map(({ code }) => code)]).toEqual(['Open', ['unclosed-comment']]);
});

test.each([
  ...['publish:', 'draft:', 'publish: ""', 'publish: yes\nprivate: true\ndg-publish: false\ntags: [secret]'].map(front),
  ...['hidden: 15', 'stats:\n  hidden: true', 'secret: He waters the ale', 'hide: [toc]', 'private: no'].map(front),
  ...['tags: [trait/secret, secret-doors]', 'title: Secret doors', 'gm: Ann', 'status: none'].map(front),
  ...['## Secret doors\n\n', '## Secrets\n\n', '## Hidden\n\n', '## Stealth (hidden)\n\n', '## The GM\n\n'],
  ...['Goblin\n\n---\nHidden: yes\nArmour: 12\n\n', '**Secret:** ', 'The GM only rolls once. ', '- GM notes\n- '],
  ...['> [!note] Secret doors\n> ', '[Doors](#secret) ', '[[#Secret]] ', 'A [secret] word. ', '- [GM notes](a.md)\n\n'],
  ...['<section class="secret revealed">', '<p aria-hidden="true" title="hidden">', '<p class="secret-door">'],
  ...[
    '`<div hidden>` ',
    '`> [!secret]` ',
    '`## A #secret` ',
    '```\n> [!secret]\n<p hidden>\n---\npublish: no\n---\n```\n\n',
  ],
  '```metadata\ntitle: Brew\npublished: false\n```\n\n',
])('%j hides nothing', (opening) => {
  const { page, findings } = parse(`${opening}Words.`, 'Secret.md');
  expect([findings, page.published, page.secrecy?.passages]).toEqual([[], true, []]);
});

describe('folders', () => {
  function publishedOf(texts) {
    const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
    const { rulesets, loosePages } = compileRulebook({ name: 'book', files });
    const pages = [...rulesets.flatMap((ruleset) => ruleset.pages), ...loosePages];
    return pages.filter((page) => page.published).map(({ file }) => file);
  }
  const [yes, no] = [front('publish: yes'), front('publish: no')];

  test.each(['secret', 'a/Secrets', 'private', '_drafts', 'GM only'])('%s is a secret by its name', (folder) => {
    expect(publishedOf({ [`${folder}/b/a.md`]: yes, 'gm/a.md': '' })).toEqual(['gm/a.md']);
  });

  test('its index.md can say otherwise', () => {
    expect(publishedOf({ 'secrets/index.md': yes, 'secrets/a.md': '' })).toHaveLength(2);
  });

  test.each(['', 'plot/'])('a ruleset in %j is a secret by its index.md', (folder) => {
    expect(publishedOf({ [`${folder}index.md`]: front('ruleset: {}\npublish: no'), [`${folder}a.md`]: yes })).toEqual(
      [],
    );
  });

  test('so is a plain folder, but for a page that insists, and a home page speaks only for itself', () => {
    expect(publishedOf({ 'index.md': no, 'a.md': '', 'b/index.md': no, 'b/c.md': '', 'b/d.md': yes })).toEqual([
      'a.md',
      'b/d.md',
    ]);
  });
});
