// Sets of whole numbers, as lists of intervals that rise and neither overlap nor touch.
import type { Interval } from './interval.ts';

export type WholeNumbers = readonly Interval<number>[];

/** The ends of an interval of whole numbers. An open one is infinite. */
export const lowOf = ({ min }: Interval<number>): number => min ?? -Infinity;
export const highOf = ({ max }: Interval<number>): number => max ?? Infinity;

/** The interval with these ends, of which an infinite one is left open. */
export function between(low: number, high: number): Interval<number> {
  return { min: low === -Infinity ? undefined : low, max: high === Infinity ? undefined : high };
}

export const lowest = ([first]: WholeNumbers): number => (first ? lowOf(first) : NaN);
export const highest = (numbers: WholeNumbers): number => (numbers.length > 0 ? highOf(numbers.at(-1) ?? {}) : NaN);
export const sizeOf = (numbers: WholeNumbers): number =>
  numbers.reduce((sum, interval) => sum + highOf(interval) - lowOf(interval) + 1, 0);

/** The numbers of any intervals, in any order. */
export function merged(intervals: readonly Interval<number>[]): WholeNumbers {
  const result: Interval<number>[] = [];
  for (const interval of intervals.toSorted((a, b) => lowOf(a) - lowOf(b) || 0)) {
    const [last, low, high] = [result.at(-1), lowOf(interval), highOf(interval)];
    if (!(low <= high)) continue;
    if (last === undefined || low > highOf(last) + 1) result.push(between(low, high));
    else if (high > highOf(last)) last.max = interval.max;
  }
  return result;
}

export function common(a: WholeNumbers, b: WholeNumbers): WholeNumbers {
  const result: Interval<number>[] = [];
  for (let [i, j] = [0, 0]; ;) {
    const [first, second] = [a[i], b[j]];
    if (first === undefined || second === undefined) return result;
    const [low, high] = [Math.max(lowOf(first), lowOf(second)), Math.min(highOf(first), highOf(second))];
    if (low <= high) result.push(between(low, high));
    if (highOf(first) < highOf(second)) i++;
    else j++;
  }
}

export function except(a: WholeNumbers, b: WholeNumbers): WholeNumbers {
  const starts = [-Infinity, ...b.map((interval) => highOf(interval) + 1)];
  const ends = [...b.map((interval) => lowOf(interval) - 1), Infinity];
  const holes = starts.flatMap((low, at) =>
    low === Infinity || ends[at] === -Infinity ? [] : between(low, ends[at] ?? low),
  );
  return common(a, holes);
}

export function meets(numbers: WholeNumbers, other: Interval<number>): boolean {
  return numbers.some((interval) => lowOf(interval) <= highOf(other) && highOf(interval) >= lowOf(other));
}

/** Whether no number is in two of the intervals, which may be in any order. */
export function areApart(intervals: readonly Interval<number>[]): boolean {
  const rising = intervals.toSorted((a, b) => lowOf(a) - lowOf(b) || 0);
  return rising.every((interval, at) => at === 0 || lowOf(interval) > highOf(rising[at - 1] ?? {}));
}
