import { expect, test } from 'vitest';
import { reviewRulebook } from '../../src/checks/all.ts';
import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { renderSite } from '../../src/render/render-site.ts';

function bookOf(all) {
  const paths = Object.keys(all);
  return compileRulebook({
    name: 'book',
    files: paths.filter((path) => path.endsWith('.md')).map((path) => ({ path, text: all[path] })),
    otherPaths: paths,
    readAttachment: (path) => all[path],
  });
}

const front = (body = '', more = '') =>
  `---\nruleset: { title: T }\ntables:\n  finds: { file: finds.csv, keys: [d6] }\n${more}---\n${body}`;
const clean = 'd6,Find,Worth\n1-3,"Rope, ""best""",2\n4-6,Nails,5\n';
const rowsOf = ({ declaredTables }) =>
  declaredTables[0].markdown.rows.map(({ cells }) => cells.map(({ text }) => text));
const siteOf = (book) => renderSite(book, reviewRulebook(book));

test.each([
  clean,
  `\ufeff${clean.replaceAll('\n', '\r\n')}`,
  'd6;Find;Worth\n1-3;"Rope, ""best""";2\n4-6;Nails;5',
  'sep=|\nd6|Find|Worth\n1-3|Rope, "best"|2\n4-6|Nails|5',
  'd6\tFind\tWorth\n1-3\tRope, "best"\t2\n4-6\tNails\t5',
  ',What the tide leaves,,,\n,,,,\n,d6,Find,Worth,\n,1-3,"Rope,\n""best""",2,\n\n,4-6,Nails,5,\n,,,,\n',
  '"d6","Find","Worth"\n"=""1-3""","Rope, ""best""","2"\n="4-6", Nails , 5',
])('%j gives the same rows, and formulas read them', (csv) => {
  const book = bookOf({ 'index.md': front('`calc: finds(5).worth * 2`'), 'finds.csv': csv });
  expect(checkRulebook(book)).toEqual([]);
  expect(rowsOf(book.rulesets[0])).toEqual([
    ['1-3', 'Rope, "best"', '2'],
    ['4-6', 'Nails', '5'],
  ]);
  expect([...book.rulesets[0].calculated.values()]).toEqual(['10']);
});

test.each([',Daily\nSloop,1\nBrig,2', 'Dues;\n;Daily\nSloop;1\nBrig;2', ',,Daily\n,Sloop,1\n,Brig,2'])(
  'the empty corner of %j costs no row',
  (csv) => {
    const page = '---\ntables:\n  dues: { file: dues.csv }\n---\n`calc: dues(Sloop).daily + dues(Brig).daily`';
    const book = bookOf({ 'index.md': page, 'dues.csv': csv });
    expect(checkRulebook(book)).toEqual([]);
    expect([...book.rulesets[0].calculated.values()]).toEqual(['3']);
  },
);

test.each([
  ['overlap', 'Finds\n\nd6;Find\n1-3;"Two\nlines"\n"3-6";Nails', { line: 6, column: 2 }],
  ['broken-link', 'd6,Find\n1-6,"""A"" [[Nowhere]]"', { line: 2, column: 12 }],
  ['csv', 'd6,Find\n1-3,Rope\n4-6,Nails, bent', { line: 3, column: 11 }],
  ['csv', 'd6,Find\n1-3,Rope\n4-6,"Nails', { line: 3, column: 1 }],
  ['csv', 'd6,Find\n03-Jan,Rope\n4-6,Nails', { line: 2, column: 1 }],
  ['csv', 'd6,Find\n1-3,2\n4-6,1.23457E+12', { line: 3, column: 5 }],
  ['csv', '', { line: 1, column: 1 }],
])('%s in %j is the one finding, and points into the file', (code, csv, place) => {
  const findings = checkRulebook(bookOf({ 'index.md': front('`calc: finds(1).find`'), 'finds.csv': csv }));
  expect(findings).toMatchObject([{ code, place: { file: 'finds.csv', ...place } }]);
});

test.each(['find.csv', '../finds.csv', 'other/finds.csv'])('%j is not a file beside the page', (name) => {
  const page = front().replace('finds.csv', name);
  const { findings } = bookOf({
    'a/index.md': page,
    'a/finds.csv': clean,
    'finds.csv': clean,
    'a/other/finds.csv': clean,
  });
  expect(findings).toMatchObject([{ code: 'csv', place: { file: 'a/index.md', line: 4 } }]);
});

test.each([
  ['## Finds\n\nOne\n\n## Two', /One.*Roll d6.*Nails.*Two/s],
  ['One\n\n![[finds.csv]]\n\nTwo\n\n## Finds', /One.*<figcaption>Finds.*Nails.*Two/s],
  ['## One\n\nTwo', /Two.*<figcaption>Finds.*id="table-finds-4-6".*Nails/s],
])('in %j the table finds its place', (body, shown) => {
  expect(siteOf(bookOf({ 'index.md': front(body), 'finds.csv': clean })).site.pages[0].html).toMatch(shown);
});

test.each([
  ['a table with pipes', {}, '| d6 | Find |\n|-|-|\n| 4-6 | Tarp |', ''],
  ['a file', { 'house/new.csv': 'd6,Find\n4-6,Tarp' }, '', ', file: new.csv'],
])('a house rule changes its rows with %s', (_, files, body, setting) => {
  const house = `---\nruleset: { title: House, extends: base }\ntables:\n  finds: { change: rows${setting} }\n---\n## Finds\n\n${body}`;
  const book = bookOf({ 'base/index.md': front(), 'base/finds.csv': clean, 'house/index.md': house, ...files });
  expect(checkRulebook(book)).toEqual([]);
  expect(book.rulesets.map((ruleset) => rowsOf(ruleset)[1][1])).toEqual(['Nails', 'Tarp']);
  const pages = siteOf(book).site.pages.filter(({ kind }) => kind === 'prose');
  expect(pages.find(({ address }) => address === 'house/base/').html).toMatch(/Tarp.*was/s);
});

const declaring = (file, more = '') => `---\ntables:\n  finds: { file: ${file} }\n${more}---`;
test.each([
  ['a secret page', { 'a.md': declaring('finds.csv', 'publish: no\n'), 'finds.csv': 'a,b\nMARK,1' }],
  ['a page in a secret folder', { 'secret/a.md': declaring('finds.csv'), 'secret/finds.csv': 'a,b\nMARK,1' }],
  ['a comment in a cell', { 'a.md': declaring('finds.csv'), 'finds.csv': 'a,b\nx %%MARK%%,1' }],
  ['a secret name', { 'a.md': declaring('finds.secret.csv'), 'finds.secret.csv': 'a,b\nMARK,1' }],
])('with %s, nothing of it is published, though a link leads to the file', (_, files) => {
  const book = bookOf({ 'index.md': `---\nruleset: { title: T }\n---\n[File](${Object.keys(files)[1]})`, ...files });
  expect(book.findings).toEqual([]);
  const site = siteOf(book);
  expect(site.usedFiles).toEqual([]);
  expect(JSON.stringify([site, book.rulesets[0].published])).not.toContain('MARK');
});
