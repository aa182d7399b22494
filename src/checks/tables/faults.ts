import { known } from '../../diagnostics/rule-error.ts';
import type { Budget } from '../../dice/budget.ts';
import type { Interval } from '../../model/interval.ts';
import { between, common, highOf, lowest, lowOf, meets, merged, type WholeNumbers } from '../../model/whole-numbers.ts';
import type { Axis } from './axis.ts';
import type { Piece, Region } from './partition.ts';

/** Faulty inputs that lie together. The region with the smallest input comes first. */
export interface Fault {
  regions: Region[];
  /** The rows that apply there, rising. */
  rows: number[];
}

interface Patch {
  region: Region;
  rows: number[];
}

/** Joins the pieces that touch, so that one slip of the pen is one finding. Only what lies `within` counts. */
export function faultsAmong(pieces: readonly Piece[], within: Region, axes: readonly Axis[], budget: Budget): Fault[] {
  const patches = pieces
    .map(({ box, rows }) => ({ region: box.map((side, key) => common([side], known(within[key]))), rows }))
    .filter(({ region }) => region.every((intervals) => intervals.length > 0));
  const waiting = new Set(fused(patches, axes, budget).sort((a, b) => compareRegions(a.region, b.region)));
  const faults: Fault[] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [first];
    // With one key, all that touches has been fused already.
    for (const patch of axes.length > 1 ? group : []) {
      budget.spend(waiting.size / 4);
      for (const other of waiting) if (touch(patch.region, other.region) && waiting.delete(other)) group.push(other);
    }
    faults.push({
      regions: group.map(({ region }) => region).sort(compareRegions),
      rows: [...new Set(group.flatMap(({ rows }) => rows))].sort((a, b) => a - b),
    });
  }
  return faults;
}

/** Makes one patch of those that differ in one key alone, for as long as that leaves fewer. */
function fused(patches: Patch[], axes: readonly Axis[], budget: Budget): Patch[] {
  budget.spend(patches.length * axes.length ** 2);
  const fewer = axes.reduce(
    (some, axis, key) =>
      [...Map.groupBy(some, ({ region }) => apartFrom(region, key)).values()].flatMap((alike) =>
        alike.length > 1 ? fusedAlong(alike, key, axis) : alike,
      ),
    patches,
  );
  return fewer.length < patches.length ? fused(fewer, axes, budget) : fewer;
}

/** Numbers are neighbours when nothing lies between them. Names have no order, so those with the same rows are. */
function fusedAlong(alike: Patch[], key: number, axis: Axis): Patch[] {
  const along = (patch: Patch): WholeNumbers => known(patch.region[key]);
  const chains: Patch[][] = [];
  if (axis.kind === 'names') chains.push(...Map.groupBy(alike, ({ rows }) => rows.join()).values());
  else {
    for (const patch of alike.sort((a, b) => lowest(along(a)) - lowest(along(b)))) {
      const chain = chains.at(-1);
      if (chain && areBeside(along(known(chain.at(-1))), along(patch))) chain.push(patch);
      else chains.push([patch]);
    }
  }
  return chains.map((chain) => ({
    region: known(chain[0]).region.with(key, merged(chain.flatMap(along))),
    rows: [...new Set(chain.flatMap(({ rows }) => rows))],
  }));
}

/** Alike for regions that differ in that key alone. */
export function apartFrom(region: Region, key: number): string {
  let text = '';
  region.forEach((intervals, at) => {
    if (at !== key) for (const { min, max } of intervals) text += `${min}-${max},`;
    text += ';';
  });
  return text;
}

export const widened = (side: Interval<number>): Interval<number> => between(lowOf(side) - 1, highOf(side) + 1);

/** Several faults of a table with one key, as one. */
export function together(faults: readonly Fault[]): Fault {
  const rows = [...new Set(faults.flatMap((fault) => fault.rows))].sort((a, b) => a - b);
  return { regions: [[merged(faults.flatMap(sideOf))]], rows };
}

/** The slices at fault, in a table with one key. */
export const sideOf = ({ regions }: Fault): WholeNumbers => known(regions[0]?.[0]);

function areBeside(some: WholeNumbers, others: WholeNumbers): boolean {
  return others.some((other) => meets(some, widened(other)));
}

/** Whether two regions share a face. A shared corner is not enough. */
function touch(a: Region, b: Region): boolean {
  let apart = 0;
  return a.every((intervals, key) => {
    const others = b[key] as WholeNumbers;
    return others.some((other) => meets(intervals, other)) || (++apart < 2 && areBeside(intervals, others));
  });
}

function compareRegions(a: Region, b: Region): number {
  return a.reduce((order, intervals, key) => order || lowest(intervals) - lowest(known(b[key])), 0);
}
