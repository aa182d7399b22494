import type { Rational } from '../../model/rational.ts';

/**
 * A function that formulas can call. The compiler checks calls against `takes`, and the evaluator runs `apply`. The
 * checker runs it too, on each value that the arguments can have.
 */
export interface FormulaFunction {
  name: string;
  /** A sample call, for hints. */
  usage: string;
  /**
   * Quantities are numbers that all share one unit, which the result has too; amounts are quantities other than
   * percentages. A function that takes neither gives a plain number, and a `number` is one without a unit.
   */
  takes: readonly ('quantity' | 'amount' | 'number' | 'list')[];
  /** It takes two arguments, and a call with more is worked pair by pair. */
  chains?: true;
  /** It depends on its arguments alone, and refuses those that have no answer with `fail`. */
  apply: (...args: never[]) => Rational;
  /** For arguments with too many values to try. The checker takes it on trust, so a test holds `apply` to it. */
  guarantee?: Guarantee;
}

/** That a function has an answer, and what the answer is like. */
export interface Guarantee {
  /** It may refuse a call in which some number is below this. Without it, it refuses none. */
  from?: number;
  min?: number;
  max?: number;
  whole?: true;
}
