// What a formula wants to know of pools, as one running value that each item changes.
import type { CellNode, Expression, OperationNode } from '../../../model/bundle.generated.ts';
import { argumentAt } from '../../../model/expression.ts';
import { multiply, type Rational } from '../../../model/rational.ts';
import { compareValues, equal, type Value } from '../../../model/value.ts';
import { operationOf } from '../../functions/all.ts';
import { asNumber } from '../../semantics.ts';
import type { Question } from '../solver.ts';
import { isFilter, poolsUnder, type Gate, type Part, type Pool, type Pools } from './pool.ts';
import { extreme, listing, summing, type Tally } from './tallies.ts';

export interface Reading {
  /** It is not wanted unless this holds. */
  gate?: Gate;
  terms: Term[];
  setting?: Part;
  tally: (setting: Value) => Tally;
  finish: (tally: Value) => Value;
  /** An operation that is still to be applied to the result. It may fail, so it stays where it was written. */
  around?: OperationNode;
  /** It tells every handful from every other. */
  isWhole?: true;
}

export interface Term {
  pool: Pool;
  /** What one item adds to the tally. */
  worth: (item: Value, setting: Value) => Value;
}

const itself = (value: Value): Value => value;

/** A node as a reading, if it is a total of a rolled list, or such a list itself. */
export function readingOf(part: Part, pools: Pools, question: Question): Reading | undefined {
  const term = addendOf(part, 1, pools);
  const reading = term ? sumOf([term]) : (totalOf(part, pools) ?? listOf(part, pools, question));
  return reading?.terms.some(({ pool }) => pool.rolls) ? { ...reading, gate: part.gate } : undefined;
}

export function sumOf(terms: Term[]): Reading {
  return { terms, tally: () => summing, finish: itself };
}

/** A count or a sum, taken `factor` times. */
export function addendOf(part: Part, factor: Rational, pools: Pools): Term | undefined {
  const { node } = part;
  const worth = (item: Value): Value => multiply(asNumber(item), factor);
  if (node.kind === 'cell') {
    const pool = cellsOf(node, part, pools);
    return pool && { pool, worth };
  }
  if (node.kind !== 'operation' || (node.name !== 'count' && node.name !== 'sum')) return undefined;
  const pool = pools.of({ ...part, node: argumentAt(node, 0) });
  return { pool, worth: node.name === 'sum' ? worth : () => factor };
}

/** A column of several rows adds up their cells. */
function cellsOf(node: CellNode, part: Part, pools: Pools): Pool | undefined {
  if (node.combine !== 'sum') return undefined;
  const rows = pools.of({ ...part, node: argumentAt(node, 0) });
  const row: Expression = { kind: 'item', name: '', up: 0, span: node.span };
  return rows.rolls ? pools.each(part, rows, [{ ...part, node: { ...node, args: [row] } }]) : undefined;
}

function totalOf(part: Part, pools: Pools): Reading | undefined {
  const { node } = part;
  if (node.kind !== 'operation') return undefined;
  const arg = (position: number): Part => ({ ...part, node: argumentAt(node, position) });
  const search = (pool: Pool, finds: (item: Value, setting: Value) => boolean, ifFound: boolean): Reading => ({
    terms: [{ pool, worth: (item, setting) => (finds(item, setting) ? 1 : null) }],
    tally: () => ({ ...extreme('highest'), end: undefined }),
    finish: (found) => (found !== null) === ifFound,
  });
  switch (node.name) {
    case 'most':
    case 'least':
      return {
        terms: [{ pool: pools.of(arg(0)), worth: itself }],
        tally: () => extreme(node.name === 'most' ? 'highest' : 'lowest'),
        finish: (item) => (item === null ? [] : [item]),
        around: node,
      };
    case 'any':
      return search(pools.of(arg(0)), (item) => item === true, true);
    case 'all':
      return search(pools.of(arg(0)), (item) => item === false, false);
    case 'among':
    case 'notAmong':
      return { ...search(pools.of(arg(1)), equal, node.name === 'among'), setting: arg(0) };
    case 'sameItems': {
      const both = [pools.of(arg(0)), pools.of(arg(1))];
      const [extra, missing] = [both, both.toReversed()].map((from) => pools.sorting('without', part, from));
      if (!extra || !missing) return undefined;
      const reading = search(extra, () => true, false);
      return { ...reading, terms: [...reading.terms, { pool: missing, worth: () => 1 }] };
    }
    default:
      return undefined;
  }
}

/** A list is gathered in rising order, which must be its own wherever the order could be seen. */
function listOf(part: Part, pools: Pools, question: Question): Reading | undefined {
  const { node } = part;
  if (node.type?.kind !== 'list' || node.kind === 'name') return undefined;
  const pool = pools.of(part);
  const isBlind = (): boolean => question.isOrderBlind?.() === true;
  const gathered = (from: Pool): Term[] => [{ pool: from, worth: (item) => [item] }];
  if (node.kind === 'operation' && (node.name === 'highest' || node.name === 'lowest')) {
    const apply = operationOf(node);
    const finish = (list: Value): Value => apply(list, (list as Value[]).length);
    if (pool.kind !== 'given') return { terms: gathered(pool), tally: () => listing(), finish };
    // Out of order, the best so far are still all that has to be remembered.
    const tally = (count: Value): Tally => listing((list) => (apply(list, count) as Value[]).toSorted(compareValues));
    const [list, count] = node.args.map((arg) => ({ ...part, node: arg }));
    return list && { terms: gathered(pools.of(list)), setting: count, tally, finish };
  }
  if (!pool.rolls || !(isRising(pool) || isBlind())) return undefined;
  return { terms: gathered(pool), tally: () => listing(), finish: itself, isWhole: true };
}

function isRising(pool: Pool): boolean {
  const [first] = pool.from;
  if (pool.kind === 'choice') return pool.from.every(isRising);
  if (pool.kind === 'faces' || pool.kind === 'draw' || pool.kind === 'sets' || pool.kind === 'lowest') return true;
  const keepsOrder = pool.kind === 'without' || pool.kind === 'distinct' || (pool.kind === 'each' && isFilter(pool));
  return keepsOrder && first !== undefined && isRising(first);
}

export function poolsIn(readings: readonly Reading[]): Pool[] {
  return [...poolsUnder(readings.flatMap(({ terms }) => terms.map(({ pool }) => pool)))];
}

/** All that is worked out once for some readings, each after the conditions that it waits on. */
export function settingsIn(readings: readonly Reading[]): Part[] {
  const settings = new Set<Part>();
  function add(part: Part | undefined): void {
    if (!part) return;
    add(part.gate?.[0]);
    settings.add(part);
  }
  for (const part of poolsIn(readings).flatMap((pool) => pool.settings)) add(part);
  for (const part of readings.flatMap(({ gate, setting }) => [gate?.[0], setting])) add(part);
  return [...settings];
}
