import { expect, test } from 'vitest';
import { compileRulebook } from '../../src/index.ts';
import { parsePage } from '../../src/parse/parse-page.ts';

const table = '| Item | Cost |\n|-|-|\n| Axe | 4 |';
const declaring = (name, body) =>
  `---\ntables:\n  ${name}: { keys: [Item] }\nvalues:\n  price: ${name}("Axe").cost\n---\n${body}`;
const compile = (files) =>
  compileRulebook({
    name: 'book',
    files: Object.entries({ 'index.md': '---\nruleset: { title: Book }\n---', ...files }).map(([path, text]) => ({
      path,
      text,
    })),
  });

test.each([
  ['# The Hag\n\n## Looks', 'The Hag'],
  ['%% note %%\n![](hag.png)\n\n<div align="center">\n\nThe Hag\n===', 'The Hag'],
  ['## SEA-HAG\n\nShe waits.', 'SEA-HAG'],
  ['She waits.\n\n## Description', 'Sea Hag'],
  ['She waits.\n\n# Description', 'Sea Hag'],
  ['## Description', 'Sea Hag'],
  ['> [!info] Rare\n> # Details', 'Sea Hag'],
  ['```statblock\nhp: 9\n```\n\n# Description', 'Sea Hag'],
  ['---\ntitle: Granny\n---\n# The Hag', 'Granny'],
])('"Sea Hag.md" with %j is titled %j', (text, title) => {
  expect(parsePage({ path: 'Sea Hag.md', text }).page.title).toBe(title);
});

test('a table above all headings has the title of its page, and the address of its first heading', () => {
  const [first] = parsePage({ path: 'Arms.md', text: `${table}\n\n## Notes` }).page.tables;
  expect(first).toMatchObject({ title: 'Arms', anchor: 'table-notes' });
});

test.each([
  ['arms', `${table}\n\n## Notes`],
  ['notes', `${table}\n\n## Notes`],
  ['arms', `| A | B |\n|-|-|\n\n## Notes\n\n## Arms\n\n${table}`],
])('on "Arms.md" the declaration %j finds its table', (name, body) => {
  expect(compile({ 'Arms.md': declaring(name, body) }).findings).toEqual([]);
});

test("a wikilink finds a page by its first heading, unless that is another page's title", () => {
  const { destinationOf } = compile({ 'a.md': '# Shared', 'b.md': 'Text\n\n## Shared', 'c.md': 'Text\n\n## Own' });
  const fileOf = (target) => destinationOf('index.md', { target, wiki: true }).page.file;
  expect(['Shared', 'Own'].map(fileOf)).toEqual(['a.md', 'c.md']);
});

test.each([
  ['⚔️ Weapons', 'weapons'],
  ['Weapons 🧙‍♂️', 'weapons'],
  ['ℹ️Weapons', 'weapons'],
  ['Tier 1️⃣', 'tier_1'],
  ['İşlem', 'işlem'],
  ['İşlem', 'İşlem'],
  ['İşlem'.normalize('NFD'), 'işlem'],
  ['Işık', 'ışık'],
  ['MASSE', 'maße'],
  ['हथियार', 'हथियार'],
])('the heading %j is declared as %j', (heading, name) => {
  expect(compile({ 'a.md': declaring(name, `## ${heading}\n\n${table}`) }).findings).toEqual([]);
});
