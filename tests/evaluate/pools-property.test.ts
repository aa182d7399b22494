import { expect, test } from 'vitest';
import { play } from '../../src/evaluate/play.ts';
import { Program } from '../../src/evaluate/program.ts';
import { asJson } from '../../src/evaluate/types/all.ts';
import { load } from '../../src/runtime.ts';
import { enumerate } from '../support/enumerate.ts';
import { pageOf, randomSteps } from '../support/list-formulas.ts';
import { chances, compilePages } from '../support/rules.ts';

const [first, runs] = [Number(process.env.FUZZ_SEED ?? 0), Number(process.env.FUZZ_RUNS ?? 80)];

/** The odds by every roll of the runner: nothing if it has too many, and an error if some roll fails. */
function plainly(program, n) {
  const rule = program.rule('r');
  let tries = 0;
  try {
    return enumerate((roll) => {
      if (++tries > 800) throw new RangeError('Too many rolls');
      return asJson(play(program, rule, [n], roll).at(-1), rule.steps.at(-1).type, program);
    });
  } catch (caught) {
    return caught instanceof RangeError ? undefined : caught;
  }
}

test('the odds of random rules over lists are those of every roll', { timeout: 1000 * runs }, () => {
  let compared = 0;
  for (let seed = first; seed < first + runs; seed++) {
    const [steps, n] = [randomSteps(seed), seed % 3];
    const { rulebook, ruleset, shown } = compilePages(pageOf(steps));
    const told = `seed ${seed}, n = ${n}: ${JSON.stringify(steps, null, 1)}`;
    expect(shown(rulebook.findings), told).toBe('');
    const program = new Program(ruleset.complete);
    const plain = plainly(program, n);
    const solve = () => chances(load(ruleset.complete).odds('r', { n }, 'result'));
    if (plain instanceof Error) {
      // The odds leave out the steps that the result does not read.
      const { place } = plain.problems[0];
      if (place.line === program.rule('r').steps.at(-1).formula.place.line) expect(solve, told).toThrow();
    } else if (plain) {
      expect(solve, told).not.toThrow();
      expect(solve(), told).toEqual(plain);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(runs / 2);
});
