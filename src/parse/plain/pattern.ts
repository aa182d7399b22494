import { isNumbers, type Key, type NumberKey } from './keys.ts';
import { highest, lowest, merged } from './runs.ts';

/** 1, 1–2 and 1–3 are ever better chances on one die, not the rows of a table. */
export function areChances(keys: readonly Key[]): boolean {
  const runs = keys.filter(isNumbers).map((key) => key.runs);
  const [lows, highs] = [new Set(runs.map(lowest)), new Set(runs.map(highest))];
  const isShared = (ends: Set<number>): boolean => ends.size === 1 && [...ends].every(Number.isFinite);
  return runs.length > 2 && isShared(lows) !== isShared(highs);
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
}

export function patternOf(keys: readonly Key[]): Pattern {
  const numbers = keys.filter(isNumbers);
  const isRange = ({ runs }: NumberKey): boolean => lowest(runs) < highest(runs);
  const runs = numbers.flatMap((key) => key.runs);
  const starts = new Set(runs.map(([low]) => low));
  const rangeStarts = new Set(runs.filter(([low, high]) => low < high).map(([low]) => low));
  const ends = [...new Set(runs.map(([, high]) => high))].filter(Number.isFinite);
  const follows = ends.filter((end) => starts.has(end + 1) || starts.has(nextInDigits(end))).length;
  const touches = runs.filter(([low, high]) => low < high && rangeStarts.has(high) && !starts.has(high + 1)).length;
  const covered = merged(runs);
  // In 1, 22, 3, 4 one typo breaks two steps of three, but the rest count the rows.
  const inPlace = runs.filter(([low], at) => low === at + 1).length;
  const countsRows = runs.length > 3 && runs.at(-1)?.[0] === runs.length;
  return {
    count: numbers.length,
    low: lowest(covered),
    high: highest(covered),
    ranges: numbers.filter(isRange).length,
    follows,
    touches,
    orderliness: Math.max((follows + touches) / Math.max(1, runs.length - 1), countsRows ? inPlace / runs.length : 0),
  };
}

/** On a d66, 21 follows 16. */
function nextInDigits(roll: number): number {
  if (!/^[1-6]{1,2}6$/.test(String(roll))) return NaN;
  return roll % 100 === 66 && roll > 100 ? roll + 45 : roll + 5;
}
