// Pools once their settings are known: where items come from, and what becomes of them.
import { known } from '../../../diagnostics/rule-error.ts';
import { weightsOf } from '../../../dice/odds.ts';
import type { DrawNode, FacesNode, OperationNode } from '../../../model/bundle.generated.ts';
import { identity, type Identity, type Value } from '../../../model/value.ts';
import { deckFor, rowOdds } from '../lists.ts';
import { operationOf } from '../../functions/all.ts';
import { remembered } from '../../remembered.ts';
import { blame, handfulOf } from '../../semantics.ts';
import { certain, followed, fromWeights, type Distribution } from '../distribution.ts';
import type { Question } from '../solver.ts';
import { isFilter, startNeededBy, type End, type Part, type Pool } from './pool.ts';

/** So many items with the same odds. Those that are dealt are not put back, and each of their ways is one card. */
export interface Batch {
  count: number;
  odds: Distribution;
  isDealt?: boolean;
}

export interface Source {
  batches: Batch[];
  /** The first shows its items as they come, and each later one changes an earlier. */
  views: View[];
}

/** What a comprehension makes of one item. Null is an item that it leaves out. */
export type Change = (item: Value) => Distribution;

/** The items of one source, each by itself. */
export interface View {
  kind: 'view';
  source: Source;
  after?: readonly [View, Change];
  size?: number;
}

/** Items that are counted face by face. `start` is the end from which that has to be done. */
export type Stream = { size?: number; start?: End } & (
  | { kind: 'views'; views: View[] }
  | { kind: 'join' | 'without' | 'distinct'; from: Stream[] }
  | { kind: 'filter'; from: Stream[]; change: Change }
  | { kind: 'take'; from: Stream[]; end: End; count: number }
);

/** What sorting leaves: the items of a stream, its sets, or the pairs of two. Each then goes through some changes. */
export interface Sorted {
  kind: 'items' | 'sets' | 'pairs';
  from: Stream[];
  changes: Change[];
}

export type Flow = View | Sorted;

export interface Surroundings extends Question {
  settingOf: (part: Part) => Value;
  /** The odds of a body, for an item if it takes one. */
  solve: (body: Part, ...item: Value[]) => Distribution;
}

/** Gives the flows that make up a pool. A pool that is read twice has the same ones both times. */
export function flowFinder(around: Surroundings): (pool: Pool) => Flow[] {
  const found = new Map<Pool, Flow[]>();
  const flowsOf = (pool: Pool): Flow[] =>
    remembered(found, pool, () => {
      try {
        return flowsIn(pool, flowsOf, around);
      } catch (caught) {
        throw blame(caught, pool.node, { program: around.program, formula: pool.formula });
      }
    });
  return flowsOf;
}

function flowsIn(pool: Pool, flowsOf: (pool: Pool) => Flow[], around: Surroundings): Flow[] {
  const { kind, node } = pool;
  const settings = pool.settings.map(around.settingOf);
  const [setting = null, second = null] = settings;
  const streams = (): Stream[] => pool.from.map((from) => streamOf(flowsOf(from)));
  switch (kind) {
    case 'given':
      return [sourceOf(batchesIn(setting as Value[]))];
    case 'items':
      return [sourceOf(pool.bodies.map((body) => ({ count: 1, odds: around.solve(body) })))];
    case 'faces': {
      const dice = handfulOf(node as FacesNode, setting, second);
      const odds = fromWeights(weightsOf({ ...dice, count: 1, kept: 1 }, around.budget));
      const all = sourceOf([{ count: dice.count, odds }]);
      return [
        dice.shape.select ? itemsOf(taken(streamOf([all]), dice.keepsHighest ? 'highest' : 'lowest', dice.kept)) : all,
      ];
    }
    case 'draw': {
      const { deck, wanted } = deckFor(node as DrawNode, settings, around);
      const isDealt = !(node as DrawNode).back;
      const weights = isDealt && deck.losesRows ? deck.weights.map((weight) => BigInt(weight > 0n)) : deck.weights;
      return [sourceOf([{ count: wanted, odds: rowOdds(weights), isDealt }])];
    }
    case 'choice':
      return flowsOf(known(pool.from[setting ? 0 : 1]));
    case 'join':
      return pool.from.flatMap(flowsOf);
    case 'each': {
      const change = changeOf(pool, around);
      return pool.from.flatMap(flowsOf).map((flow) => changed(flow, change, pool));
    }
    case 'highest':
    case 'lowest':
      // For its complaint about a count that is no count.
      operationOf(node as OperationNode)([], setting);
      return [itemsOf({ ...taken(known(streams()[0]), kind, setting as number), start: startNeededBy(pool) })];
    case 'distinct':
    case 'without':
      return [itemsOf({ kind, from: streams() })];
    case 'sets':
    case 'pairs':
      return [{ kind, from: streams(), changes: [] }];
  }
}

function batchesIn(items: readonly Value[]): Batch[] {
  return [...Map.groupBy(items, identity).values()].map((alike) => ({
    count: alike.length,
    odds: certain(known(alike[0])),
  }));
}

function sourceOf(batches: Batch[]): View {
  const source: Source = { batches: batches.filter(({ count }) => count > 0), views: [] };
  const view: View = { kind: 'view', source, size: sizeOf(batches.map(({ count }) => ({ size: count }))) };
  source.views.push(view);
  return view;
}

function sizeOf(parts: readonly { size?: number }[]): number | undefined {
  return parts.every(({ size }) => size !== undefined) ? parts.reduce((sum, { size = 0 }) => sum + size, 0) : undefined;
}

export function itemsOf(stream: Stream): Sorted {
  return { kind: 'items', from: [stream], changes: [] };
}

export function taken(stream: Stream, end: End, count: number): Stream {
  const { size } = stream;
  if (size !== undefined && size <= count) return stream;
  return { kind: 'take', from: [stream], end, count, size: size === undefined ? size : count };
}

/** Flows that are loose or merely sorted, as one stream. */
export function streamOf(flows: readonly Flow[]): Stream {
  const views = flows.filter((flow) => flow.kind === 'view');
  const from = flows.flatMap((flow) => (flow.kind === 'view' ? [] : flow.from));
  if (views.length > 0) from.push({ kind: 'views', views, size: sizeOf(views) });
  return from.length === 1 ? known(from[0]) : { kind: 'join', from, size: sizeOf(from) };
}

function changeOf({ bodies: [value, test] }: Pool, { solve, budget }: Surroundings): Change {
  const solved = new Map<Identity, Distribution>();
  return (item) =>
    remembered(solved, identity(item), () => {
      const made = (holds: Value): Distribution => (holds ? solve(known(value), item) : certain(null));
      if (!test) return made(true);
      const tested = solve(test, item);
      return tested.total === 1n ? made(known(tested.outcomes[0]).value) : followed(tested, made, budget);
    });
}

function changed(flow: Flow, change: Change, pool: Pool): Flow {
  if (flow.kind === 'view') {
    const view: View = { ...flow, after: [flow, change], size: pool.bodies.length === 1 ? flow.size : undefined };
    flow.source.views.push(view);
    return view;
  }
  if (flow.kind !== 'items' || flow.changes.length > 0 || !isFilter(pool)) {
    return { ...flow, changes: [...flow.changes, change] };
  }
  return pool.bodies.length === 1 ? flow : itemsOf({ kind: 'filter', from: flow.from, change });
}

/** Some streams and all that they are made from. */
export function streamsUnder(streams: readonly Stream[], found = new Set<Stream>()): Set<Stream> {
  for (const stream of streams) {
    if (!found.has(stream)) streamsUnder('from' in stream ? stream.from : [], found).add(stream);
  }
  return found;
}

/** What changes that roll nothing make of an item. */
export function afterAll(changes: readonly Change[], item: Value): Value {
  return changes.reduce((value, change) => (value === null ? null : known(change(value).outcomes[0]).value), item);
}
