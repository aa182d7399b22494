// The method of Liu, "Icepool: Efficient Computation of Dice Pool Probabilities" (2022): go through the faces in order,
// and decide for each how many of the dice that are left show it.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Budget } from '../../../dice/budget.ts';
import { binomials } from '../../../dice/pool.ts';
import { sumOf } from '../../../dice/weights.ts';
import { compareValues, identity, type Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import { checkCases } from '../distribution.ts';
import { streamsUnder, type Sorted, type Stream, type View } from './flows.ts';
import type { Feed, Kind, Lot } from './lots.ts';
import { machineOf, over, type Machine, type Move } from './machine.ts';
import type { End } from './pool.ts';
import { noScore, untouched, type Scores, type Share, type Table } from './tallies.ts';

/** A lot as it is used up. */
interface Stock extends Lot {
  /** Its items that are left are one digit of a number, with this place value. It is 0 if it has only one kind. */
  place: number;
  /** The ways of the kinds that are still to come. */
  rest: bigint;
}

interface Turn {
  stock: Stock;
  kind: Kind;
  /** The position of the face that this turn ends. */
  ends?: number;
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
  const start = startFor(feeds.map(({ flow }) => flow));
  const { faces, turns } = turnsOf(stocks, start);
  const machine = machineOf(feeds, sorted, { faces, start }, scores, budget);
  const total = stocks.reduce((product, stock) => product * waysFor(stock.count, stock.total, stock), 1n);
  const lastGain = turns.findLastIndex(({ kind }) => kind.gain !== noScore);
  const run: Run = { stocks, machine, scores, budget, total, settled: [], choices: new Map() };

  let branches: Branch[] = [{ left: places - 1, state: machine.start, table: untouched }];
  for (const [at, turn] of turns.entries()) branches = afterTurn(branches, turn, at >= lastGain, run);
  return {
    table: scores.gather(turns.length === 0 ? [{ table: untouched, gain: noScore, factor: 1n }] : run.settled),
    total,
  };
}

/** The end from which some stream has to be gone through, or else the one from which most are soon over. */
function startFor(flows: readonly Sorted[]): End {
  const streams: Stream[] = [...streamsUnder(flows.flatMap(({ from }) => from))];
  if (flows.some(({ kind }) => kind === 'pairs')) return 'highest';
  const takes = streams.filter((stream) => stream.kind === 'take');
  const isLow = takes.filter(({ end }) => end === 'lowest').length * 2 > takes.length;
  return takes.find(({ start }) => start)?.start ?? (isLow ? 'lowest' : 'highest');
}

/** Kinds that no sorted list holds come last. */
function turnsOf(stocks: readonly Stock[], start: End): { faces: Value[]; turns: Turn[] } {
  const all = stocks.flatMap((stock) => stock.kinds.map((kind): Turn => ({ stock, kind })));
  const byFace = Map.groupBy(all, ({ kind }) => identity(kind.face));
  const faceless = byFace.get(null) ?? [];
  byFace.delete(null);
  const faceOf = ([turn]: Turn[]): Value => known(turn).kind.face;
  const groups = [...byFace.values()].sort((a, b) => compareValues(faceOf(a), faceOf(b)));
  if (start === 'highest') groups.reverse();
  groups.forEach((group, face) => (known(group.at(-1)).ends = face));
  return { faces: groups.map(faceOf), turns: [...groups.flat(), ...faceless] };
}

/** The ways for so many items of a lot to be among `ways` of its faces or cards. */
function waysFor(count: number, ways: bigint, { isDealt }: Lot): bigint {
  return isDealt ? known(binomials(ways, count + 1)[count]) : ways ** BigInt(count);
}

interface Run {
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

/** `maySettle` is whether only the sorted lists can still add to the tallies. */
function afterTurn(branches: readonly Branch[], turn: Turn, maySettle: boolean, run: Run): Branch[] {
  const { stock, kind, ends } = turn;
  const { machine, scores, budget, settled } = run;
  const counts = branches.map(({ left }) => leftIn(left, stock));
  stock.rest -= kind.ways;
  const room = stock.isDealt || stock.rest === 0n ? Number(stock.rest) : Infinity;
  const most = stock.isDealt ? Number(kind.ways) : Infinity;
  budget.spend(12 * counts.reduce((sum, count) => sum + 1 + Math.min(count, most, room), 0));

  const moves = new Map<number, Move[]>();
  const gains: number[] = [];
  const rests = new Map<number, bigint>();
  const restOf = (left: number): bigint =>
    remembered(rests, left, () => {
      budget.spend(10 * run.stocks.length);
      return run.stocks.reduce((ways, other) => ways * waysFor(leftIn(left, other), other.rest, other), 1n);
    });
  const next = new Map<number, Map<number, Share[]>>();
  let cases = 0;
  branches.forEach(({ left, state, table }, at) => {
    const count = counts[at] as number;
    const known = remembered(moves, state, () => []);
    const choices = choicesFor(count, turn, run);
    for (let shown = Math.max(0, count - room); shown <= Math.min(count, most); shown++) {
      let move = known[shown];
      if (!move) {
        move = known[shown] = machine.move(state, kind, shown, ends);
        move.gain = scores.join(move.gain, (gains[shown] ??= scores.times(kind.gain, shown)));
      }
      const { to, gain } = move;
      const [after, factor] = [left - shown * stock.place, choices[shown] as bigint];
      if (to === over && maySettle) {
        const last = settled.at(-1);
        if (last?.table === table && last.gain === gain) {
          last.factor += factor * restOf(after);
          continue;
        }
        settled.push({ table, gain, factor: factor * restOf(after) });
      } else {
        let byLeft = next.get(to);
        if (!byLeft) next.set(to, (byLeft = new Map<number, Share[]>()));
        const shares = byLeft.get(after);
        if (shares) shares.push({ table, gain, factor });
        else byLeft.set(after, [{ table, gain, factor }]);
      }
      cases += table.scores.length;
    }
  });
  scores.payFor(cases, run.total);

  const grown: Branch[] = [];
  next.forEach((byLeft, state) =>
    byLeft.forEach((shares, left) => grown.push({ left, state, table: scores.gather(shares) })),
  );
  checkCases(grown.length);
  return grown;
}

/** The ways for 0, 1, 2 … of the items that are left to be of this turn's kind. */
function choicesFor(count: number, { stock, kind: { ways } }: Turn, { choices, budget }: Run): bigint[] {
  if (stock.isDealt) return (remembered(choices, -ways, () => [])[stock.count] ??= binomials(ways, stock.count + 1));
  if (stock.rest === 0n) return Object.assign([], { [count]: ways ** BigInt(count) });
  const rows = remembered(choices, ways, () => []);
  if (!rows[count]) {
    budget.spend(6 * count);
    let power = 1n;
    rows[count] = binomials(count, count + 1).map((choice, shown) => choice * (shown === 0 ? 1n : (power *= ways)));
  }
  return rows[count];
}
