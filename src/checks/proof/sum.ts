import type { Interval } from '../../model/interval.ts';
import { add, ceil, compare, divide, floor, fractionText, multiply, type Rational } from '../../model/rational.ts';
import { commonMeasure } from '../common-measure.ts';
import type { Statement } from './statements.ts';

/** A number that is not known: an input, a roll, or the result of something that a sum cannot express. */
export interface Variable {
  id: number;
  range: Interval;
  /** It is a whole multiple of this. Without one it can be any fraction. */
  grain?: Rational;
  /** What else holds of it, if the rule works it out at all. A proof asks only when it meets the variable. */
  facts?: () => Statement;
  /** It is the product of these. */
  factors?: [Sum, Sum];
  /** It is what a function gives. */
  application?: Application;
}

/** A function of some numbers, of which nothing can be said until each has one value. */
export interface Application {
  /** It tells one function from another. */
  name: string;
  args: readonly Sum[];
  /** Nothing where the function has no answer. */
  at: (values: Rational[]) => Rational | undefined;
}

export type Term = readonly [variable: Variable, times: Rational];

/** A constant plus multiples of variables, in the order of their ids. */
export interface Sum {
  constant: Rational;
  terms: readonly Term[];
}

/** The sum is above zero or, unless it is strict, at zero. */
export interface Inequality {
  sum: Sum;
  isStrict: boolean;
}

export type Bounds = (variable: Variable) => Interval;

export function constant(value: Rational): Sum {
  return { constant: value, terms: [] };
}

export function alone(variable: Variable): Sum {
  return { constant: 0, terms: [[variable, 1]] };
}

export function constantIn({ constant: value, terms }: Sum): Rational | undefined {
  return terms.length === 0 ? value : undefined;
}

export function plus(a: Sum, b: Sum): Sum {
  const terms: Term[] = [];
  let at = 0;
  for (const term of a.terms) {
    let other = b.terms[at];
    for (; other && other[0].id < term[0].id; other = b.terms[++at]) terms.push(other);
    const times = other?.[0] === term[0] ? add(term[1], (b.terms[at++] as Term)[1]) : term[1];
    if (times !== 0) terms.push([term[0], times]);
  }
  return { constant: add(a.constant, b.constant), terms: terms.concat(b.terms.slice(at)) };
}

export function scaled(sum: Sum, factor: Rational): Sum {
  if (factor === 1) return sum;
  const terms = factor === 0 ? [] : sum.terms.map(([variable, times]): Term => [variable, multiply(times, factor)]);
  return { constant: multiply(sum.constant, factor), terms };
}

export function minus(a: Sum, b: Sum): Sum {
  return plus(a, scaled(b, -1));
}

export function rangeOf(sum: Sum, bounds: Bounds = ({ range }) => range): Interval {
  let [min, max]: (Rational | undefined)[] = [sum.constant, sum.constant];
  for (const [variable, times] of sum.terms) {
    const range = bounds(variable);
    const [low, high] = compare(times, 0) > 0 ? [range.min, range.max] : [range.max, range.min];
    min = min === undefined || low === undefined ? undefined : add(min, multiply(low, times));
    max = max === undefined || high === undefined ? undefined : add(max, multiply(high, times));
  }
  return { min, max };
}

/** What all values of some sums are multiples of, if anything. It is 0 if they are all 0. */
export function grainOf(...sums: readonly Sum[]): Rational | undefined {
  let measure: Rational = 0;
  for (const sum of sums) {
    measure = commonMeasure(measure, sum.constant);
    for (const [{ grain }, times] of sum.terms) {
      if (grain === undefined) return undefined;
      measure = commonMeasure(measure, multiply(grain, times));
    }
  }
  return measure;
}

/** The same inequality in its one standard form. Among whole numbers, 2x > 3 is x - 2 >= 0. */
export function tightened({ sum, isStrict }: Inequality): Inequality {
  const [first] = sum.terms;
  if (!first) return { sum, isStrict };
  const grain = grainOf({ constant: 0, terms: sum.terms });
  if (grain === undefined) return { sum: scaled(sum, divide(1, commonMeasure(first[1], 0))), isStrict };
  const { constant: rest, terms } = scaled(sum, divide(1, grain));
  return { sum: { constant: isStrict ? add(ceil(rest), -1) : floor(rest), terms }, isStrict: false };
}

/** True or false if the bounds alone decide it. */
export function verdictOn({ sum, isStrict }: Inequality, bounds?: Bounds): boolean | undefined {
  const { min, max } = rangeOf(sum, bounds);
  const passes = (end: Rational): boolean => (isStrict ? compare(end, 0) > 0 : compare(end, 0) >= 0);
  if (min !== undefined && passes(min)) return true;
  return max !== undefined && !passes(max) ? false : undefined;
}

export function termsText({ terms }: Sum): string {
  return terms.map(([{ id }, times]) => `${fractionText(times)}*${id}`).join(' ');
}

export function sumText(sum: Sum): string {
  return `${termsText(sum)} ${fractionText(sum.constant)}`;
}
