// Which cases to try. `cases.ts` knows what the inputs allow, and `trials.ts` works a case out and keeps the count.
import { seededDice } from '../dice/source.ts';
import type { Case, Cases } from './cases.ts';
import type { Effect, Shift } from './report.ts';
import { isLarger } from './shift.ts';
import { searchLimits, Trials, type Found } from './trials.ts';

type Result = Pick<Effect, 'atDefaults' | 'largest' | 'cases' | 'complete'>;

/** More than the limit, since a count that takes each input by itself includes cases that repeat or do not fit. */
const mostToList = 2 * searchLimits.cases;
const samples = searchLimits.cases / 5;

/** Looks for the inputs at which one result moves most: all of them where they are few, else by climbing from samples. */
export function search(cases: Cases, limits = searchLimits): Result {
  const start = cases.mended({});
  const trials = new Trials(cases, start, limits);
  // Climbing first leaves a good answer even if a limit ends the rest early.
  climb(cases, trials, start);

  const count = cases.varied.reduce((product, name) => product * cases.candidates(name, start).values.length, 1);
  let triedAll = false;
  if (count <= mostToList) triedAll = tryEvery(cases, trials, {}, cases.varied);
  else trySamples(cases, trials);

  return {
    atDefaults: trials.first && shiftOf(trials.first, cases),
    largest: trials.best && shiftOf(trials.best, cases),
    cases: trials.answered,
    complete: triedAll && !trials.exhausted,
  };
}

/** Changes one input at a time for as long as that makes the shift larger. */
function climb(cases: Cases, trials: Trials, start: Case): void {
  let here = start;
  let height = trials.try(start)?.measured;
  let isRising = true;
  while (isRising && !trials.exhausted) {
    isRising = false;
    for (const name of cases.varied) {
      const from = here;
      for (const value of cases.candidates(name, from).values) {
        const given = cases.mended({ ...from, [name]: value });
        const measured = trials.try(given)?.measured;
        if (!measured || !isLarger(measured, height)) continue;
        here = given;
        height = measured;
        isRising = true;
      }
    }
  }
}

/** Tries each candidate for each of the open inputs, and says whether those were all that they allow. */
function tryEvery(cases: Cases, trials: Trials, given: Case, [name, ...open]: readonly string[]): boolean {
  if (name === undefined) {
    // An input that does not matter to the result still needs a value.
    const others = Object.entries(cases.mended(given)).filter(([other]) => !cases.varied.includes(other));
    trials.try({ ...given, ...Object.fromEntries(others) });
    return true;
  }
  const { values, all } = cases.candidates(name, given);
  let triedAll = all;
  for (const value of values) {
    if (trials.exhausted) return false;
    if (!tryEvery(cases, trials, { ...given, [name]: value }, open)) triedAll = false;
  }
  return triedAll;
}

/** Tries cases at random, and climbs from each that beats the best so far. */
function trySamples(cases: Cases, trials: Trials): void {
  const dice = seededDice(1);
  for (let turn = 0; turn < samples && !trials.exhausted; turn++) {
    let given: Case = {};
    for (const name of cases.varied) {
      const { values } = cases.candidates(name, given);
      given = { ...given, [name]: values[dice(0, Math.max(0, values.length - 1), '')] };
    }
    const { best } = trials;
    trials.try(cases.mended(given));
    if (trials.best && trials.best !== best) climb(cases, trials, trials.best.given);
  }
}

function shiftOf({ given, inputs, measured: { measure, outcome, before, after } }: Found, cases: Cases): Shift {
  const marked = inputs.map((input) => ({ ...input, isDefault: cases.defaultText(input.name, given) === input.value }));
  return { inputs: marked, measure, outcome, before, after };
}
