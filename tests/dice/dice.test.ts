import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roller } from '../../src/compile/roller.ts';
import { compileStandalone, diceOutcomes } from '../../src/compile/standalone.ts';
import { seededDice } from '../../src/dice/source.ts';
import { play } from '../../src/evaluate/play.ts';
import { load } from '../../src/runtime.ts';
import { enumerate } from '../support/enumerate.ts';
import { chances } from '../support/rules.ts';

const oddsOf = (formula) => load(compileStandalone(formula).program.ruleset).odds('formula', {}, 'result');
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const decimal = (fraction) => {
  const [top, bottom] = fraction.split('/').map(BigInt);
  return Number((top * 10n ** 15n) / bottom) / 1e15;
};

describe('against dice rolled the plain way', () => {
  const handfuls = fc.record({
    count: fc.integer({ min: 0, max: 3 }),
    sides: fc.integer({ min: 2, max: 4 }),
    rerollOnce: fc.boolean(),
    explosions: fc.constantFrom(0, 0, 1, 2),
    twice: fc.constantFrom('', '', 'advantage', 'disadvantage'),
    select: fc.constantFrom('', 'keep highest', 'keep lowest', 'drop highest', 'drop lowest'),
    selected: fc.integer({ min: 0, max: 4 }),
  });
  const small = ({ count, sides, rerollOnce, explosions, twice }) =>
    (sides * (rerollOnce ? 2 : 1) * (explosions + 1)) ** (count * (twice ? 2 : 1)) < 8000;

  test('the odds and the roller agree with it for every kind of handful', async () => {
    const property = fc.property(
      handfuls.filter(small),
      ({ count, sides, rerollOnce, explosions, twice, select, selected }) => {
        const formula = [
          `${count}d${sides}`,
          rerollOnce && 'reroll 1 once',
          explosions > 0 && `exploding at most ${explosions} times`,
          twice && `with ${twice}`,
          select && `${select} ${selected}`,
        ]
          .filter(Boolean)
          .join(' ');
        const plain = enumerate((roll) => {
          const face = (first = roll(1, sides)) => (rerollOnce && first === 1 ? roll(1, sides) : first);
          const burst = (left, shown = face()) => shown + (shown === sides && left > 0 ? burst(left - 1) : 0);
          const die = () =>
            twice
              ? Math[twice === 'advantage' ? 'max' : 'min'](burst(explosions), burst(explosions))
              : burst(explosions);
          const dice = Array.from({ length: count }, die).sort((a, b) => (select.endsWith('highest') ? b - a : a - b));
          return sum(select === '' ? dice : select.startsWith('keep') ? dice.slice(0, selected) : dice.slice(selected));
        });
        const { program, rule } = compileStandalone(formula);
        expect(chances(oddsOf(formula)), formula).toEqual(plain);
        expect(
          enumerate((roll) => play(program, rule, [], roll)[0]),
          formula,
        ).toEqual(plain);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 120 });
  });

  test.each([
    ['d%', (roll) => roll(1, 100)],
    ['D00', (roll) => roll(1, 100)],
    ['d66', (roll) => roll(1, 6) * 10 + roll(1, 6)],
    ['d666', (roll) => roll(1, 6) * 100 + roll(1, 6) * 10 + roll(1, 6)],
    ['3dF', (roll) => roll(-1, 1) + roll(-1, 1) + roll(-1, 1)],
    ['2dFkl1', (roll) => Math.min(roll(-1, 1), roll(-1, 1))],
    ['dF exploding on 0 to 1 at most 1 time', (roll, first = roll(-1, 1)) => first + (first >= 0 ? roll(-1, 1) : 0)],
    ['2D6 × 10', (roll) => (roll(1, 6) + roll(1, 6)) * 10],
    ['2d8x10', (roll) => (roll(1, 8) + roll(1, 8)) * 10],
    ['2d8 x 10', (roll) => (roll(1, 8) + roll(1, 8)) * 10],
    ['1d4−1', (roll) => roll(1, 4) - 1],
    ['1W6', (roll) => roll(1, 6)],
    ['d6 - d8', (roll) => roll(1, 6) - roll(1, 8)],
    ['d6!=3', (roll) => roll(1, 6) !== 3],
    ['d6r1', (roll) => roll(2, 6)],
    ['2d6 reroll 2 to 5', (roll) => [1, 6][roll(0, 1)] + [1, 6][roll(0, 1)]],
    ['4d6dl1', (roll, dice = [0, 0, 0, 0].map(() => roll(1, 6))) => sum(dice) - Math.min(...dice)],
    ['(d3)d4', (roll) => sum(Array.from({ length: roll(1, 3) }, () => roll(1, 4)))],
    ['d(2 * d3)', (roll) => roll(1, 2 * roll(1, 3))],
    ['repeat(3, d6 >= 5)', (roll) => sum([0, 0, 0].map(() => Number(roll(1, 6) >= 5)))],
    ['3d6cs>=5', (roll) => sum([0, 0, 0].map(() => Number(roll(1, 6) >= 5)))],
    ['3d4cs4 + 1', (roll) => sum([0, 0, 0].map(() => Number(roll(1, 4) === 4))) + 1],
    ['(d2)d4cf < 2 >= 1', (roll) => Array.from({ length: roll(1, 2) }, () => roll(1, 4)).includes(1)],
    ['2d(2 + 2)r1cs>(1 + 1)', (roll) => sum([0, 0].map(() => Number(roll(2, 4) > 2)))],
    ['2d(6)kh1', (roll) => Math.max(roll(1, 6), roll(1, 6))],
    ['d(6)!=3', (roll) => roll(1, 6) !== 3],
    ['d6rr1', (roll) => roll(2, 6)],
    ['repeat(3, d2 * 100)', (roll) => sum([0, 0, 0].map(() => roll(1, 2) * 100))],
    ['repeat(2, d3 / 2)', (roll) => (roll(1, 3) + roll(1, 3)) / 2],
  ])('%s', (formula, plain) => {
    expect(chances(oddsOf(formula))).toEqual(enumerate(plain));
  });
});

test.each([
  ['100d6', '350/1'],
  ['20d6kh10', '44795209791523325/914039610015744'],
])('the mean of %s is what Icepool gives', (formula, mean) => {
  expect(oddsOf(formula).mean).toBe(mean);
});

test.each([
  ['50d10kh10', 93.79724322879],
  ['10d10 exploding at most 4 times keep highest 5', 44.890485760797],
])('the mean of %s begins as Icepool gives it', (formula, mean) => {
  expect(decimal(oddsOf(formula).mean)).toBeCloseTo(mean, 10);
});

test('an endless explosion states what it leaves out, and claims no exact mean', () => {
  const odds = oddsOf('d6!');
  expect(chances(odds)).toMatchObject({ 5: '1/6', 7: '1/36', 13: '1/216' });
  expect(chances(odds)).not.toHaveProperty('6');
  expect(odds.leftOut).toBe(`1/${6 ** 12}`);
  expect(odds.mean).toBeUndefined();
});

test.each([
  ['d1!', /never stops/],
  ['d6 exploding on 1 to 6', /never stops/],
  ['d4 reroll 1 to 3 exploding', /never stops/],
  ['d6 reroll 1 to 6', /never settles/],
  ['d0', /cannot have 0 sides/],
  ['1001d6', /limit of 1000/],
  ['1000d1000', /more work/],
  ['(d4 - 2)d6', /asks for -1 dice/],
  ['(d4 / 2)d6', /must be whole/],
])('%s is refused', (formula, message) => {
  expect(() => oddsOf(formula)).toThrow(message);
});

test.each(['1d(2 * 3)!', 'd6!!'])('%s explodes', (formula) => {
  expect(oddsOf(formula).outcomes).toEqual(oddsOf('d6!').outcomes);
});

test('a seed repeats its rolls, and neighbouring seeds roll fairly from the first die', () => {
  const rolls = (seed, roll = seededDice(seed)) => [0, 0, 0, 0, 0].map(() => roll(1, 20, 'd20'));
  expect(rolls(7)).toEqual(rolls(7));
  const counts = Map.groupBy(
    Array.from({ length: 2000 }, (_, seed) => rolls(seed)[0]),
    (face) => face,
  );
  const chiSquared = sum([...counts.values()].map(({ length }) => (length - 100) ** 2 / 100));
  expect(counts.size).toBe(20);
  expect(chiSquared).toBeLessThan(43.8);
});

test('the outcomes of dice are listed only when they are finite and whole', () => {
  expect(diceOutcomes('d3 - 2')).toEqual([-1, 0, 1]);
  expect(['d6!', 'd6 / 2', 'd6 + terrain'].map(diceOutcomes)).toEqual([undefined, undefined, undefined]);
});

test('picking the best of many dice counts as work', () => {
  expect(roller('repeat(2, repeat(1000, 1000d1))')()).toBe(2_000_000);
  expect(roller('repeat(2, repeat(1000, 1000d1kh500))')).toThrow('more work than the limit');
});
