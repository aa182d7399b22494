import { optionally } from '../../compile/attempt.ts';
import { handful } from '../../dice/handful.ts';
import type { DiceNode, DiceShape, Expression, FacesNode, RepeatNode } from '../../model/bundle.generated.ts';
import type { Interval } from '../../model/interval.ts';
import type { Rational } from '../../model/rational.ts';
import type { Algebra } from '../proof/algebra.ts';
import { productRange } from '../proof/range.ts';
import { always } from '../proof/statements.ts';
import { constant, constantIn, grainOf, minus, plus, rangeOf, scaled, type Sum } from '../proof/sum.ts';
import { List, type Member } from './list.ts';
import { number } from './possible.ts';
import { mayStop, needsWhole, quoted, same, type FormulaScope } from './scope.ts';

/** What a handful of dice can total. */
export function roll(node: DiceNode, count: Sum, sides: Sum, scope: FormulaScope): Sum {
  checkRollable(node, count, sides, scope);
  return totalOf(node.dice, keptOf(node.dice, count, scope.algebra), sides, scope.algebra);
}

/** The dice of a handful that are kept. */
export function faces(node: FacesNode, count: Sum, sides: Sum, scope: FormulaScope): List {
  const { algebra } = scope;
  checkRollable(node, count, sides, scope);
  const die = (): Member => ({ item: number(totalOf(node.dice, constant(1), sides, algebra)), holds: always });
  return new List(algebra, keptOf(node.dice, count, algebra), die);
}

function checkRollable(node: DiceNode | FacesNode, count: Sum, sides: Sum, scope: FormulaScope): void {
  const { algebra } = scope;
  const text = quoted(node, scope);
  needsCount(count, `the number of dice in ${text}`, node, scope);
  needsWhole(sides, `the number of sides in ${text}`, node, scope);
  const when = algebra.any([
    algebra.more(constant(1), sides),
    ...endlessSides(node.dice, sides).map((endless) => algebra.equal(sides, constant(endless))),
  ]);
  mayStop(node, scope, { when, codes: same('bad-dice', 'endless-dice'), promise: `${text} can always be rolled` });
}

function keptOf({ select }: DiceShape, count: Sum, algebra: Algebra): Sum {
  const selected = select ? algebra.smaller(count, constant(select.count)) : count;
  return select?.action === 'drop' ? minus(count, selected) : selected;
}

function totalOf(shape: DiceShape, count: Sum, sides: Sum, algebra: Algebra): Sum {
  const size = constantIn(sides);
  if (shape.kind === 'digits' && constantIn(count) === 1 && !shape.explode && typeof size === 'number') {
    const digit = (): Sum => algebra.unknown({ range: { min: 1, max: 6 }, grain: 1 });
    return Array.from(String(size), digit).reduce((tens, ones) => plus(scaled(tens, 10), ones));
  }
  return total(count, facesOf(shape, sides), 1, algebra);
}

/** What `repeat` can add up to, when each go gives `each`. */
export function repeated(node: RepeatNode, times: Sum, each: Sum, scope: FormulaScope): Sum {
  needsCount(times, `the number of repeats in ${quoted(node, scope)}`, node, scope);
  // The goes differ from each other, so only the fixed bounds of one carry over.
  const [low, high] = [rangeOf(each).min, rangeOf(each).max].map((end) => (end === undefined ? end : constant(end)));
  return total(times, { low, high }, grainOf(each), scope.algebra);
}

export function needsCount(count: Sum, what: string, node: Expression, scope: FormulaScope): void {
  needsWhole(count, what, node, scope);
  const when = scope.algebra.more(constant(0), count);
  mayStop(node, scope, { when, codes: same('bad-dice'), promise: `${what} is never below zero` });
}

/** A die never stops if it is so small that every face is rerolled or explodes. */
function endlessSides(shape: DiceShape, sides: Sum): number[] {
  if (!shape.reroll && !shape.explode) return [];
  const size = constantIn(sides);
  const named = Math.min(1000, Math.max(0, shape.reroll?.faces[1] ?? 0, shape.explode?.faces?.[1] ?? 0));
  const sizes = typeof size === 'number' ? [size] : Array.from({ length: named + 1 }, (_, at) => at + 1);
  return sizes.filter((small) => !optionally(() => handful(1, small, shape)));
}

interface Ends {
  low?: Sum;
  high?: Sum;
}

function facesOf({ kind, reroll, explode }: DiceShape, sides: Sum): Ends {
  const size = constantIn(sides);
  let low = kind === 'fudge' ? -1 : 1;
  // A d66 starts at 11, and a d666 at 111.
  if (kind === 'digits' && typeof size === 'number') low = size / 6;
  let high = kind === 'fudge' ? constant(1) : sides;
  if (reroll && !reroll.once) {
    const [[first, last], top] = [reroll.faces, constantIn(high)];
    if (first <= low && low <= last) low = last + 1;
    if (typeof top === 'number' && first <= top && top <= last) high = constant(first - 1);
  }
  if (!explode) return { low: constant(low), high };
  return {
    low: low < 0 ? undefined : constant(low),
    high: explode.times === undefined ? undefined : scaled(high, explode.times + 1),
  };
}

function total(count: Sum, { low, high }: Ends, grain: Rational | undefined, algebra: Algebra): Sum {
  const each: Interval = { min: low && rangeOf(low).min, max: high && rangeOf(high).max };
  return algebra.unknown({
    range: productRange(rangeOf(count), each),
    grain,
    facts: (self) =>
      algebra.all([
        ...(low ? [algebra.atLeast(self, algebra.product(count, low))] : []),
        ...(high ? [algebra.atLeast(algebra.product(count, high), self)] : []),
      ]),
  });
}
