// The method of Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022): go through the faces in order,
// and decide for each how many of the dice that are left show it.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Budget } from '../../../dice/budget.ts';
import { binomials } from '../../../dice/pool.ts';
import { sumOf } from '../../../dice/weights.ts';
import { remembered } from '../../remembered.ts';
import { checkCases } from '../distribution.ts';
import type { Sorted, View } from './flows.ts';
import type { Feed, Lot } from './lots.ts';
import { machineOf, over, type Machine, type Move } from './machine.ts';
import { noScore, untouched, type Scores, type Share, type Table } from './tallies.ts';
import { orderOf, type Turn } from './turns.ts';

/** A lot as it is used up. */
interface Stock extends Lot {
  /** Its items that are left are one digit of a number, with this place value. It is 0 if it has only one kind. */
  place: number;
  /** The ways of the kinds that are still to come. */
  rest: bigint;
}

/** The rolls so far that have as many items left, and that leave the sorted lists in one state. */
interface Branch {
  left: number;
  state: number;
  table: Table;
}

export interface Odds {
  table: Table;
  total: bigint;
}

export function sweep(
  lots: readonly Lot[],
  feeds: readonly Feed<Sorted>[],
  sorted: readonly (readonly View[])[],
  scores: Scores,
  budget: Budget,
): Odds {
  let places = 1;
  const stocks = lots.map((lot): Stock => {
    const place = lot.kinds.length > 1 ? places : 0;
    if (place > 0) places *= lot.count + 1;
    return { ...lot, place, rest: sumOf(lot.kinds.map(({ ways }) => ways)) };
  });
  if (!Number.isSafeInteger(places)) checkCases(places);
  const order = orderOf(stocks, feeds, sorted);
  const turns = [...order.faces.flat(), ...order.faceless];
  const machine = machineOf(feeds, sorted, order, scores, budget);
  const total = stocks.reduce((product, stock) => product * waysFor(stock.count, stock.total, stock), 1n);
  const lastGain = turns.findLastIndex(({ kind }) => kind.gain !== noScore);
  const sweep: Sweep = { stocks, machine, scores, budget, total, settled: [], choices: new Map() };

  let branches: Branch[] = [{ left: places - 1, state: machine.start, table: untouched }];
  for (const [at, turn] of turns.entries()) branches = afterTurn(branches, turn, at >= lastGain, sweep);
  return {
    table: scores.gather(turns.length === 0 ? [{ table: untouched, gain: noScore, factor: 1n }] : sweep.settled),
    total,
  };
}

/** The ways for so many items of a lot to be among `ways` of its faces or cards. */
function waysFor(count: number, ways: bigint, { isDealt }: Lot): bigint {
  return isDealt ? known(binomials(ways, count + 1)[count]) : ways ** BigInt(count);
}

interface Sweep {
  stocks: readonly Stock[];
  machine: Machine;
  scores: Scores;
  budget: Budget;
  total: bigint;
  /** The cases to which nothing more can happen, with all their items accounted for. */
  settled: Share[];
  /** By the ways of a kind, the items left, and how many of them are of that kind. */
  choices: Map<bigint, bigint[][]>;
}

function leftIn(left: number, { place, count, rest }: Stock): number {
  if (place === 0) return rest > 0n ? count : 0;
  return Math.floor(left / place) % (count + 1);
}

/** A move of the machine, with the shares that it has brought to its new state, by the items that they have left. */
interface Path extends Move {
  arrivals: Map<number, Share[]> | undefined;
}

/**
 * `maySettle` is whether only the sorted lists can still add to the tallies. A question is mostly over before the
 * JavaScript engine has optimized anything, so the loops here and in what they call use no iterators.
 */
function afterTurn(branches: readonly Branch[], turn: Turn<Stock>, maySettle: boolean, sweep: Sweep): Branch[] {
  const { lot: stock, kind } = turn;
  const { machine, scores, budget } = sweep;
  const counts = branches.map(({ left }) => leftIn(left, stock));
  stock.rest -= kind.ways;
  const room = stock.isDealt || stock.rest === 0n ? Number(stock.rest) : Infinity;
  const most = stock.isDealt ? Number(kind.ways) : Infinity;
  budget.spend(12 * counts.reduce((sum, count) => sum + 1 + Math.min(count, most, room), 0));

  const move = machine.movesIn(turn);
  const paths: Path[][] = [];
  const gains: number[] = [];
  const next = new Map<number, Map<number, Share[]>>();
  function pathFrom(state: number, shown: number): Path {
    const { to, gain } = move(state, shown);
    const arrivals = to === over && maySettle ? undefined : remembered(next, to, () => new Map<number, Share[]>());
    return { to, gain: scores.join(gain, (gains[shown] ??= scores.times(kind.gain, shown))), arrivals };
  }

  const settle = settler(sweep);
  let cases = 0;
  branches.forEach(({ left, state, table }, at) => {
    const count = counts[at] as number;
    const known = (paths[state - over] ??= []);
    const choices = choicesFor(count, turn, sweep);
    for (let shown = Math.max(0, count - room), last = Math.min(count, most); shown <= last; shown++) {
      const { gain, arrivals } = (known[shown] ??= pathFrom(state, shown));
      const after = left - shown * stock.place;
      const share = { table, gain, factor: choices[shown] as bigint };
      const shares = arrivals?.get(after);
      if (shares) shares.push(share);
      else if (arrivals) arrivals.set(after, [share]);
      else if (!settle(share, after)) continue;
      cases += table.scores.length;
    }
  });
  scores.payFor(cases, sweep.total);

  const grown: Branch[] = [];
  next.forEach((arrivals, state) =>
    arrivals.forEach((shares, left) => grown.push({ left, state, table: scores.gather(shares) })),
  );
  checkCases(grown.length);
  return grown;
}

/** Lets the items that a share has left be anything. The result is false if the share joined the one before it. */
function settler({ stocks, settled, budget }: Sweep): (share: Share, left: number) => boolean {
  const rests = new Map<number, bigint>();
  return (share, left) => {
    share.factor *= remembered(rests, left, () => {
      budget.spend(10 * stocks.length);
      return stocks.reduce((ways, stock) => ways * waysFor(leftIn(left, stock), stock.rest, stock), 1n);
    });
    const last = settled.at(-1);
    const isNew = last?.table !== share.table || last.gain !== share.gain;
    if (isNew) settled.push(share);
    else last.factor += share.factor;
    return isNew;
  };
}

/** The ways for 0, 1, 2 … of the items that are left to be of this turn's kind. */
function choicesFor(count: number, { lot: stock, kind: { ways } }: Turn<Stock>, { choices, budget }: Sweep): bigint[] {
  if (stock.isDealt) return (remembered(choices, -ways, () => [])[stock.count] ??= binomials(ways, stock.count + 1));
  const rows = remembered(choices, ways, () => [[1n]]);
  // Pascal's triangle, in which each item that is of the kind brings its ways with it.
  while (rows.length <= count) {
    const above = known(rows.at(-1));
    budget.spend(2 * above.length);
    rows.push(
      [...above, 0n].map((without, shown) => (shown === 0 ? without : without + (above[shown - 1] as bigint) * ways)),
    );
  }
  return rows[count] as bigint[];
}
