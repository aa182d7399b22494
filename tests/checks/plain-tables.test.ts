import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceOutcomes } from '../../src/compile/standalone.ts';
import { notationFor } from '../../src/model/quantity.ts';
import { readLabel } from '../../src/parse/plain/die-label.ts';
import { brief, check, infer, meaning, keyed, table } from './plain-support.ts';

const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const d66 = upTo(6).flatMap((tens) => upTo(6).map((ones) => tens * 10 + ones));

describe('sound tables', () => {
  test.each([
    ...[
      'd6',
      '1d6',
      'D6',
      '**d6**',
      'Roll d6',
      '`dice: 1d6`',
      '1W6',
      'd6&nbsp;',
      'Result (d6)',
      'k6',
      '1T6',
      'd6\\*',
    ].map((label) => [keyed(label, '1-3;4-6'), 'd6']),
    ...['d%', 'D%', 'D00', 'd100'].map((label) => [keyed(label, '01–50;51–95;96–00'), 'd100']),
    [keyed('d100', '01-98;99-0'), 'd100'],
    [keyed('d100', '01-99;00'), 'd100'],
    [keyed('d100', '00;51-99;01-50'), 'd100'],
    [keyed('d100', '00;01-49;50-99'), 'd100 - 1'],
    [keyed('d10', '1-5;6-9;0'), 'd10'],
    [keyed('d10', '0-4;5-9'), 'd10 - 1'],
    [keyed('Roll', '1-5;6-9;0'), 'd10?'],
    [keyed('2d6', '6-;7-9;10+'), '2d6'],
    [keyed('2d6', '1-6;7-9;10-12'), '2d6'],
    [keyed('4dF', '-4 - -1;0;+1 to +4'), '4dF'],
    [keyed('d3 - 2', '−1;0;1'), 'd3 - 2'],
    [keyed('d8 + d12', '2-10;11-20'), 'd8 + d12'],
    [keyed('d66', d66.join(';')), 'd66'],
    [keyed('d66', '11-23;24-46;51-66'), 'd66'],
    [keyed('2d6', d66.join(';')), 'd66'],
    [keyed('', d66.join(';')), 'd66?'],
    [keyed('d44', '11-24;31-44'), 'd4 * 10 + d4'],
    [keyed('d6 + Terrain', '3 or less;4-8;9'), 'd6+'],
    [keyed('1W10 + Stufe', '2-9;10-14;15 oder mehr'), 'd10+'],
    [keyed('d6/d12', '1-6;7-12'), 'd6+'],
    [keyed('d6', '0 or less;1-6;7+'), 'd6+'],
    [`Roll and add your rank.\n\n${keyed('d6', '1-6;7-9')}`, 'd6+'],
    [keyed('2d6', '2 o menos;3-11;12 o más'), '2d6'],
    [keyed('d6', '1, 3, 5;2, 4;6'), 'd6'],
    [keyed('d4', '3;1;4;2'), 'd4'],
    [keyed('d6', '6;4-5;1-3'), 'd6'],
    [keyed('d1000', '001-500;501-000'), 'd1000'],
    [keyed('d6', '1-5;—;6†'), 'd6'],
    [table(' | ', '**d4** | **Sight**', '1-2 | Sail', '3-4 | Reef'), 'd4'],
    [table('Sightings | ', 'd4 | Sight', '1-2 | Sail', '3-4 | Reef'), 'd4'],
    [table('1 | Sail', '2 | Reef', '3 | Fog', '4 | Whale'), 'd4?'],
    [`## Names (d4)\n\n${keyed('', '1;2;3;4')}`, 'd4'],
    [`Table: Names (d4)\n${keyed('Roll', '1;2;3;4')}`, 'd4'],
    [`**Names (d4)**\n\n${keyed('#', '1;2;3;4')}`, 'd4'],
    [`## Table 1-10\n\n${keyed('Roll', '1;2;3;4')}`, 'd4?'],
    [`At dawn, roll 2d6 for the wind.\n\n${keyed('Total', '6 or less;7-9;10+')}`, '2d6?'],
    [keyed('Roll', '2-6;7;8-12'), '2d6?'],
    [keyed('Check', '10+;20+;30+'), 'thresholds'],
    [keyed('d20', '9 or less;10+;15+'), 'd20'],
    [keyed('Level', '1st-4th;5th-10th;11th+'), 'bands'],
    [keyed('Depth', '1–19 feet;20–25 feet;26 feet;27+ feet'), 'bands'],
    [keyed('Hull', '0-24%;25-49%;50%+'), 'bands'],
    [keyed('Score', '1-1000000000;1000000001+'), 'bands'],
    [table('Rank | Renown', 'Swab | 0-9', 'Mate | 10-49', 'Captain | 50+'), 'bands'],
    [keyed('Cost', '5;5;20;100'), 'data'],
    [keyed('Years', '1701-1713;1714-1718;1730-1740'), 'data'],
    [table('Crew | d6 | d8', 'Boy | 1 | 2', 'Hand | 2 | 3', 'Mate | 3 | 4'), 'data'],
    [table('d4 | Rats | Gulls', '1-2 | 1-2 | 3-4', '3-4 | 2-4 | 5-8'), 'd4'],
    [keyed('Roll (d20) + Level', '2-10;11-30'), 'd20+'],
    [keyed('Modified d20', '0-10;11-25'), 'd20+'],
    [keyed('Level', '1;2;3;5;7+'), 'data'],
    [keyed('', '5;10;50;200'), 'data'],
    [keyed('Hit dice', '1;2;4'), 'data'],
    [keyed('d6', 'Cutlass;Pike'), 'data'],
    [keyed('Number met', '1;1d4;1;2;2d6'), 'data'],
    [`## Pistol (d8)\n\n${keyed('Level', '1;2;3')}`, 'data'],
    [table('Level | Ambush (d6)', '1 | 1', '2 | 1', '3 | 2', '4 | 2'), 'data'],
    [table('Crew | Age', 'Boy | 10-15', 'Hand | 14-40', 'Cook | 30-70'), 'data'],
    [table('d4 | Find | Worth', '1 | Rope | 1', '2 | Tar | 2', '3 | Oar | 2', '4 | Map | 9'), 'd4'],
    [table('d4 | A | d4 | A', '1 | a | 3 | c', '2 | b | 4 | d'), 'd4'],
    [table('d4 | A | | ', '1 | a | 2 | c', '3 | b | 4 | d'), 'd4'],
    [table(' | | | | | | | ', '1 | a | 3 | c | 5 | e | 7 | g', '2 | b | 4 | d | 6 | f | 8 | h'), 'd8?'],
    [table('A | d4 | A | d4', 'a | 1 | c | 3', 'b | 2 | d | 4'), 'd4'],
    [table('d4 | Wind | d4 | Sea', '1-2 | a | 1 | c', '3-4 | b | 2-4 | d'), 'd4, d4'],
    [table('d4 | Wind', '1-2 | a', '3-4 | b', '**d6** | **Sea**', '1-5 | c', '6 | d'), 'd4, d6'],
    [table('d4 | Wind', '1-2 | a', 'd4 | Wind', '3-4 | b'), 'd4'],
    [table('d4 | Wind', '*North* | ', '1-2 | a', '3-4 | b', '*South* | ', '1 | c', '2-4 | d'), 'd4, d4'],
    [table('Sea | d4 | Wind', 'North | 1-2 | a', ' | 3-4 | b', 'South | 1 | c', ' | 2-4 | d'), 'd4, d4'],
    [table('Day (d6) | Night (d6) | Met', '1-4 | — | a', '5 | 1-2 | b', '6 | 3-6 | c'), 'd6, d6'],
    [table('Calm | Gale | Met', '01-40 | 01-10 | a', '41-90 | 11-20 | b', '91-00 | 21-00 | c'), 'd100?, d100?'],
    [
      table('Chart | Lost | Near | There', 'Good | - | 01-10 | 11-100', 'Poor | 01-40 | 41-70 | 71-100'),
      'd100?, d100?',
    ],
    [table('d6 | 1-2 | 3-5 | 6', 'Wind | a | b | c'), 'd6'],
    [table('1-3 | 4-19 | 20', 'a | b | c'), 'd20?'],
    [table('d4 | 1 | 2', '1-2 | a | b', '3-4 | c | d'), 'd4'],
    [`${table('d4 | Wind', '1-2 | a', ' | and more', ' | ', '3-4 | b', 'Reroll in port. | ')}^wind`, 'd4'],
    ['d4|Wind\n-|-\n1-2|a\n3-4|b', 'd4'],
    ['\ufeffAt dawn:\r\n> [!tip]\r\n> |d4|Wind|\r\n> |-|-|\r\n> |1-2|a|\r\n> |3-4|b|\r\n', 'd4'],
  ])('%j is %s', (text, expected) => {
    expect([meaning(text), brief(text)]).toEqual([expected, []]);
  });

  test('entries lead to their own results', () => {
    const [{ entries }] = infer(table('d4 | Wind | d4 | Wind', '1 | Calm | 3 | Gale', '2 | Fair | 4 | Storm')).parts;
    expect(entries.map(({ key, results }) => key.text + results.map(({ cell }) => cell.text))).toEqual([
      '1Calm',
      '2Fair',
      '3Gale',
      '4Storm',
    ]);
  });

  test('a row of ranges leads to the headings', () => {
    const [, { label, entries }] = infer(
      table('Chart | Lost | There', 'Good | 01-10 | 11-00', 'Poor | 01-40 | 41-00'),
    ).parts;
    expect([label, entries[1].intervals, entries[1].results[0].cell.text]).toEqual([
      'Poor',
      [{ min: 41, max: 100 }],
      'There',
    ]);
  });

  test('a label says what the player must supply', () => {
    expect(infer(keyed('d6 + Terrain', '1-3;4+')).parts[0].die.modifier).toBe('+ Terrain');
    expect(infer(keyed('d6 or d8', '1-3;4-8')).parts[0].die.choices).toEqual(['d6', 'd8']);
  });

  test.each(['d6', '3W6', 'd%', '4dF', 'd3 − 2', 'd8 + d12', '4d6kh3', 'd66', 'd666'])(
    'the evaluator agrees on what %s rolls',
    (label) => {
      const { formula, outcomes } = readLabel(label).die;
      expect(outcomes.flatMap(({ min, max }) => upTo(max, min))).toEqual(diceOutcomes(formula));
    },
  );

  test('thresholds stop at the next one', () => {
    const [{ entries }] = infer(keyed('d20', '10+;15+')).parts;
    expect(entries.map((entry) => entry.intervals)).toEqual([[{ min: 10, max: 14 }], [{ min: 15 }]]);
  });

  test('thousands are read by the language', () => {
    expect(check(keyed('Gold', '1–999;1.000–3.999;4.001+'), notationFor('de'))).toMatchObject([{ values: [4000] }]);
  });
});

describe('tables whose meaning is uncertain', () => {
  test.each([
    [keyed('2d6', '2-6;7-11;12 ή παραπάνω'), 'not one that Sealawyer can read'],
    [keyed('d6', '1-3;Otherwise'), 'not one that Sealawyer can read'],
    [keyed('Gold', '1-999;1.200-1.500;1.501+'), 'could mean 1200'],
    [keyed('Range', '0-10;10-20;20-30'), 'starts where the last one ends'],
    [keyed('Range', '5-10;15-20;25-30'), 'leave out many'],
    [keyed('Time', '1-5 hours;6-9 hours;10-12 days'), 'different units'],
    [keyed('d20', '5;10;15;20'), 'leave out many'],
    [keyed('d6', '1 (2 by night);2-6 (3-6 by night)'), 'not one that Sealawyer can read'],
    [table('d6 | Name', '1 | a', '2 | b', '… | '), 'not one that Sealawyer can read'],
    [keyed('2d6', '1-1;1-2;2-1;2-2'), 'share numbers'],
    [keyed('d6', '1-3;4-5;6+;6++'), 'several dice'],
    [keyed('d20', '10+'), 'only one key'],
    [keyed('Roll', '1;2;3;4;1;2;3;4'), 'share numbers'],
    [keyed('Hit dice', 'Under 1;1;1+;2;2+;3-4'), 'share numbers'],
    [keyed('d66', '1;2;3;4;5;6'), 'small part of what d66'],
    [keyed('Roll', 'Critical;6;4/5;1-3'), 'not one that Sealawyer can read'],
    [keyed('d100', '81-85;86-90;91-00'), 'small part of what d100'],
    [keyed('d6', '1;2'), 'small part of what d6'],
    [keyed('2d6', '1;2;3;4;5;6'), 'may not be added up'],
    [keyed('1d1-', '1-4;5-10'), 'is not a die'],
  ])('%j is not checked', (text, reason) => {
    const findings = check(text);
    expect(new Set(findings.map((finding) => finding.severity))).toEqual(new Set(['note']));
    expect(findings[0].message).toContain(reason);
  });
});

describe('one slip is one finding', () => {
  test.each([
    [keyed('d6', '1-2;4-6'), 'error gap 3', 'start this row at 3'],
    [keyed('d6', '1-3;3-6'), 'error overlap 3', 'Start this row at 4.'],
    [keyed('d6', '4-6;1-4'), 'error overlap 4', 'End this row at 3.'],
    [keyed('d6', '1;2;3;3;4;5;6'), 'error overlap 3', 'remove it'],
    [keyed('d6', '1;2;3;3;5;6'), 'error gap 4', '" to 4.'],
    [keyed('d6', '1;2;3;44;5;6'), 'error gap 4', '" to 4.'],
    [keyed('d6', '1;2;1;4;5;6'), 'error gap 3', '" to 3.'],
    [keyed('d6', '1;2;;4;5;6'), 'error gap 3', 'Give it the key 3'],
    [table('d4 | Wind', '1-2 | a', '3 Gale', '4 | c'), 'error gap 3', 'Give it the key 3'],
    [keyed('d100', '01-50;51-552;53-98;99-00'), `error overlap ${upTo(100, 53)}`, '" to 51–52.'],
    [keyed('d100', '01-32;33-28;39-00'), `error gap ${upTo(38, 33)}`, '" to 33–38.'],
    [keyed('Level', '1-4;5-8;12-9'), 'error backwards-range', 'mistyped'],
    [keyed('d8', '1-3;4-6'), 'error gap 7,8', 'Change the die to d6'],
    [keyed('d6', '1-4;5-8'), 'warning out-of-range 7,8', 'Change the die to d8'],
    [keyed('d12', '2-6;7-12'), 'error gap 1', 'Change the die to 2d6'],
    [keyed('2d6', '1;2-6;7-12'), 'warning out-of-range 1', 'Change the die to d12'],
    [keyed('d66', d66.filter((roll) => roll !== 21).join(';')), 'error gap 21', 'Add a row'],
    [keyed('d6 + Luck', '2-3;5-9'), 'error gap 4', 'Add a row'],
    [keyed('', '1;22;3;4'), 'warning gap 2', '" to 2.'],
    [keyed('', '1;2;3;4;5;66'), 'warning gap 6', '" to 6.'],
    [`They roll a d6 at dawn.\n\n${keyed('Roll', '1;2;3;4;5')}`, 'warning gap 6', 'end this row at 6'],
    [
      table(' | | | ', ...[1, 3, 4, 5, 6].map((roll) => `${roll} | a | ${roll + 6} | b`)),
      'warning gap 2,8',
      'Add a row',
    ],
    [keyed('Roll', '1-2;4-6'), 'warning gap 3', 'Add a row'],
    [keyed('Roll', '1-5;6-100;11-20'), `warning overlap ${upTo(20, 11)}`, '" to 6–10.'],
    [keyed('Charisma', '10 or less;11–15;15+'), 'warning overlap 15', 'Start this row at 16.'],
    [keyed('Level', '1-4;5-10;12-16'), 'warning gap 11', 'Add a row'],
    [`## Wind (d8)\n${keyed('', '1;2;3;4;5;6')}`, 'error gap 7,8', 'Change the die to d6'],
    [table('d6 | Wind', '1-2 | Calm. 3-4 A fair breeze.', '5-6 | Gale'), 'error gap 3,4', 'Start a new row at 3–4.'],
    [table('d4 | Wind', '1 | a | 2 | b', '3-4 | c'), 'error gap 2', 'its own line'],
    [table('d4 | A | d4 | A', '1 | a | or b | 3 | c', '2 | b | 4 | d'), 'error gap 3', 'its own line'],
    [table('d6 | Lost | Near | There', 'Good | 1 | 2-3 | 4-6', 'Poor | 1-2 | 4-5 | 6'), 'error gap 3', 'Add a row'],
    [table('Day (d6) | Night (d6) | Met', '1-4 | 1 | a', '5 | 2-3 | b', '6 | 3-6 | c'), 'error overlap 3', 'at 4'],
  ])('%j: %s', (text, expected, hint) => {
    expect(brief(text)).toEqual([expected]);
    expect(check(text)[0].hint).toContain(hint);
  });

  test('a finding names the table, both rows and the fix', () => {
    expect(check(`# Wind\n\n${keyed('d6', '1-3;3-6')}`)).toMatchObject([
      {
        message: 'Roll 3 is in two rows of "Wind".',
        table: 3,
        place: { line: 6, column: 3, length: 3 },
        related: [{ place: { line: 5 } }],
      },
    ]);
  });

  test('a vast gap lists a hundred values', () => {
    expect(check(keyed('d999999999', '1-5;6-10'))[0].values).toEqual(upTo(110, 11));
  });
});

test('a table that names its die and has one slip is faulty just when counting its rolls says so', async () => {
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 19 }), { minLength: 2, maxLength: 7 });
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.integer({ min: -3, max: 3 })), { maxLength: 2 });
  await fc.assert(
    fc.property(cuts, slips, (inner, changes) => {
      const ends = [0, ...inner.toSorted((a, b) => a - b), 20];
      const rows = ends.slice(1).map((end, index) => [ends[index] + 1, end]);
      for (const [row, end, by] of changes) rows[row % rows.length][end] += by;
      fc.pre(rows.every(([low, high]) => low >= 1 && low <= high));
      const hits = (roll) => rows.filter(([low, high]) => low <= roll && roll <= high).length;
      const findings = check(keyed('d20', rows.map((row) => row.join('-')).join(';')));
      // Two slips in a few rows may be a table that we misread, but it is never passed.
      if (changes.length > 1 && findings[0]?.severity === 'note') {
        return void expect(upTo(20).some((roll) => hits(roll) !== 1)).toBe(true);
      }
      const values = (code) => findings.filter((finding) => finding.code === code).flatMap((finding) => finding.values);

      expect(values('gap').toSorted((a, b) => a - b)).toEqual(upTo(20).filter((roll) => hits(roll) === 0));
      expect(values('overlap').filter((roll) => hits(roll) < 2)).toEqual([]);
      expect(findings.some((finding) => finding.severity === 'error')).toBe(upTo(20).some((roll) => hits(roll) !== 1));
    }),
    { seed: 4, numRuns: 400 },
  );
});
