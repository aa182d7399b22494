import { optionally } from '../../compile/attempt.ts';
import { compileStandalone } from '../../compile/standalone.ts';
import { Budget } from '../../dice/budget.ts';
import { oddsOfStep } from '../../evaluate/odds/step-odds.ts';
import type { TableDie } from './roll-ways.ts';

const mostWork = 2_000_000;
/** The browser adds ways up as plain numbers, which have to stay exact. */
const mostWays = 2n ** 48n;

/** Nothing for dice that cannot be counted exactly in small whole numbers. */
export function tableDie(formula: string): TableDie[] {
  const odds = optionally(() => {
    const { program, rule, step } = compileStandalone(formula);
    return oddsOfStep(program, rule, [], step, new Budget(mostWork));
  });
  if (odds?.leftOut !== 0 || odds.total > mostWays) return [];
  const stretches: TableDie['stretches'] = [];
  for (const { value, ways } of odds.outcomes) {
    if (typeof value !== 'number') return [];
    const last = stretches.at(-1);
    if (last?.[1] === value - 1 && last[2] === Number(ways)) last[1] = value;
    else stretches.push([value, value, Number(ways)]);
  }
  return [{ formula, stretches, total: Number(odds.total) }];
}
