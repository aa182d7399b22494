import { RuleError } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import { oddsOfStep } from '../evaluate/odds/step-odds.ts';
import type { Case, Cases, FilledCase, FilledSide } from './cases.ts';
import type { Shift } from './report.ts';
import { isLarger, measure, type Answer, type Measured } from './shift.ts';

/** Work is counted as the odds count it, so that a search ends at the same case on every machine. */
export const searchLimits: SearchLimits = { cases: 5000, work: 6_000_000 };

export interface SearchLimits {
  cases: number;
  work: number;
  /** For the first case. That is what a player sees, so by default it gets all that a calculator would give it. */
  firstWork?: number;
}

/** A case in which the result moves. */
export interface Found {
  given: Case;
  inputs: Shift['inputs'];
  measured: Measured;
}

/** Works each case out once on both sides, within the limits, and keeps the largest shift. */
export class Trials {
  /** The shift in the case that the trials start from. */
  readonly first: Found | undefined;
  best: Found | undefined;
  /** How many cases both sides could answer. */
  answered = 0;
  /** Whether a limit was reached. No case is tried after that. */
  exhausted = false;
  readonly #cases: Cases;
  readonly #budget: Budget;
  readonly #mostCases: number;
  readonly #tried = new Map<string, Found | undefined>();

  constructor(cases: Cases, start: Case, limits: SearchLimits) {
    this.#cases = cases;
    this.#budget = new Budget(limits.work);
    this.#mostCases = limits.cases;
    this.first = this.try(start, new Budget(limits.firstWork));
  }

  try(given: Case, budget = this.#budget): Found | undefined {
    const filled = this.exhausted ? undefined : this.#cases.filled(given);
    if (!filled) return undefined;
    const key = JSON.stringify(filled.inputs);
    if (this.#tried.has(key)) return this.#tried.get(key);

    this.exhausted = this.#tried.size >= this.#mostCases;
    const measured = this.exhausted ? undefined : this.#measure(filled, budget);
    const found = measured && { given, inputs: filled.inputs, measured };
    this.#tried.set(key, found);
    if (found && isLarger(found.measured, this.best?.measured)) this.best = found;
    return found;
  }

  #measure({ before, after }: FilledCase, budget: Budget): Measured | undefined {
    try {
      const [was, now] = [answerOf(before, budget), answerOf(after, budget)];
      this.answered++;
      return measure(was, now);
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      // Any other failure is a case that one side does not allow.
      this.exhausted ||= caught.problems.some(({ code }) => code === 'too-much-work');
      return undefined;
    }
  }
}

function answerOf({ program, rule, step, fields }: FilledSide, budget: Budget): Answer {
  const inputs = fields.map(({ value }) => value ?? null);
  return { program, rule, step, odds: oddsOfStep(program, rule, inputs, step, budget) };
}
