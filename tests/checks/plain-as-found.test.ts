// Shapes that public rulebooks have, in our own words. Each is sound as it stands, and faulty with a row taken out.
import { describe, expect, test } from 'vitest';
import { brief, check, keyed, meaning, table } from './plain-support.ts';

const pairs = [1, 2, 3, 4].flatMap((tens) => [1, 2, 3, 4, 5, 6].map((ones) => `${tens}${ones}`));

describe.each([
  [
    'folds that take turns',
    table(
      'd6 | Crew | d6 | Crew',
      '1 | 8, 7, 7 | 2 | 8, 8, 6',
      '3 | 9, 7, 6 | 4 | 9, 8, 5',
      '5 | 10, 6, 6 | 6 | 10, 7, 5',
    ),
    'd6',
    '3 |',
  ],
  ['two dice of different sizes as digits', keyed('d4d6', pairs.join(';')), 'd4 * 10 + d6', '23 |'],
  [
    'bands that start just past a number',
    keyed('Hull', 'Up to 1;1+ to 2;2+ to 4;4+ to 7;7+ to 9;9+'),
    'bands',
    '2+ to',
  ],
  ['a unit whose ending changes', keyed('Глубина', '1-2 метра;3-5 метров;6-10 метров;11-21 метр'), 'bands', '3-5'],
  ['a step in Japanese', keyed('船体', '5以下;6-10;11-15;16-20;以後5点毎'), 'bands', '6-10'],
  ['a step in Chinese', keyed('船体', '1-5;6-10;11-15;16-20;每增加+5点'), 'bands', '6-10'],
  ['Turkish', keyed('1z20', '5 veya daha az;6-10;11-15;16-20'), 'd20', '6-10'],
  ['Arabic', keyed('الحجم', '5 أو أقل;6-10;11-15;16-20;كل 5 نقاط'), 'bands', '6-10'],
])('%s', (_, text, reading, row) => {
  test('is sound', () => {
    expect([meaning(text), brief(text)]).toEqual([reading, []]);
  });

  test('has a gap without one row', () => {
    const cut = text.split('\n').filter((line) => !line.startsWith(`| ${row}`));
    expect(check(cut.join('\n')).map(({ code }) => code)).toContain('gap');
  });
});

test("a list in a plugin's block is checked row by row", () => {
  const text =
    '```statblock\nname: Gull\ntraits:\n  - name: Mood\n    desc: "Roll 1d4:"\n    traits:\n' +
    ['Calm', 'Sly', 'Loud', 'Sour'].map((mood, at) => `      - name: "${at + 1}"\n        desc: ${mood}\n`).join('') +
    '```\n';
  expect([meaning(text), brief(text)]).toEqual(['d4', []]);
});

describe('a line of dashes of another width', () => {
  const rows = '| 1-3 | Rope |\n| 3-6 | Tar |';

  test.each([`| d6 | Find |\n|-|-|-|\n${rows}`, `| |\n|-|-|\n| **d6** | **Find** |\n${rows}`])(
    'is read past in %j',
    (text) => {
      expect(brief(text)).toEqual(['warning broken-table', 'error overlap 3']);
    },
  );

  test('is not, where a heading may have slipped', () => {
    expect(check(`| d6 | Find | Cost |\n|-|-|\n${rows}`)).toMatchObject([
      { message: expect.stringContaining('This is shown as text') },
    ]);
  });
});

test('a web address without its scheme gets it as a hint', () => {
  expect(check('[us](www.example.org)')[0].hint).toContain('https://www.example.org');
});

test('a table under the same heading as a declared one is checked too', () => {
  const declared = `---\ntables:\n  dues: { keys: [Tons] }\n---\n## Dues\n\n${keyed('Tons', '1-50;51+')}`;
  expect(brief(`${declared}\nRoll 1d6:\n\n- 1-3: Rope\n- 5-6: Tar`)).toEqual(['error gap 4']);
});
