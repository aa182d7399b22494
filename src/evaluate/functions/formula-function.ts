import type { Type } from '../../model/bundle.generated.ts';
import type { Value } from '../../model/value.ts';

/**
 * - `quantity`: a number. All of a call's share one unit, and so do the items of its `quantities`.
 * - `amount`: a quantity other than a percentage.
 * - `number`: one without a unit.
 * - `list`: any list or set. In a `bag`, repeats must not have been dropped.
 * - `quantities`, `truths`: a list of numbers, or of yeses and noes. `addends` is either.
 * - `anything`: any one value.
 */
export type Parameter =
  'quantity' | 'amount' | 'number' | 'list' | 'bag' | 'quantities' | 'truths' | 'addends' | 'anything';

/**
 * A function that formulas can call. The compiler checks calls against `takes`, and the evaluator runs `apply`. The
 * checker runs it too, on each value that the arguments can have.
 */
export interface FormulaFunction {
  name: string;
  /** What formulas call it, if not its name. Functions that share a word take different numbers of arguments. */
  word?: string;
  /** A sample call, for hints. */
  usage: string;
  takes: readonly Parameter[];
  /** It takes two arguments, and a call with more is worked pair by pair. */
  chains?: true;
  /**
   * The type of its result. `item` is what its first list holds, and `quantity` what its quantities share, or else a
   * plain number. By default it gives that.
   */
  gives?: (given: { item: Type; quantity: Type; args: Type[] }) => Type;
  /** It may give no value, and this says why. That is an error unless `otherwise` follows. */
  lacks?: string;
  /** It gives one or more of the items of its first list, which an explanation marks. */
  picks?: true;
  /** It depends on its arguments alone, and refuses those that have no answer with `fail`. */
  apply: (...args: never[]) => Value;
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
