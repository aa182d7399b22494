/* The arithmetic of a roll table. The browser imports this too, so keep it free of libraries. */
import type { Interval } from '../../model/interval.ts';
import { highOf, lowOf, merged } from '../../model/whole-numbers.ts';

/** Dice with their exact odds. */
export interface TableDie {
  formula: string;
  /** Rising. Each number in a stretch can be rolled in that many ways. */
  stretches: [low: number, high: number, ways: number][];
  total: number;
}

/** The die with only those of its ways in which the roll plus the modifier lands in one of the intervals. */
export function within(die: TableDie, intervals: readonly Interval<number>[], modifier = 0): TableDie {
  const stretches = merged(intervals).flatMap((interval) =>
    die.stretches.flatMap(([from, to, ways]): TableDie['stretches'] => {
      const [low, high] = [Math.max(from, lowOf(interval) - modifier), Math.min(to, highOf(interval) - modifier)];
      return low <= high ? [[low, high, ways]] : [];
    }),
  );
  return { ...die, stretches, total: stretches.reduce((sum, [low, high, ways]) => sum + (high - low + 1) * ways, 0) };
}

export function waysToRoll(die: TableDie, intervals: readonly Interval<number>[], modifier = 0): number {
  return within(die, intervals, modifier).total;
}

/** What the die shows in one of its ways, which are counted from 0. */
export function rollAt({ stretches }: TableDie, way: number): number {
  let left = way;
  for (const [low, high, ways] of stretches) {
    const size = (high - low + 1) * ways;
    if (left < size) return low + Math.floor(left / ways);
    left -= size;
  }
  throw new RangeError(`The die has no way ${way}.`);
}

/** Short enough to stand beside a key. Only the impossible shows as 0%, and only the certain as 100%. */
export function chanceText(ways: number, total: number): string {
  const percent = Number(((100 * ways) / total).toFixed(1));
  if (percent === 0 && ways > 0) return '<0.1%';
  return percent === 100 && ways < total ? '>99.9%' : `${percent}%`;
}
