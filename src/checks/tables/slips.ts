import { known } from '../../diagnostics/rule-error.ts';
import {
  areApart,
  between,
  common,
  except,
  highest,
  lowest,
  lowOf,
  sizeOf,
  type WholeNumbers,
} from '../../model/whole-numbers.ts';
import { sideOf, type Fault } from './faults.ts';
import type { Survey } from './survey.ts';

/** A key that does not fit between its neighbours, which leave no doubt what it should be. */
export interface Slip {
  row: number;
  /** The slices between its neighbours. */
  meant: WholeNumbers;
  /** The gaps that it leaves. */
  lost: Fault[];
  /** The overlaps that it makes. */
  taken: Fault[];
}

export function slipsIn({ table, axes: [axis, another], gaps, overlaps }: Survey): Slip[] {
  if (axis?.kind !== 'numbers' || another || table.match !== 'one' || gaps.length + overlaps.length === 0) return [];
  const order = risingOrder(axis.rows, (row) => /\p{N}/u.test(known(table.rows[row]).label));
  const gapAt = new Map(gaps.map((gap) => [lowest(sideOf(gap)), gap]));
  const overlapsOf = Map.groupBy(
    overlaps.flatMap((fault) => fault.rows.map((row) => ({ row, fault }))),
    ({ row }) => row,
  );
  const blamed = new Set<Fault>();

  return order.flatMap((row, at): Slip[] => {
    const own = known(axis.rows[row]);
    const [before, after] = [at - 1, at + 1].map((other) => axis.rows[order[other] ?? -1]);
    const [low, high] = [before ? highest(before) + 1 : 0, after ? lowest(after) - 1 : Infinity];
    const meant = low <= high ? common([between(low, high)], axis.required) : [];
    if (meant.length === 0 || own.length > 1) return [];

    const holes = except(meant, own);
    const lost = holes.flatMap((hole) => gapAt.get(lowOf(hole)) ?? []);
    if (sizeOf(lost.flatMap(sideOf)) !== sizeOf(holes)) return [];
    const taken = (overlapsOf.get(row) ?? []).map(({ fault }) => fault);
    const isOnlyCause = ({ rows }: Fault): boolean =>
      areApart([...meant, ...rows.flatMap((other) => (other === row ? [] : known(axis.rows[other])))]);
    // A key that only reaches into its neighbour is a plain overlap: either of the two may be wrong.
    const swallows = highest(own) >= highest(after ?? []) || lowest(own) <= lowest(before ?? []);
    const keepsAnEnd = lowest(own) === lowest(meant) || highest(own) === highest(meant);
    const isSlip = lost.length > 0 ? taken.length > 0 || own.length === 0 : swallows && keepsAnEnd && taken.length > 0;
    const faults = [...lost, ...taken];
    if (!isSlip || faults.some((fault) => blamed.has(fault)) || !taken.every(isOnlyCause)) return [];
    for (const fault of faults) blamed.add(fault);
    return [{ row, meant, lost, taken }];
  });
}

/** The rows as they are written, from whichever end is the low one. */
function risingOrder(sides: readonly WholeNumbers[], hasKey: (row: number) => boolean): number[] {
  const rows = [...sides.keys()].filter(hasKey);
  const lows = sides.map(lowest).filter((low) => !Number.isNaN(low));
  const falls = lows.filter((low, at) => low < (lows[at - 1] ?? NaN)).length;
  return falls * 2 > lows.length - 1 ? rows.toReversed() : rows;
}
