import { describe, expect, test } from 'vitest';
import { brief, keyed, table } from './plain-support.ts';

describe('a form is read, so that a missing row is found', () => {
  test.each([
    ['1D6', '1～3;4;5～6', 4],
    ['１Ｄ６', '１～３;４;５、６', 4],
    ['出目1D6', '1〜3;4;5〜6', 4],
    ['2D6', '6以下;7;8～9;10以上', 7],
    ['2D6', '7未満;7;8~12;13~', 7],
    ['2D6', '～6;7;8～', 7],
    ['2D6', '6 이하;7;8 이상', 7],
    ['2D6', '6或更低;7;8至9;10或更高', 7],
    ['d6', '1/2/3;4;5/6', 4],
    ['d6', '1:;2-3:;4;(5);6)', 4],
    ['d20', '1 (fumble);2;3-19;Natural 20', 2],
    ['2d6', 'Miss (6-);7;Weak hit (8-9);Strong hit (10+)', 7],
    ['d6 - Weather', '1-3;4-5;6', 6],
    ['d6, d6', '11-16;21;22-66', 21],
    ['d6 x d6', '11-16;21;22-66', 21],
    ['2d10', '01-50;51;52-00', 51],
  ])('%s over %s', (label, keys, dropped) => {
    expect(brief(keyed(label, keys))).toEqual([]);
    const rest = keys.split(';').filter((key) => key.normalize('NFKC') !== String(dropped));
    expect(brief(keyed(label, rest.join(';')))).toEqual([`error gap ${dropped}`]);
  });

  test.each(['出目', '🎲', '1D', 'Die result'])('%s says that there is a roll', (label) => {
    expect(brief(keyed(label, '1;2;3;5;6'))).toEqual(['warning gap 4']);
  });
});

describe('sound tables raise no alarm', () => {
  test.each([
    ['2d20 (take highest)', '1-10;11-20'],
    ['4d6 drop lowest', '3-8;9-12;13-18'],
    ['Successes (5d6)', '0;1-2;3-5'],
    ['d6 per level', '1-4;5-10;11-30'],
    ['d6 × 10', '10-20;30-40;50-60'],
    ['d6!', '1-5;7-11;13+'],
    ['Highest d6', '1-3;4/5;6;6,6'],
    ['d20', 'Nat 1;1-10;11-20;Nat 20'],
    ['d6', '1;1-2;1-3'],
    ['Armour class', '9-7;6-4;3-1'],
    ['Hit points', '1-5;0;-1 to -3'],
    ['Hour', '06-11;12-17;18-21;22-05'],
  ])('%s over %s is not checked', (label, keys) => {
    expect(brief(keyed(label, keys))).toEqual(['note table-not-checked']);
  });

  test.each([
    keyed('d20', '1;2+;10+;15+;20'),
    keyed('To hit roll', '10;11;12;13;20'),
    keyed('Roll modifier', '-2;-1;+1;+2'),
    keyed('Bonus to d20', '+1;+2;+3;+5'),
    keyed('Hit Dice (d8)', '1;2;3;4;5'),
    keyed('Number of d6', '1;2;3;4'),
    table('Level | Hear noise (d6)', '1 | 1-2', '2 | 1-2', '3 | 1-3', '4 | 1-4', '5 | 1-6'),
    table('Save | Roll', 'Rot | 12', 'Fire | 13', 'Cold | 14', 'Fear | 16', 'Hex | 17'),
    `Roll 1d4 times on this table:\n\n${keyed('Roll', '1-3;4-6')}`,
    `Each carries 2d6 coins and:\n\n${keyed('Roll', '1-3;4-6')}`,
    `${keyed('d6', '1-3;4-6;7-9')}\nAdd your level to the roll.\n`,
  ])('%s', (text) => {
    expect(brief(text)).toEqual([]);
  });
});

test('what only looks like those is still a fault', () => {
  expect(brief(`Roll a d6 for loot:\n\n${keyed('Roll', '1-3;4-5')}`)).toEqual(['error gap 6']);
  expect(brief(keyed('2d6 Hits', '2-6;7-11'))).toEqual(['error gap 12']);
  const beyond = keyed('d6', '1-3;4-6;7');
  expect(brief(`${beyond}\nAdd the loot to your pack.\n`)).toEqual(['warning out-of-range 7']);
  expect(brief(`${beyond}\nRoll again and add 1.\n\n${keyed('d4', '1-2;3-4')}`)).toEqual(['warning out-of-range 7']);
});
