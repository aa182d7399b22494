import { expect, test } from 'vitest';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

const tableOf = (headings = '2 or less | 3–6 | 7+', last = '5–6') => `
Table: Surf

| Roll | ${headings} |
|------|---|---|----|
| 1–2  | 0 | 1 | d4 |
| 3–4  | 1 | 2 | 5  |
| ${last}  | 2 | 3 | 6  |
`;
const pageOf = (body, surf = {}, x = 'surf(d6, wind)') =>
  pageWith(
    { x },
    {
      front: { tables: { surf: { keys: { Roll: 'd6' }, across: 'Wind', ...surf } } },
      body,
      rule: { inputs: { wind: '0 to 9' } },
    },
  );
function faults(...parts) {
  const page = pageOf(...parts);
  const wordAt = ({ line, column, length }) => page.split('\n')[line - 1].substr(column - 1, length);
  return compilePages(page)
    .check()
    .map(({ code, message, place }) => `${code} at ${wordAt(place)}: ${message}`);
}

test('the keys give the cell', () => {
  const rules = rulesOf(pageOf(tableOf()));
  const cell = (wind, ...dice) => rules.evaluate('r', { wind }, { dice }).values.x;
  expect([cell(0, 1), cell(3, 4), cell(6, 5), cell(7, 6), cell(9, 2, 3)]).toEqual([0, 2, 3, 6, 3]);
  expect(rules.lookup('surf', [3, 8])).toEqual([{ roll: '3–4', wind: '7+', result: 5 }]);
  expect(faults(tableOf())).toEqual([]);
});

test('headings can be names, and the first column is the key by default', () => {
  const page = pageOf(tableOf('Calm | Fresh, Brisk | Gale'), { keys: undefined }, 'surf(wind, brisk)');
  expect(rulesOf(page).evaluate('r', { wind: 5 }).values.x).toBe(3);
});

test('a fault in the headings or the rows is told once, not for each cell', () => {
  expect([
    faults(tableOf('2 or less | 4–6 | 7+')),
    faults(tableOf('2 or less | 3–7 | 7+')),
    faults(tableOf(undefined, '6')),
    faults(tableOf(undefined, '4–6')),
    faults(tableOf('2 or less | 6–3 | 7+')),
    faults(tableOf('2 or less | 3–6 | 7–8'), { keys: { Roll: 'd6', Wind: '0 to 9' } }),
    faults(tableOf('2 or less | 3–6 | 7+', '5–7')),
  ]).toMatchInlineSnapshot(`
    [
      [
        "gap at 4–6: Wind 3 is in no column of "Surf".",
      ],
      [
        "overlap at 7+: Wind 7 is in two columns of "Surf".",
      ],
      [
        "gap at 6: Roll 5 is in no row of "Surf".",
      ],
      [
        "overlap at 4–6: Roll 4 is in two rows of "Surf".",
      ],
      [
        "backwards-range at 6–3: The range "6–3" runs backwards.",
      ],
      [
        "gap at 7–8: Wind 9 is in no column of "Surf".",
      ],
      [
        "out-of-range at 5–7: Roll 7 is outside "Surf", which covers d6.",
      ],
    ]
  `);
});
