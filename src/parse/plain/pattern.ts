import type { Interval } from '../../model/interval.ts';
import { between, highest, highOf, lowest, lowOf, merged } from '../../model/whole-numbers.ts';
import { isNumbers, isRange, type Key } from './keys.ts';

/** 1, 1–2 and 1–3 are ever better chances on one die, not the rows of a table. */
export function areChances(keys: readonly Key[]): boolean {
  const intervals = keys.filter(isNumbers).map((key) => key.intervals);
  const [lows, highs] = [new Set(intervals.map(lowest)), new Set(intervals.map(highest))];
  const isShared = (ends: Set<number>): boolean => ends.size === 1 && [...ends].every(Number.isFinite);
  return intervals.length > 2 && isShared(lows) !== isShared(highs);
}

/** How far a list of keys behaves like the keys of one table. */
export interface Pattern {
  count: number;
  low: number;
  high: number;
  /** How many keys are more than one number. */
  ranges: number;
  /** Of the steps from one key to the next, how many go straight on, and how many share just an end. */
  follows: number;
  touches: number;
  /** The share of the steps that do either. */
  orderliness: number;
  /** Where it would start and end, if all its keys but one count the rows. */
  counted?: Interval<number>;
}

export function patternOf(keys: readonly Key[]): Pattern {
  const numbers = keys.filter(isNumbers);
  const intervals = numbers.flatMap((key) => key.intervals);
  const starts = new Set(intervals.map(lowOf));
  const ranges = intervals.filter((interval) => lowOf(interval) < highOf(interval));
  const rangeStarts = new Set(ranges.map(lowOf));
  const ends = [...new Set(intervals.map(highOf))].filter(Number.isFinite);
  const follows = ends.filter((end) => starts.has(end + 1) || starts.has(nextInDigits(end))).length;
  const touches = ranges.map(highOf).filter((high) => rangeStarts.has(high) && !starts.has(high + 1)).length;
  const covered = merged(intervals);
  // In 1, 22, 3, 4 one typo breaks two steps of three, but the rest count the rows.
  const shifts = intervals.map(({ min, max }, at) => (min === max ? (min ?? NaN) - at : NaN));
  const start = [0, 1, 2].find((first) => shifts.length > 3 && shifts.filter((shift) => shift !== first).length === 1);
  const isMistyped = start !== undefined && !shifts.includes(NaN) && (shifts.length > 5 || shifts.at(-1) === start);
  return {
    count: numbers.length,
    low: lowest(covered),
    high: highest(covered),
    ranges: numbers.filter(isRange).length,
    follows,
    touches,
    orderliness: isMistyped ? 1 : (follows + touches) / Math.max(1, intervals.length - 1),
    counted: isMistyped ? between(start, start + shifts.length - 1) : undefined,
  };
}

/** On a d66, 21 follows 16. */
function nextInDigits(roll: number): number {
  if (!/^[1-6]{1,2}6$/.test(String(roll))) return NaN;
  return roll % 100 === 66 && roll > 100 ? roll + 45 : roll + 5;
}
