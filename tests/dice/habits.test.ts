import { expect, test } from 'vitest';
import { compileStandalone } from '../../src/compile/standalone.ts';

function hintFor(formula) {
  try {
    compileStandalone(formula);
  } catch (caught) {
    return caught.problems[0].hint;
  }
}

test.each([
  ['/r 2d6 + 1', '2d6 + 1'],
  ['[[1d20+5]]', '1d20+5'],
  ['output 3d6 named "stat"', '3d6'],
  ['[highest 3 of 4d6]', '4d6 keep highest 3'],
  ['[explode d6]', 'd6!'],
  ['3d(d6>=5)', 'repeat(3, d6>=5)'],
  ['sum largest 3 4d6', '4d6 keep highest 3'],
  ['sum 3d6', '3d6'],
  ['6#d8', 'repeat(6, d8)'],
  ['4d6x', '4d6!'],
  ['d6xo', 'd6 exploding at most 1 time'],
  ['d10x>=9', 'd10 exploding on 5 to 6'],
  ['2d6r<3', '2d6 reroll 1 to 2'],
  ['4d6d1', '4d6dl1'],
  ['2d20min10', 'max(d20, 10)'],
  ['6d10t7', '6d10cs>=7'],
  ['d20 adv', 'd20 with advantage'],
  ['5d10cs', '5d10cs>=7'],
  ['5d10!cs>=7', 'repeat(5, floor((d10! + 3) / 10))'],
])('%s is answered with %s', (habit, ours) => {
  expect(hintFor(habit)).toContain(ours);
  expect(hintFor(ours)).toBeUndefined();
});

test.each([
  ['5d10>=7', /total.*5d10cs>=7/],
  ['d6!>5', /total.*exploding on/],
  ['2d20 with advantage', /adds up 2.*write d20 with advantage/],
  ['3d6 with disadvantage', /min\(3d6, 3d6\)/],
  ['1/2d6', /divides 1 by the roll of 2d6.*d6 \/ 2/],
])('how %s was read is stated', (formula, reading) => {
  expect(compileStandalone(formula).readings).toEqual([expect.stringMatching(reading)]);
});

test.each(['2d6 >= 7', 'd20 >= 11', '2d20kh1 >= 11', '5d10cs>=7', 'd20 with advantage', '12 / (2d6)'])(
  '%s leaves no doubt',
  (formula) => expect(compileStandalone(formula).readings).toEqual([]),
);
