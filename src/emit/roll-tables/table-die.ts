import { diceOdds } from '../../compile/standalone.ts';
import type { TableDie } from './roll-ways.ts';

/** The browser adds ways up as plain numbers, which have to stay exact. */
const mostWays = 2n ** 48n;

/** Nothing for dice that cannot be counted exactly in small whole numbers. */
export function tableDie(formula: string): TableDie[] {
  const odds = diceOdds(formula);
  if (!odds || odds.total > mostWays) return [];
  const stretches: TableDie['stretches'] = [];
  for (const { value, ways } of odds.outcomes) {
    const last = stretches.at(-1);
    if (last?.[1] === value - 1 && last[2] === Number(ways)) last[1] = value;
    else stretches.push([value, value, Number(ways)]);
  }
  return [{ formula, stretches, total: Number(odds.total) }];
}

/** One die with this many faces. Without the brackets, d66 and d666 would be read as digits. */
export function evenDie(faces: number): string {
  return faces === 66 || faces === 666 ? `d(${faces})` : `d${faces}`;
}
