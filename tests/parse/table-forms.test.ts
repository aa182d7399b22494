import { describe, expect, test } from 'vitest';
import { checkRulebook, compileRulebook } from '../../src/index.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { renderSite } from '../../src/render/render-site.ts';

const pageOf = (text) => parsePage({ path: 'a.md', text }).page;
const bookOf = (text) => compileRulebook({ name: 'book', files: [{ path: 'index.md', text }] });
const textsOf = ({ header, rows }) =>
  [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(({ text }) => text).join('|'));
const read = (text) => pageOf(text).tables.map(textsOf);
const htmlOf = (text) => renderSite(bookOf(text)).site.pages[0].html;

/** One table in each form. `from` is where its second row starts. */
const forms = {
  html: (from) =>
    `<table>\n  <tr><th>d6</th><th>Find</th></tr>\n  <tr><td>1-3<td><b>Rope</b>\n\n  <tr>\n    <td>${from}-6</td>\n    <td>Iron\n    nails</td>\n  </tr>\n</table>`,
  grid: (from) =>
    `+-----+----------+\n| d6  | Find     |\n+=====+==========+\n| 1-3 | **Rope** |\n+-----+----------+\n| ${from}-6 | Iron     |\n|     | nails    |\n+-----+----------+`,
  'unruled grid': (from) =>
    `+----+----+\n| d6 | Find |\n+----+----+\n| 1-3 | Rope |\n| ${from}-6 | Iron nails |\n+----+----+`,
  simple: (from) => `  d6    Find\n  ----- ----------\n  1-3   Rope\n  ${from}-6   Iron nails`,
  headless: (from) => `----- ----------\nd6    Find\n1-3   Rope\n${from}-6   Iron nails\n----- ----------`,
  multiline: (from) =>
    `------------\nd6    Find\n----- ------\n1-3   Rope\n\n${from}-6   Iron\n      nails\n------------`,
  pasted: (from) => `d6\tFind\n1-3\tRope\n${from}-6\tIron nails`,
  homebrewery: (from) => `| Flotsam ||\n| d6 | Find |\n|:-:|:-50%-|\n| 1-3 | Rope |\n| ${from}-6 | Iron nails |`,
};

describe.each(Object.entries(forms))('a table in the form %s', (_, form) => {
  const placings = {
    alone: (table) => table,
    'in a callout': (table) => `> [!note]\n>\n${table.replace(/^/gm, '> ')}`,
    'in a list': (table) => `- Search:\n\n${table.replace(/^(?=.)/gm, '  ')}`,
    'under a comment, with CRLF': (table) => `%% a\nb %%\n\n${table}\n`.replaceAll('\n', '\r\n'),
  };
  test.each(Object.entries(placings))('%s is read, and its overlap is pointed at', (_, placed) => {
    const text = `# Finds\n\n${placed(form(3))}\n\nAfter.`;
    expect(read(text)).toEqual([['d6|Find', '1-3|Rope', '3-6|Iron nails']]);
    expect(pageOf(text).tree.children.at(-1)).toMatchObject({ type: 'paragraph', children: [{ value: 'After.' }] });
    const [{ code, place }, ...others] = checkRulebook(bookOf(text));
    expect([code, others]).toEqual(['overlap', []]);
    expect(text.split('\n')[place.line - 1].slice(place.column - 1)).toMatch(/^3-6/);
  });

  test('is declared, rolled and changed by a house rule', () => {
    const base = `---\nruleset: { title: Base }\ntables:\n  finds: { keys: [d6] }\n---\n# Finds\n\n${form(4)}`;
    expect(htmlOf(base)).toContain('Roll d6');
    const house = `---\nruleset: { title: House, extends: base }\ntables:\n  finds: { change: rows }\n---\n# Finds\n\n${form(4).replace('Rope', 'Tarp')}`;
    const files = Object.entries({ 'base/index.md': base, 'house/index.md': house }).map(([path, text]) => ({
      path,
      text,
    }));
    const { findings, rulesets } = compileRulebook({ name: 'book', files });
    expect(findings).toEqual([]);
    expect(rulesets.map(({ declaredTables }) => textsOf(declaredTables[0].markdown)[1])).toEqual([
      '1-3|Rope',
      '1-3|Tarp',
    ]);
  });

  test('is left alone in a block of code', () => {
    expect(pageOf(`\`\`\`\n${form(4)}\n\`\`\``)).toMatchObject({ tables: [], unreadTables: [] });
  });
});

describe('spans', () => {
  const spanned = {
    html: '<table><tr><th rowspan=2>d2<th colspan=2>Weather<tr><th>Wind<th>Sea<tr><td>1<td rowspan=2>Fair<td>Flat<tr><td>2<td>Chop<tr><td colspan=3>At night, roll twice.</table>',
    grid: [
      '+----+------------------+',
      '| d2 | Weather          |',
      '|    +--------+---------+',
      '|    | Wind   | Sea     |',
      '+====+========+=========+',
      '| 1  | Fair   | Flat    |',
      '+----+        +---------+',
      '| 2  |        | Chop    |',
      '+----+--------+---------+',
      '| At night, roll twice. |',
      '+-----------------------+',
    ].join('\n'),
    homebrewery:
      '| d2 | Weather ||\n| ^| Wind | Sea |\n|-|-|-|\n| 1 | Fair | Flat |\n| 2 | ^| Chop |\n| At night, roll twice. |||',
  };
  test.each(Object.entries(spanned))('in %s hold for each row, and are drawn as one cell', (_, text) => {
    expect(read(text)).toEqual([['d2|Wind|Sea', '1|Fair|Flat', '2|Fair|Chop', 'At night, roll twice.||']]);
    const html = htmlOf(text);
    expect(html).toMatch(
      /<th colspan="2"[^>]*>Weather<.*<td rowspan="2"[^>]*>Fair<.*<td hidden[^>]*>Fair<.*<td colspan="3"/s,
    );
  });

  test('labels that are alike take the name of their group', () => {
    const head = '<tr><th>Gun<th colspan=2>Range<th colspan=2>Harm<tr><th><th>Min<th>Max<th>Min<th>Mean';
    expect(read(`<table>${head}<tr><td>Swivel<td colspan=2>5<td>1<td>3</table>`)).toEqual([
      ['Gun|Range Min|Max|Harm Min|Mean', 'Swivel|5|5|1|3'],
    ]);
  });

  test('cannot blow a small table up', () => {
    const text = `<table><tr>${'<td colspan=1000 rowspan=1000>a'.repeat(3)}${'<tr>'.repeat(999)}</table>`;
    expect(parsePage({ path: 'a.md', text }).findings).toMatchObject([{ code: 'limit' }]);
  });
});

test('a cell keeps its links, pipes and formulas, and a table its caption and id', () => {
  const table =
    '<table id="old"><caption>Dues</caption><tr><th>Ship<th>Due<tr><td><a href="b.md">A|B</a><td>`calc: 2 + 3`</table>';
  const page = pageOf(`<div class="wide">\n    ${table}\n</div>\n\nEnd`);
  expect(page.tables).toMatchObject([
    { title: 'Dues', rows: [{ cells: [{ text: 'A|B' }, { calc: { text: '2 + 3' } }] }] },
  ]);
  expect(page.links).toMatchObject([{ target: 'b.md', place: { line: 2, column: 5 + table.indexOf('<a ') } }]);
  expect(page.anchors.has('old')).toBe(true);
});

test("Pandoc's dashes, raised marks, empty corner and caption are read", () => {
  const text =
    '         Low     High\n  ------ ------- -----\n  Ale    01--50  ---\n  茶碗   51--00  5^1^\n\n  : Table: Drinks';
  expect(read(text)).toEqual([['|Low|High', 'Ale|01–50|—', '茶碗|51–00|5¹']]);
  expect(pageOf(text).tables[0].title).toBe('Drinks');
});

test.each([
  ['\tLow\tHigh\nAle\t1\t2\nRum\t\t3', ['|Low|High', 'Ale|1|2', 'Rum||3']],
  ['Name\t\tCost\nShort axe\t4\nOar\t\t1', ['Name|Cost', 'Short axe|4', 'Oar|1']],
  ['+2\tGood\n+1\tFair\n0\tPoor', ['|', '+2|Good', '+1|Fair', '0|Poor']],
])('%j is pasted from a spreadsheet', (text, rows) => expect(read(text)).toEqual([rows]));

test.each([
  ['a\t| b\n-|-\n1 |\t2\n3 |\tx\ty\n5 | x\ty', 'a|b'],
  ['<table><tr><td>Home<td>The fens<tr><td>Food<td>Eels</table>', '|'],
  ['<table><tr><td><b>Home</b><td><b>Food</b><tr><td>The fens<td>Eels</table>', 'Home|Food'],
  [
    '<table><tr><th>Beast<th colspan=2>Looks<tr><td>Eel<td>long<td>wet<tr><td>Rat<td>small<td>dry</table>',
    'Beast|Looks|',
  ],
  ['------- -----\nTongues\nName    Folk\nCant    Rats\n------- -----', 'Name|Folk'],
])('%j has the header %j', (text, header) => expect(read(text).map(([labels]) => labels)).toEqual([header]));

describe('lists', () => {
  const items = (...keys) => keys.map((key) => `${key}. Rat`).join('\n');
  test.each([
    ['Roll 1d4:', items(1, 2, 3, 4), '1 2 3 4'],
    ['## Vermin (d4)', items(1, 1, 1, 1), '1 2 3 4'],
    ['**Vermin (d4)**', items(1, 2, 2, 4), '1 2 3 4'],
    ['It is dark. Roll 2d3 to see what bites', items(2, 3, 4, 5, 6), '2 3 4 5 6'],
    ['Roll 1d6:', items(1, 2, 3, 4, 5), '1 2 3 4 5'],
    ['Roll 1d6:', items(1, 2, 3, 5, 6), '1 2 3 5 6'],
    ['Roll d6:', '- 1-2: Rat\n- **3** Rat\n- **4–5:** Rat\n- 6: Rat', '1-2 3 4–5 6'],
    ['Roll 1d20 to attack, and then:', items(1, 2, 3), undefined],
    ['Roll 1d4, and follow these steps:', items(1, 2, 3, 4), undefined],
    ['Each takes 1d4 damage and:', items(1, 2, 3, 4), undefined],
    ['Roll 1d4 for each hour. Then camp:', items(1, 2, 3, 4), undefined],
    ['Roll d4:', '- 1 rat\n- 4 bats', undefined],
  ])('under %j, %j has the keys %j', (above, list, keys) => {
    const [table] = pageOf(`${above}\n\n${list}`).tables;
    expect(table?.rows.map(({ cells }) => cells[0].text).join(' ')).toBe(keys);
    for (const { cells } of table?.rows ?? []) expect(cells[1].text).toBe('Rat');
  });

  test('an entry keeps its paragraphs and the list under it, and a missing one is a gap', () => {
    const text = 'Roll 1d6:\n1. Rats,\n   many\n\n   They bite.\n2. Bats\n   - large\n3. Moth\n4. Gnat\n5. Flea';
    expect(read(text)[0].slice(0, 3)).toEqual(['d6|Result', '1|Rats, many They bite.', '2|Bats • large']);
    expect(checkRulebook(bookOf(text))).toMatchObject([{ code: 'gap' }]);
  });
});

test('a table with pipes keeps its declaration and its address beside a namesake in another form', () => {
  const text = `---\nruleset: { title: T }\ntables:\n  finds: {}\n---\n# Finds\n\n${forms.html(4)}\n\n| a | b |\n|-|-|\n| x | y |`;
  const [{ markdown }] = bookOf(text).rulesets[0].declaredTables;
  expect([markdown.anchor, textsOf(markdown)[0]]).toEqual(['table-finds', 'a|b']);
});

test.each([
  ['HTML table', '<table><tr><td>a<tr><td><table><tr><td>b</table></table>'],
  ['HTML table', '<table>\n<tr><td>a<tr><td>b'],
  ['list to roll on', 'Roll d2:\n\n1. Rat\n2. Bat\n   > Squeak'],
  ['grid table', '+---+---+\n| a | b |\n+---+---+\n| 1 | 2 | 3 | 4\n+---+---+'],
  ['simple tables', 'a     b\n----  ----\nfar too  long  here\nsecondly  too  long'],
  ['spreadsheet', 'a\tb\n1\t2\n3\t4\t5'],
  ['MediaWiki', '{| class="wikitable"\n| a || b\n|}'],
  ['BBCode', '[table]\n[tr][td]a[/td][/tr]\n[/table]'],
  ['AsciiDoc', '|===\n| a | b\n|==='],
  ['reStructuredText', '=== ===\na   b\n=== ==='],
  ['Org mode', '| a | b |\n|---+---|\n| 1 | 2 |'],
  ['box drawing', '┌───┬───┐\n│ a │ b │\n└───┴───┘'],
])('what is not read gets one message that says %j', (form, text) => {
  expect(checkRulebook(bookOf(text)).map(({ message }) => message)).toEqual([expect.stringContaining(form)]);
});

test.each([
  'Above\n\n--- --- ---\n\nBelow',
  'A thought\n--- --- ---\nAnother thought, at some length',
  'Skills:\tSwim\nStunts:\tDive\nStress:\tTwo',
  '•\tOne\n•\tTwo',
  '\tcode\there\n\tand\tmore',
  '<table><tr><td>\n\n### A boxed card\n\n</td></tr></table>',
  'Write `<table><tr><td>a<tr><td>b</table>` for that.',
])('%j is no table, and gets no message', (text) => {
  expect(pageOf(text)).toMatchObject({ tables: [], unreadTables: [] });
});
