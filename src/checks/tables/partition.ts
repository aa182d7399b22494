import type { Budget } from '../../dice/budget.ts';
import type { Interval } from '../../model/interval.ts';
import { highOf, lowOf, meets, type WholeNumbers } from '../../model/whole-numbers.ts';

/** Some slices of each key. */
export type Region = WholeNumbers[];

/** One interval of slices of each key. */
type Box = Interval<number>[];

export interface RankedRow {
  row: number;
  region: Region;
  /** Where rows meet, the lowest rank applies. Rows of the same rank contradict each other. */
  rank: number;
}

/** A box, with the rows that apply in it: none in a gap, and several in an overlap. */
export interface Piece {
  box: Box;
  rows: number[];
}

/**
 * Cuts the space of a table's keys until each box has one verdict. It cuts where the fewest rows are divided, as the
 * author did who wrote the table case by case, so the boxes stay about as few as the rows.
 */
export function partition(whole: Box, ranked: readonly RankedRow[], budget: Budget): Piece[] {
  const pieces: Piece[] = [];
  const waiting = [{ box: whole, ranked }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { box } = next;
    budget.spend((next.ranked.length + 5) * box.length);
    const covering = next.ranked.filter(({ region }) =>
      box.every((side, key) => spans(region[key] as WholeNumbers, side)),
    );
    const best = covering.reduce((least, { rank }) => Math.min(least, rank), Infinity);
    const contenders = next.ranked.filter(({ rank }) => rank <= best);
    const winners = covering.filter(({ rank }) => rank === best);
    const isSettled =
      contenders.length === winners.length || (winners.length > 1 && contenders.every(({ rank }) => rank === best));
    if (isSettled) {
      pieces.push({ box, rows: contenders.map(({ row }) => row) });
      continue;
    }
    const { key, cut } = bestCut(box, contenders);
    const { min, max } = box[key] as Interval<number>;
    for (const side of [
      { min: cut, max },
      { min, max: cut - 1 },
    ]) {
      const inside = contenders.filter(({ region }) => meets(region[key] as WholeNumbers, side));
      waiting.push({ box: box.with(key, side), ranked: inside });
    }
  }
  return pieces;
}

function spans(intervals: WholeNumbers, side: Interval<number>): boolean {
  return intervals.some((interval) => lowOf(interval) <= lowOf(side) && highOf(interval) >= highOf(side));
}

/** The edge of a row that leaves the least work on its two sides. `cut` is the first slice past it. */
function bestCut(box: Box, ranked: readonly RankedRow[]): { key: number; cut: number } {
  const divisible = box.map((side, key) => edgesOf(ranked, key, side)).filter(({ cuts }) => cuts.length > 0);
  const [only, another] = divisible;
  // Thresholds all reach to the end, so no cut divides few of them. Halving keeps the search shallow.
  if (only && !another) return { key: only.key, cut: only.cuts.sort(rising)[only.cuts.length >> 1] as number };

  let best = { key: 0, cut: 0, work: Infinity };
  for (const { key, starts, ends, cuts } of divisible) {
    // One as good as a clean cut at a quarter of the rows is good enough.
    if (best.work <= workFor(ranked.length * 0.75) + workFor(ranked.length * 0.25)) break;
    starts.sort(rising);
    ends.sort(rising);
    let [started, ended] = [0, 0];
    for (const cut of cuts.sort(rising)) {
      while ((starts[started] ?? cut) < cut) started++;
      while ((ends[ended] ?? cut) < cut) ended++;
      const work = workFor(started) + workFor(ranked.length - ended);
      if (work < best.work) best = { key, cut, work };
    }
  }
  return best;
}

const rising = (a: number, b: number): number => a - b;

/** It grows a little faster than the rows, which favours even cuts among those that divide equally few. */
const workFor = (rows: number): number => rows * Math.sqrt(Math.sqrt(rows));

/** Where the rows start and end along one side of a box, and the cuts that this offers. */
function edgesOf(
  ranked: readonly RankedRow[],
  key: number,
  side: Interval<number>,
): { key: number } & Record<'starts' | 'ends' | 'cuts', number[]> {
  const edges = { key, starts: [] as number[], ends: [] as number[], cuts: [] as number[] };
  for (const { region } of ranked) {
    let start: number | undefined;
    let end = 0;
    for (const interval of region[key] as WholeNumbers) {
      if (highOf(interval) < lowOf(side) || lowOf(interval) > highOf(side)) continue;
      start ??= lowOf(interval);
      end = highOf(interval);
      if (lowOf(interval) > lowOf(side)) edges.cuts.push(lowOf(interval));
      if (highOf(interval) < highOf(side)) edges.cuts.push(highOf(interval) + 1);
    }
    edges.starts.push(start ?? 0);
    edges.ends.push(end);
  }
  return edges;
}
