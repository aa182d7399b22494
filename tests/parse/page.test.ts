import * as fc from 'fast-check';
import { toString } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { parsePage } from '../../src/parse/parse-page.ts';

const parse = (text) => parsePage({ path: 'sea/Long guns.md', text });
const page = (text) => parse(text).page;
const everything = (value) =>
  JSON.stringify(value, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
const rows = (text) => page(text).tables[0].rows.map((row) => row.cells.map((cell) => cell.text).join('|'));
const table = '| a | b |\n|---|---|\n';

describe('comments', () => {
  test.each([
    'a %%SECRET%% shown',
    'a <!-- SECRET --> shown',
    '%%\nSECRET\n\n# SECRET\n\n| SECRET |\n|-|\n%%\nshown',
    '# shown %%SECRET%%',
    '---\ntitle: shown %%SECRET%%\n---\n',
    '[shown %%SECRET%%](a.md "%%SECRET%%") ![%%SECRET%%](a.png) [[a|%%SECRET%%]]',
    '> [!ruling] shown %%SECRET%%\n> %%\n> SECRET\n> %%',
    '<div>\n%%SECRET%% shown <!-- SECRET -->\n</div>',
    'shown\n\n    %% SECRET %%\n\n\t<!-- SECRET -->',
    '%% a ` SECRET %% `%%` shown %% SECRET %%',
    '%%\n```\nSECRET\n%%\n\nshown %% SECRET %%',
    '%%\n\n    SECRET %% shown %% SECRET %%',
    'shown %% SECRET\n\nSECRET',
    'shown <!-- SECRET\n\nSECRET',
    '%% <!-- %% shown <!-- %% SECRET -->',
    'C:\\\\%%SECRET%% shown',
  ])('%j keeps its secret', (text) => {
    expect(everything(page(text))).not.toMatch(/secret/i);
    expect(everything(page(text))).toContain('shown');
  });

  test.each([
    '`%%a%%`',
    '``b %%a%%``',
    '```\n%%a%%\n```',
    '> ~~~\n> b <!--a-->\n> ~~~',
    '````\n```js\n%%a%%\n````',
    '`b %%a`',
    '\\%%a',
  ])('%j is no comment', (text) => {
    expect([toString(page(text).tree), parse(text).findings]).toEqual([expect.stringMatching(/%%a|<!--a/), []]);
  });

  test.each([
    'The cook`s loyal. %% SECRET %% The mate`s shown.',
    'The cook`s loyal. <!-- SECRET --> The mate`s shown.',
    'The cook`s loyal. %% The `SECRET` one %% The mate`s shown.',
    'a`s %% b`s SECRET\n\nSECRET %% c %% SECRET d`s %% e`s shown',
    '`%%` or `7 %% 2`\n\nThe cook`s loyal. %% SECRET %% The mate`s shown.',
    'Roll `d6. %% SECRET %% Then roll `d8`, as shown.',
    'a\n\n\tThe cook is loyal. %% SECRET %% shown',
    '```\ncode\n\nshown %% SECRET %%',
    '```\ncode\n\nshown %% SECRET %%\n\n```\ncode\n```',
    '```js\ncode\n\nshown %% SECRET %%\n\n```js\ncode\n```',
  ])('%j, which a slip made code, is a warning and keeps its secret', (text) => {
    const parsed = parse(text);
    expect(parsed.findings).toMatchObject([{ code: 'comment-in-code', severity: 'warning' }]);
    expect(everything(parsed.page)).not.toMatch(/secret/i);
    expect(everything(parsed.page)).toContain('shown');
  });

  test.each([
    'shown `%%` SECRET %%',
    'shown: the cook`s loyal. %% The mate`s SECRET %% and so on',
    'shown `a %% b` SECRET %% c %% SECRET %%',
    'shown `a %% b` SECRET %% c `d %% e` SECRET %%',
    'shown `a <!-- b` SECRET -->',
    'shown `a <!-- b`\n\nSECRET <!-- c --> SECRET -->',
    'shown `a <!-- b` SECRET --> `c %% d` SECRET %%',
    'shown\n\n    a %% SECRET\n\nSECRET %%',
  ])('%j, whose opening mark is in code, is an error and keeps its secret', (text) => {
    const parsed = parse(text);
    expect(parsed.findings).toMatchObject([{ code: 'unclosed-comment', severity: 'error' }]);
    expect(everything(parsed.page)).not.toMatch(/secret/i);
    expect(everything(parsed.page)).toContain('shown');
  });

  test.each([
    '`%%` a %% b %% shown',
    '`<!--` and `-->` <!-- b --> shown',
    '`<!-- a -->` b --> shown',
    '`%%` a --> shown',
  ])('%j leaves no doubt', (text) => {
    expect(parse(text).findings).toEqual([]);
    expect(toString(page(text).tree)).toContain('shown');
  });

  test('an unclosed one is reported', () => {
    expect(parse('a\n\n50%% b').findings).toMatchObject([{ code: 'unclosed-comment', place: { line: 3, column: 3 } }]);
  });

  test.each(['%%| 2 | y |%%', '<!-- | 2 | y | -->', '%%\n| 2 | y |\n%%', '%%a%% %%b%%'])(
    'the row %j leaves its table whole',
    (hidden) => {
      expect(rows(`${table}| 1 | x %%a | b%% |\n${hidden}\n| 3 | z |`)).toEqual(['1|x', '3|z']);
    },
  );

  test('an HTML comment still ends a table', () => {
    expect(rows(`${table}| 1 | x |\n<!-- end -->\nProse`)).toEqual(['1|x']);
  });

  test('what follows keeps its place', () => {
    const { calcSpans, tree } = page('---\ntitle: A\n---\n%%a\nb%% c %%d%% `calc: fee`');
    expect(calcSpans[0].formula).toEqual({
      text: 'fee',
      place: { file: 'sea/Long guns.md', line: 5, column: 20, length: 3 },
    });
    expect(tree.children[0].children.at(-1).position.start).toMatchObject({ line: 5, column: 13 });
  });
});

describe('tables', () => {
  test.each(['Table: Dues\n\n', 'Table: Dues\n', 'Prose\n**Table: Dues**\n'])('%j is a caption', (above) => {
    const { tables, tree } = page(`# Port\n\n${above}${table}`);
    expect(tables).toMatchObject([{ title: 'Dues', captioned: true, anchor: 'table-dues' }]);
    expect(toString(tree)).toBe(above.startsWith('Prose') ? 'PortProseab' : 'Portab');
  });

  test('without one, the heading or the page names it', () => {
    expect(page(`${table}\n# Port\n## Dues\n${table}`).tables.map(({ title }) => title)).toEqual(['Long guns', 'Dues']);
    expect(page(table).tables[0].title).toBe('Long guns');
  });

  test('ids are unique, and a row keeps its id when another is added', () => {
    const ids = (body) => page(`# Dues\n${table}${body}`).tables[0].rows.map((row) => row.anchor);
    expect(ids('|1–5|\n|15|\n|−1|\n|1|\n|1|')).toEqual(
      ['1-5', '15', 'minus-1', '1', '1-1'].map((id) => `table-dues-${id}`),
    );
    expect(ids('|Sloop|\n|Brig|')[1]).toBe(ids('|Brig|')[0]);
  });

  test('a cell is its plain text', () => {
    expect(
      rows(`${table}| **3-4**[^1] | [[Guns\\|gun]]<br>[b](c) |\n| ~~5~~ 6&nbsp; | 10<sup>1</sup> |\n| x |`),
    ).toEqual(['3-4|gun b', '6|10¹', 'x|']);
  });

  test('cells past the header are kept apart', () => {
    expect(page(`${table}| 1 | \`calc: a\` | 3 | |`).tables[0].rows[0]).toMatchObject({
      cells: [{ text: '1' }, { calc: { text: 'a', place: { column: 14 } } }],
      excess: [{ text: '3' }],
    });
  });
});

test('wikilinks become links and images', () => {
  const [{ children }] = page('[[Long_guns_#Range|reach]]![[map.png|200]][[A#B]]\\[[c]] [[1]](d)').tree.children;
  expect(children).toMatchObject([
    { type: 'link', url: 'Long_guns_#Range', children: [{ value: 'reach' }], data: { wiki: true } },
    { type: 'image', url: 'map.png', alt: '200' },
    { children: [{ value: 'A › B' }] },
    { value: '[[c]] ' },
    { type: 'link', url: 'd' },
  ]);
});

describe('callouts', () => {
  test('lose their marker line', () => {
    const [quote] = page('> [!TIP]- Aim *low*\n> Always.').tree.children;
    expect([quote.data.callout, toString(quote)]).toEqual([{ kind: 'tip', title: 'Aim low', folded: true }, 'Always.']);
  });

  test.each(['\n> ', '  \n> ', '\n>\n> '])('a ruling with parts separated by %j', (gap) => {
    const parts = ['**Printed:** 15\n> twice.', '**We play:** *16*.', '**Why**: It fits.'];
    const { page, findings } = parse(`> [!ruling] Pride\n> ${parts.join(gap)}`);
    expect(page.rulings).toMatchObject([{ title: 'Pride', printed: '15 twice.', ruling: '16.', reason: 'It fits.' }]);
    expect([page.tree.children[0].children.length, page.tree.children[0].data.callout.folded, findings]).toEqual([
      3,
      true,
      [],
    ]);
  });

  test('a ruling without a reason is reported', () => {
    expect(parse('> [!ruling] A\n> **Printed:** b\n> **We play:** c').findings).toMatchObject([
      { severity: 'warning', message: 'The ruling "A" has no "Why" part.' },
    ]);
  });
});

test("other tools' marks are not shown", () => {
  const text = `# A\n{: .no_toc }\n\n1. TOC\n{:toc}\n\nb ^note\n\n[c](d){: .btn }\n\n${table}|1|2|\n{: .wide }\n^rolls`;
  expect([toString(page(text).tree), rows(text), page(text).anchors.get('^note')]).toEqual(['Abcab12', ['1|2'], 'a']);
});

test('line endings and a byte-order mark change nothing', () => {
  const text = `---\nvalues:\n  a: >\n    1\n    + 2\n---\n# A %%b%%\nTable: C\n${table}|1|2|\n`;
  for (const ending of ['\r\n', '\r']) expect(parse(`\ufeff${text.replaceAll('\n', ending)}`)).toEqual(parse(text));
});

test('any text gives a page, and findings with places in it', async () => {
  const pieces = [
    '---\n',
    '\n',
    '\n',
    ' ',
    '  ',
    'values:',
    'a: ',
    '- ',
    '> ',
    '[!ruling]',
    '%%',
    '<!--',
    '-->',
    '`',
    '|',
    '|-|\n',
    '[[',
    ']]',
    '{',
    '}',
    '{: a}',
    '"',
    '*',
    '&a ',
    '#',
    '^a',
    'Table: ',
    'www.a.b',
    '? ',
    '\\',
  ];
  await fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...pieces), maxLength: 25, size: 'max' }),
      fc.boolean(),
      (body, isYaml) => {
        const text = isYaml ? `---\nvalues: ${body}\n---\n` : body;
        for (const { place } of parse(text).findings) {
          expect(text.split('\n')[place.line - 1].length + 1).toBeGreaterThanOrEqual(place.column);
        }
      },
    ),
    { seed: 2, numRuns: 1000 },
  );
});
