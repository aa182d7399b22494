// Arithmetic on the intervals that variables lie in. Their ends are always `min` and `max`.
import type { Interval } from '../../model/interval.ts';
import {
  approximate,
  ceil,
  compare,
  divide,
  floor,
  larger,
  multiply,
  partsOf,
  smaller,
  type Rational,
} from '../../model/rational.ts';

type End = Rational | undefined;

export function isEmpty({ min, max }: Interval): boolean {
  return min !== undefined && max !== undefined && compare(min, max) > 0;
}

/** The one number in a range, if it holds just one. */
export function pointOf({ min, max }: Interval): Rational | undefined {
  return min !== undefined && max !== undefined && compare(min, max) === 0 ? min : undefined;
}

export function nearestZero({ min, max }: Interval): Rational {
  return larger(min ?? smaller(0, max ?? 0), smaller(0, max ?? 0));
}

export function intersection(a: Interval, b: Interval): Interval {
  const either = (x: End, y: End, pick: typeof larger): End =>
    x === undefined || y === undefined ? (x ?? y) : pick(x, y);
  return { min: either(a.min, b.min, larger), max: either(a.max, b.max, smaller) };
}

export function hull(a: Interval, b: Interval): Interval {
  const both = (x: End, y: End, pick: typeof larger): End =>
    x === undefined || y === undefined ? undefined : pick(x, y);
  return { min: both(a.min, b.min, smaller), max: both(a.max, b.max, larger) };
}

function scaledRange({ min, max }: Interval, factor: Rational): Interval {
  if (factor === 0) return { min: 0, max: 0 };
  const [low, high] = [min, max].map((end) => (end === undefined ? undefined : multiply(end, factor)));
  return compare(factor, 0) > 0 ? { min: low, max: high } : { min: high, max: low };
}

export function productRange(a: Interval, b: Interval): Interval {
  const [canFall, canRise] = [compare(b.min ?? -1, 0) < 0, compare(b.max ?? 1, 0) > 0];
  const { min, max } = [a.min ?? a.max ?? 0, a.max ?? a.min ?? 0].map((end) => scaledRange(b, end)).reduce(hull);
  const [isOpenBelow, isOpenAbove] = [a.min === undefined, a.max === undefined];
  return {
    min: (isOpenAbove && canFall) || (isOpenBelow && canRise) ? undefined : min,
    max: (isOpenAbove && canRise) || (isOpenBelow && canFall) ? undefined : max,
  };
}

export function quotientRange(a: Interval, { min, max }: Interval): Interval {
  if (compare(min ?? -1, 0) <= 0 && compare(max ?? 1, 0) >= 0) return {};
  return productRange(a, { min: max === undefined ? 0 : divide(1, max), max: min === undefined ? 0 : divide(1, min) });
}

/** Narrowed to the multiples of a grain. An end too large to be of use is dropped, lest it be squared again. */
export function onGrain({ min, max }: Interval, grain: Rational | undefined): Interval {
  const snapped = (end: End, round: typeof floor): End => {
    if (end === undefined || isUnwieldy(end)) return undefined;
    return grain === undefined ? end : multiply(round(divide(end, grain)), grain);
  };
  return { min: snapped(min, ceil), max: snapped(max, floor) };
}

export function isUnwieldy(value: Rational): boolean {
  return typeof value !== 'number' && (Math.abs(approximate(value)) > 1e40 || partsOf(value)[1] > 10n ** 40n);
}
