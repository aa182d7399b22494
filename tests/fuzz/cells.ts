import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { compare, isRational } from '../../src/model/rational.ts';
import { readCell, readKey } from '../../src/parse/cell.ts';
import { closingMarks, closingWords, openingWords, rangeWords } from '../../src/parse/cell/range-words.ts';
import { filled, garbled, mutated, oneOf, soup, type Target } from './fuzzing.ts';
import { amounts, dice, notations, numbers } from './words.ts';

const signs = [
  ...'-–−+,.;*†≥%()/ ²１～',
  ...[' to ', ' or more', 'under ', 'any', 'yes', 'st', ' feet', '[^1]', '`calc: 1`', '9'.repeat(201)],
];

const number = filled(['<n>', '<n>', '<n>', '-<n>', '+<n>', '<n><word>'], {
  n: oneOf(numbers),
  word: oneOf(['%', ' gp', 'sp', ' days', ' feet', 'th', '*', '¹']),
});
const interval = filled(
  ['<n>', '<n><dash><n>', '<n> <to> <n>', '<opening> <n>', '<n><mark>', '<n> <or> <closing>', '<opening> <n> to <n>+'],
  {
    n: number,
    dash: oneOf(['-', '–', ' - ', '--', '...', '〜']),
    to: oneOf(rangeWords.to),
    or: oneOf(rangeWords.or),
    opening: oneOf(Object.values(openingWords).flat()),
    mark: oneOf(Object.values(closingMarks).flat()),
    closing: oneOf(Object.values(closingWords).flat()),
  },
);
const wellFormed = filled(['<key>', '<key>', '<key>, <key>', '<key> or <key>', '<n>,<n>', '<dice>', '<dice> x <n>'], {
  key: interval,
  n: number,
  dice,
});

export const cells = fc.oneof(mutated(wellFormed, signs, 1), soup([...numbers, ...amounts, ...signs], 4));

const sides = fc.constantFrom(undefined, 6, 10, 100);

export const cellTargets: Target[] = [
  {
    name: 'cells',
    share: 10,
    property: fc.property(cells, notations, (text, notation) => {
      const cell = readCell(text, notation);
      if (cell.kind === 'quantity') assert(isRational(cell.value));
      if (cell.kind === 'ambiguous') assert.doesNotMatch(cell.message + cell.hint, garbled);
    }),
  },
  {
    name: 'keys',
    share: 10,
    property: fc.property(cells, notations, sides, (text, notation, dieSides) => {
      const key = readKey(text, notation, { dieSides });
      if (key.kind === 'faulty') assert.doesNotMatch(key.message + key.hint, garbled);
      if (key.kind !== 'numbers') return;
      assert.notEqual(key.intervals.length, 0);
      for (const interval of key.intervals) {
        const [low, high] = [interval.min ?? interval.above, interval.max ?? interval.below];
        assert(Object.values(interval).every(isRational) && (low ?? high) !== undefined);
        if (low !== undefined && high !== undefined) assert(compare(low, high) <= 0);
      }
    }),
  },
];
