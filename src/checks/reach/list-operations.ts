import type { OperationNode } from '../../model/bundle.generated.ts';
import { argumentAt } from '../../model/expression.ts';
import { add, divide, subtract } from '../../model/rational.ts';
import type { Algebra } from '../proof/algebra.ts';
import { productRange } from '../proof/range.ts';
import { always, type Statement } from '../proof/statements.ts';
import { constant, grainOf, minus, plus, rangeOf, sumText, type Sum } from '../proof/sum.ts';
import { isBetween } from './inputs.ts';
import { joined, List, listOf, written, type Member } from './list.ts';
import { equality } from './operations.ts';
import { membersOf, number, record, statementOf, sumOf, truth, type Possible } from './possible.ts';
import { mayStop, needsWhole, quoted, same, type FormulaScope } from './scope.ts';

const [zero, one] = [constant(0), constant(1)];

/** What an operation on lists or records can give. Nothing if it is some other operation. */
export function listOperation(
  node: OperationNode,
  args: readonly Possible[],
  scope: FormulaScope,
): Possible | undefined {
  const { algebra } = scope;
  const list = (position: number): List => listOf(args[position], algebra);
  const whole = (position: number): Sum => {
    const sum = sumOf(args[position]);
    needsWhole(sum, quoted(argumentAt(node, position), scope), node, scope);
    return sum;
  };
  switch (node.name) {
    case 'record':
      return record(args);
    case 'changed': {
      const [before, position, value] = args;
      return before?.kind === 'record' && value
        ? record(before.fields.with(sumOf(position).constant as number, value))
        : before;
    }
    case 'items':
      return written(args, algebra).possible;
    case 'span':
      return span(whole(0), whole(1), algebra).possible;
    case 'join':
      return joined(list(0), list(1), algebra).possible;
    case 'without':
      return without(list(0), list(1), algebra).possible;
    case 'highest':
    case 'lowest': {
      const [from, count] = [list(0), whole(1)];
      const promise = `${quoted(argumentAt(node, 1), scope)} is never below zero`;
      mayStop(node, scope, { when: algebra.more(zero, count), codes: same('out-of-range'), promise });
      const way = `${node.name} ${sumText(count)}`;
      return from.derived(way, [], () => partOf(from, algebra.smaller(from.length, count), algebra)).possible;
    }
    case 'ranked': {
      const from = list(0);
      const when = algebra.not(algebra.equal(from.length, list(1).length));
      mayStop(node, scope, {
        when,
        codes: same('out-of-range'),
        promise: `${quoted(node, scope)} has a number for each item`,
      });
      return partOf(from, from.length, algebra).possible;
    }
    case 'distinct':
      return distinct(list(0), algebra).possible;
    case 'sets':
      return sets(list(0), algebra).possible;
    case 'pairs':
      return pairs(list(0), list(1), algebra).possible;
    case 'count':
      return number(list(0).length);
    case 'sum':
      return number(sumOfList(list(0), algebra));
    case 'any':
      return truth(algebra.atLeast(yesesIn(list(0), algebra), one));
    case 'all': {
      const from = list(0);
      return truth(algebra.atLeast(yesesIn(from, algebra), from.length));
    }
    case 'least':
    case 'most': {
      const from = list(0);
      return lacking(number(from.ends()[node.name === 'most' ? 1 : 0]), from.hasAny, node, scope);
    }
    case 'first':
    case 'item': {
      const [from, place] = [list(0), node.name === 'item' ? whole(1) : one];
      return lacking(from.some(), isBetween(place, one, from.length, algebra), node, scope);
    }
    default:
      return args.some(({ kind }) => kind === 'list') ? comparison(node, args, algebra) : undefined;
  }
}

function comparison(
  { name }: OperationNode,
  [left, right]: readonly Possible[],
  algebra: Algebra,
): Possible | undefined {
  if (name === 'sameItems') {
    const [a, b] = [listOf(left, algebra), listOf(right, algebra)];
    return truth(
      algebra.all([algebra.equal(a.length, b.length), algebra.any([algebra.not(a.hasAny), algebra.toss()])]),
    );
  }
  if (!left || (name !== 'among' && name !== 'notAmong')) return undefined;
  const list = listOf(right, algebra);
  const isSought = (item: Possible): Statement => equality([left, item], algebra);
  const found = list.known.items
    ? algebra.any(list.known.items.map(isSought))
    : algebra.atLeast(passing(list, isSought, algebra), one);
  return truth(name === 'among' ? found : algebra.not(found));
}

function lacking(value: Possible, exists: Statement, node: OperationNode, scope: FormulaScope): Possible {
  if (node.optional) return { ...value, exists };
  const promise = `${quoted(node, scope)} always has a value`;
  mayStop(node, scope, { when: scope.algebra.not(exists), codes: same('no-value'), promise });
  return value;
}

/** A whole number between two others, of which more may be known. */
function countBetween(low: Sum, high: Sum, algebra: Algebra, more: (self: Sum) => Statement = () => always): Sum {
  const facts = (self: Sum): Statement => algebra.all([isBetween(self, low, high, algebra), more(self)]);
  return algebra.unknown({ range: { min: rangeOf(low).min, max: rangeOf(high).max }, grain: 1, facts });
}

/** How many items pass a test. If any does there is one that does, and unless all do there is one that does not. */
export function passing(list: List, test: (item: Possible) => Statement, algebra: Algebra): Sum {
  function someItem(passes: boolean): Statement {
    const { item, holds } = list.member();
    return algebra.all([holds, passes ? test(item) : algebra.not(test(item))]);
  }
  return countBetween(zero, list.length, algebra, (self) =>
    algebra.all([
      algebra.any([algebra.atLeast(zero, self), someItem(true)]),
      algebra.any([algebra.atLeast(self, list.length), someItem(false)]),
    ]),
  );
}

function yesesIn(list: List, algebra: Algebra): Sum {
  return list.derived('yeses', [], list.known.yeses ?? (() => passing(list, statementOf, algebra)));
}

export function sumOfList(list: List, algebra: Algebra): Sum {
  return list.derived('sum', [], () => {
    if (list.member().item.kind === 'truth') return yesesIn(list, algebra);
    if (list.known.items) return list.known.items.map(sumOf).reduce(plus, zero);
    const { length, hasAny } = list;
    const [least, most] = list.ends();
    const within = (self: Sum): Statement =>
      isBetween(self, algebra.product(length, least), algebra.product(length, most), algebra);
    return algebra.unknown({
      range: productRange(rangeOf(length), rangeOf(most)),
      grain: grainOf(most),
      facts: (self) => algebra.either(hasAny, within(self), algebra.equal(self, zero)),
    });
  });
}

function partOf(from: List, length: Sum, algebra: Algebra): List {
  return new List(algebra, length, () => from.member(), { partOf: from });
}

function span(from: Sum, to: Sum, algebra: Algebra): List {
  function pick(): Member {
    const item = algebra.unknown({ range: { min: rangeOf(from).min, max: rangeOf(to).max }, grain: 1 });
    return { item: number(item), holds: isBetween(item, from, to, algebra) };
  }
  return new List(algebra, algebra.larger(zero, plus(minus(to, from), one)), pick);
}

function without(from: List, gone: List, algebra: Algebra): List {
  const isPart = (list: List | undefined): boolean =>
    list !== undefined && (list === from || isPart(list.known.partOf));
  const fewest = algebra.larger(zero, minus(from.length, gone.length));
  return from.derived('without', [gone], () =>
    partOf(from, isPart(gone) ? fewest : countBetween(fewest, from.length, algebra), algebra),
  );
}

function distinct(from: List, algebra: Algebra): List {
  return from.derived('distinct', [], () => {
    const most = algebra.smaller(from.length, valuesOf(from.member().item) ?? from.length);
    return partOf(from, countBetween(algebra.smaller(from.length, one), most, algebra), algebra);
  });
}

/** How many different values an item can have, if that is known. */
function valuesOf(item: Possible): Sum | undefined {
  if (item.kind === 'members') {
    return item.isOpen || item.isSeveral ? undefined : constant(membersOf(item).candidates.length);
  }
  if (item.kind !== 'number') return undefined;
  const [{ min, max }, grain] = [rangeOf(item.sum), grainOf(item.sum)];
  if (min === undefined || max === undefined || grain === undefined || grain === 0) return undefined;
  return constant(add(divide(subtract(max, min), grain), 1));
}

function sets(from: List, algebra: Algebra): List {
  const { length } = distinct(from, algebra);
  function pick(): Member {
    const { item, holds } = from.member();
    const size = algebra.unknown({ range: { min: 1, max: rangeOf(from.length).max }, grain: 1 });
    // Each other set has an item at least.
    const fits = algebra.atLeast(plus(from.length, one), plus(size, length));
    return { item: record([item, number(size)]), holds: algebra.all([holds, fits]) };
  }
  return from.derived('sets', [], () => new List(algebra, length, pick));
}

function pairs(a: List, b: List, algebra: Algebra): List {
  function pick(): Member {
    const both = [a.member(), b.member()];
    return { item: record(both.map(({ item }) => item)), holds: algebra.all(both.map(({ holds }) => holds)) };
  }
  return a.derived('pairs', [b], () => new List(algebra, algebra.smaller(a.length, b.length), pick));
}
