// A small prover that knows nothing of rules. Numbers are sums of variables (sum.ts, algebra.ts), and statements about them
// are statements (statements.ts). A statement is split into cases (case.ts) until each is contradictory (eliminate.ts) or one is left.
import type { Interval } from '../../model/interval.ts';
import { add, approximate, compare, divide, floor, multiply, negate, subtract } from '../../model/rational.ts';
import { Case } from './case.ts';
import { never, type Statement, type Statements } from './statements.ts';
import { nearestZero, pointOf } from './range.ts';
import { alone, constant, scaled, type Variable } from './sum.ts';

/**
 * Looks for a case in which a statement holds. None is a proof that there is none. One that is found may still be
 * impossible, since the facts about a variable need not tell all; only the evaluator can confirm it.
 *
 * With `toTheEnd`, the case is narrowed until each variable has one value. That makes a witness of it, and proves by
 * trying every value what inequalities cannot.
 */
export function solve(statement: Statement, statements: Statements, toTheEnd: boolean): Case | undefined {
  if (statement === never) return undefined;
  const waiting: [parent: Case | undefined, statement: Statement][] = [[undefined, statement]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const branch = new Case(statements, next[0]);
    if (!branch.assume(next[1])) continue;
    const alternatives = branch.choices.shift() ?? (toTheEnd ? valuesToTry(branch, statements) : undefined);
    if (!alternatives) return branch;
    for (const alternative of alternatives.toReversed()) waiting.push([branch, alternative]);
  }
  return undefined;
}

/** Parts the values of the variable that has the fewest, those nearest to zero first. */
function valuesToTry({ ranges }: Case, statements: Statements): Statement[] | undefined {
  const sizeOf = ([{ grain = 1 }, { min, max }]: [Variable, Interval]): number =>
    min === undefined || max === undefined ? Infinity : approximate(divide(subtract(max, min), grain));
  const open = [...ranges].filter(([{ grain }, range]) => grain !== undefined && pointOf(range) === undefined);
  if (open.length === 0) return undefined;
  const [variable, { min, max }] = open.reduce((best, other) => (sizeOf(other) < sizeOf(best) ? other : best));
  const { grain = 1 } = variable;
  const self = alone(variable);
  const rises = compare(max ?? 1, 0) > 0;
  if (rises && compare(min ?? -1, 0) < 0) {
    return [statements.atLeast(self, constant(0)), statements.more(constant(0), self)];
  }

  const [size, far] = rises ? [self, max] : [scaled(self, -1), min === undefined ? min : negate(min)];
  const near = multiply(nearestZero({ min, max }), rises ? 1 : -1);
  const halfway = far === undefined ? multiply(add(near, grain), 8) : divide(add(near, far), 2);
  const middle = constant(multiply(floor(divide(halfway, grain)), grain));
  return [
    statements.atLeast(constant(near), size),
    statements.all([statements.more(size, constant(near)), statements.atLeast(middle, size)]),
    statements.more(size, middle),
  ];
}
