import { describe, expect, test } from 'vitest';
import { checkRulebook } from '../../src/checks/all.ts';
import { tableAnnotator } from '../../src/render/prose/table-notes.ts';
import { compiled } from '../calculator/support.ts';
import { brief, check, keyed, meaning, table } from './plain-support.ts';

const wreck = (...first) =>
  table('d20 | Find', '1-12 | Stores (roll d4)', ...first, '13-18 | Arms, d6', '1-5 | Pike', '6 | Gun', '19-20 | Gold');
const sails = (bands) => table('Sail | Wind | | | ', ` | ${bands}`, 'Main | 2 | 4 | 5 | +1', 'Jib | 1 | 1 | 2 | +1');
const landfall = (last) =>
  table('Pilot | True | Wide | Lost', 'Old | 01-80 | 81-95 | 96-00', 'New | 01-40 | 41-80 | 81-00', last);
const ascending = [1, 2, 3, 4, 5, 6].flatMap((tens) =>
  [1, 2, 3, 4, 5, 6].filter((ones) => ones >= tens).map((ones) => `${tens}${ones}`),
);
const pairsOf = (tens, ones, between) =>
  Array.from({ length: tens * ones }, (_, at) => `${Math.floor(at / ones) + 1}${between}${(at % ones) + 1}`).join(';');

describe('a table is sound if a plausible reading of it is', () => {
  test.each([
    ['sub-rolls that name their dice', wreck('1-2 | Tar', '3-4 | Rum'), 'd20, d4, d6'],
    [
      'sub-rolls under bold rows',
      table('d6 | Met', '**1-4** | Ship', '1-3 | Brig', '4 | Junk', '**5-6** | Whale'),
      'd6, d4?',
    ],
    [
      'sub-rolls that only run the length of the die, two deep',
      table('d8 | Met', '1-5 | Ship', '1-6 | Trader', '1-2 | Tea', '3-8 | Salt', '7-8 | Navy', '6-8 | Whale'),
      'd8, d8, d8',
    ],
    ['values under a row of bands', sails('0-3 | 4-6 | 7-9 | +3'), 'bands'],
    [
      'ranges that are values',
      table('Hull | Guns', 'Yawl | 1-2', 'Ketch | 2-6', 'Brig | 3-10', 'Frigate | 7-20', 'Liner | 21-40'),
      'data',
    ],
    [
      'a row with its own die',
      `Drunk pilots roll d20+80.\n\n${landfall('Drunk | - | 81-85 | 86-00')}`,
      'd100?, d100?, d20 + 80',
    ],
    ['a grid for two dice', table('2d6 | 1-3 | 4-6', '1-2 | a | b', '3-6 | c | d'), 'd6, d6'],
    ['a grid for a d66', table('d66 | 1-3 | 4-6', '1-2 | a | b', '3-6 | c | d'), 'd6, d6'],
    ['a grid for unlike dice', table('d4 \\\\ d6 | 1-3 | 4-6', '1-2 | a | b', '3-4 | c | d'), 'd4, d6'],
    ['a die for each column', table('2d4 | Adjective | Noun', '1-2 | a | b', '3-4 | c | d'), 'd4'],
    ['a d66 with the lower die first', keyed('D66', ascending.join(';')), 'd66'],
    ['pairs of unlike dice with no label', keyed('', pairsOf(4, 6, ',')), 'd4 * 10 + d6?'],
    ['pairs with a dot between', keyed('d66', pairsOf(6, 6, ' • ')), 'd66'],
    ['two tables that count down', [1, 2].map(() => keyed('2d6', '10+;7-9;2-6')).join('\n'), '2d6'],
    ['several rows past the die', keyed('d6', '0;1-3;4-6;7;8'), 'd6+'],
    ['a number within an open end', keyed('Brawn', '1;5 or less;6-9;10+'), 'bands'],
    ['names in the keys', keyed('d4', '1 Red;2-3 Green;4 Blue'), 'd4'],
    ['numbered rows under a die in the prose', `Ask a d4 what they fear.\n\n${keyed('#', '1;2;3;4')}`, 'd4?'],
    ['one die over three tables', ['1-2;3-4', '5-6;7', '8;9-10'].map((keys) => keyed('d10', keys)).join('\n'), 'd10'],
    ...['Each 5 more', 'per +5', '+5', '+5 each', 'Je weitere 5', 'A cada 5', 'Each additional level'].map((last) => [
      last,
      keyed('Brawn', `1-5;6-10;${last}`),
      'bands',
    ]),
    [
      'pairs of faces',
      keyed(
        '2d6',
        ascending
          .map(([a, b]) => `${a}-${b}`)
          .concat(ascending.filter(([a, b]) => a !== b).map(([a, b]) => `${b}-${a}`))
          .join(';'),
      ),
      'd66',
    ],
    [
      'a key repeated for a second die',
      table('d4 | d6 | Prize', '1-2 | 1-3 | a', '1-2 | 4-6 | b', '3-4 | 1 | c', '3-4 | 2-6 | d'),
      'd4, d6, d6',
    ],
    [
      'a key that spans two rows',
      '<table><tr><th>d4<th>Prize<tr><td rowspan=2>1-2<td>a<tr><td>b<tr><td>3<td>c<tr><td>4<td>d</table>',
      'd4',
    ],
    ['a word above the bands', keyed('Rank', 'Swab;1-2;3-5;6+'), 'bands'],
    ['no dice and no ranges', keyed('Dice', '1 [die];2 [dice]'), 'data'],
  ])('%s', (_, text, expected) => {
    expect([meaning(text), brief(text)]).toEqual([expected, []]);
  });
});

describe('a slip is still found under such a reading', () => {
  test.each([
    [wreck('1-2 | Tar', '4 | Rum'), 'error gap 3'],
    [sails('0-3 | 3-6 | 7-9 | +3'), 'warning overlap 3'],
    [landfall('Drunk | 01-10 | 12-85 | 86-00'), 'warning gap 11'],
    [table('2d6 | 1-3 | 4-5', '1-2 | a | b', '3-6 | c | d'), 'error gap 6'],
    [table('Hull | Tons', 'Yawl | 1-20', 'Ketch | 21-60', 'Brig | 61-200', 'Frigate | 200-900'), 'warning overlap 200'],
    [keyed('Brawn', '5 or less;6-10;10-15;Each 5 more'), 'warning overlap 10'],
  ])('%j: %s', (text, expected) => {
    expect(brief(text)).toEqual([expected]);
  });

  test('in the one of several tables where it stands', () => {
    const text = `${keyed('d10', '1-2;3-4')}\n${keyed('d10', '5-6;6-10')}`;
    expect(check(text)).toMatchObject([{ code: 'overlap', table: 6, values: [6] }]);
  });
});

test('ends that are shared throughout are one finding, with a count', () => {
  expect(check(keyed('d20', '1-5;5-10;10-15;15-20'))).toMatchObject([
    { values: [5, 10, 15], message: expect.stringContaining('3 overlaps in all') },
  ]);
});

test('the same slip in part after part, or row after row, is one finding', () => {
  const seas = table(
    'd6 | Calm | Fair | Foul',
    ...['North', 'South', 'East', 'West'].map((sea) => `${sea} | 1 | 2-3 | 3-6`),
  );
  const overfull = table('Ship | Guns', ...['Yawl', 'Ketch', 'Brig'].map((ship) => `${ship} | 2 | old ${ship}`));
  const findings = checkRulebook(compiled({ 'a.md': `${seas}\n${overfull}` }));
  expect(findings.map(({ code, message }) => [code, /for (\d+) more/.exec(message)?.[1]])).toEqual([
    ['overlap', '3'],
    ['dropped-cell', '2'],
  ]);
});

test('players are shown an error, and never a warning', () => {
  const boxes = (label) => {
    const book = compiled({ 'a.md': keyed(label, '1-3;3-5;6') });
    const findings = checkRulebook(book);
    expect(findings).toHaveLength(1);
    return tableAnnotator(book, [], findings)(book.loosePages[0].tables[0]).faults.length;
  };
  expect([boxes('d6'), boxes('Level')]).toEqual([1, 0]);
});

test('a row that covers little of its die, with no word why, is not checked', () => {
  expect(brief(landfall('Drunk | - | 81-85 | 86-90'))).toEqual(['note table-not-checked']);
});

test('a target that many pages miss is one finding, and one accepted place leaves the others', () => {
  const pages = Object.fromEntries(['a', 'b', 'c', 'd'].map((name) => [`${name}.md`, 'See [[Guns]] and [it](#rum).']));
  const accepting = { ...pages, 'e.md': '<!-- sealawyer-accept broken-link: To come. -->\nSee [[Guns]].' };
  const findings = checkRulebook(compiled(accepting));
  expect(findings.filter(({ code }) => code === 'broken-anchor')).toHaveLength(4);
  expect(findings.filter(({ code }) => code === 'broken-link')).toMatchObject([
    {
      message: expect.stringContaining('3 more places'),
      related: ['b', 'c', 'd'].map((name) => ({ place: { file: `${name}.md` } })),
    },
  ]);
});

test('a row that takes several lines is no blank row, after which a new table may start', () => {
  const rows = ['d8', '1-2', '3-4', '1-6', '7-8'].map(
    (key, at) => `<tr>\n<td>${key}</td>\n<td>Sail ${'abcde'[at]}</td>\n</tr>`,
  );
  expect(brief(`<table>\n${rows.join('\n')}\n</table>`)).toEqual(brief(keyed('d8', '1-2;3-4;1-6;7-8')));
  expect(brief(keyed('d8', '1-2;3-4;1-6;7-8'))).toEqual(['error overlap 1,2,3,4']);
});
