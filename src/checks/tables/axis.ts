import { known } from '../../diagnostics/rule-error.ts';
import type { Key, KeyCell, Table } from '../../model/bundle.generated.ts';
import { endsOf, contains, restoreInterval, type Interval } from '../../model/interval.ts';
import { fold } from '../../model/names.ts';
import type { Notation } from '../../model/quantity.ts';
import {
  add,
  approximate,
  ceil,
  compare,
  divide,
  floor,
  multiply,
  subtract,
  type Rational,
} from '../../model/rational.ts';
import { identity } from '../../model/value.ts';
import { between, highOf, lowOf, merged, type WholeNumbers } from '../../model/whole-numbers.ts';
import { asRead } from '../../parse/plain/choose-die.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import { grainOf } from './grain.ts';

/**
 * All that one key can be, cut into the slices that no row tells apart. The analysis sees only the positions of
 * slices, so names and numbers are alike to it, and 1–1000000000 costs no more than 1–10.
 */
export type Axis = NameAxis | NumberAxis;

interface Sliced {
  key: Key;
  /** The slices that each row accepts. */
  rows: WholeNumbers[];
  /** The slices that must have a row. */
  required: WholeNumbers;
}

export interface NameAxis extends Sliced {
  kind: 'names';
  /** A missing name stands for all that no row mentions. */
  slices: (string | undefined)[];
}

export interface NumberAxis extends Sliced {
  kind: 'numbers';
  /** Their ends are inside them. */
  slices: Interval[];
  grain: Rational;
}

export function axesOf({ keys, rows }: Table, notation: Notation): Axis[] {
  return keys.map((key, position) => {
    const cells = rows.map((row) => known(row.keys[position]));
    return key.type.kind === 'number' ? numberAxis(key, cells, notation) : nameAxis(key, cells);
  });
}

function nameAxis(key: Key, cells: readonly KeyCell[]): NameAxis {
  const written = key.type.kind === 'boolean' ? ['yes', 'no'] : cells.flatMap((cell) => cell.names ?? []);
  const names = [...Map.groupBy(key.domain?.names ?? written, fold).values()].map(([first]) => known(first));
  const positions = new Map(names.map((name, position) => [fold(name), position]));
  const slices = key.type.kind === 'text' && !key.type.choices ? [...names, undefined] : names;
  const sliceOf = (name: string): WholeNumbers => {
    const position = positions.get(fold(name));
    return position === undefined ? [] : [between(position, position)];
  };
  const rows = cells.map(({ any, names = [] }) =>
    merged(any ? [between(0, slices.length - 1)] : names.flatMap(sliceOf)),
  );
  return { kind: 'names', key, slices, rows, required: merged([between(0, Math.max(1, names.length) - 1)]) };
}

function numberAxis(key: Key, cells: readonly KeyCell[], notation: Notation): NumberAxis {
  const written = cells.map(({ any, ranges = [] }) => (any ? [{}] : ranges.map(restoreInterval)));
  const declared = key.domain?.ranges?.map(restoreInterval);
  const grain = grainOf(key, [...written.flat(), ...(declared ?? [])], notation);
  const onGrain = (intervals: Interval[]): Interval[] => intervals.flatMap((interval) => stretchOf(interval, grain));
  const rows = written.map(onGrain);
  const required = declared ? onGrain(declared) : impliedBy(key, rows.flat(), grain);

  const starts = [...rows.flat(), ...required].flatMap(({ min, max }) => [
    ...(min === undefined ? [] : [min]),
    ...(max === undefined ? [] : [add(max, grain)]),
  ]);
  const cuts = [...new Map(starts.map((start) => [identity(start), start])).values()].sort(compare);
  const slices = [undefined, ...cuts]
    .map((min, at): Interval => ({ min, max: cuts[at] === undefined ? undefined : subtract(cuts[at], grain) }))
    .filter(({ min, max }) => !declared || required.some((range) => contains(range, min ?? max ?? 0)));

  const slicesOf = (stretches: Interval[]): WholeNumbers =>
    merged(
      stretches.map(({ min, max }) =>
        between(
          firstWhere(slices, (slice) => min === undefined || slice.max === undefined || compare(slice.max, min) >= 0),
          firstWhere(slices, (slice) => max !== undefined && slice.min !== undefined && compare(slice.min, max) > 0) -
            1,
        ),
      ),
    );
  return { kind: 'numbers', key, grain, slices, rows: rows.map(slicesOf), required: slicesOf(required) };
}

/** The numbers in some slices. */
export function stretchesIn({ slices, grain }: NumberAxis, intervals: WholeNumbers): Interval[] {
  const stretches: Interval[] = [];
  for (const { min, max } of intervals.flatMap((side) => slices.slice(lowOf(side), highOf(side) + 1))) {
    const last = stretches.at(-1);
    if (last?.max !== undefined && min !== undefined && compare(add(last.max, grain), min) === 0) last.max = max;
    else stretches.push({ min, max });
  }
  return stretches;
}

/** The multiples of the grain that lie in an interval, if any do. */
export function stretchOf({ min, max, above, below }: Interval, grain: Rational): Interval[] {
  const steps = (end: Rational): Rational => divide(end, grain);
  let [first, last]: (Rational | undefined)[] = [];
  if (min !== undefined) first = ceil(steps(min));
  else if (above !== undefined) first = add(floor(steps(above)), 1);
  if (max !== undefined) last = floor(steps(max));
  else if (below !== undefined) last = subtract(ceil(steps(below)), 1);
  if (first !== undefined && last !== undefined && compare(first, last) > 0) return [];
  const [low, high] = [first, last].map((count) => (count === undefined ? undefined : multiply(count, grain)));
  return [{ min: low, max: high }];
}

/** What a key without a domain must cover: the die in its heading, and what lies between its rows. */
function impliedBy(key: Key, rows: readonly Interval[], grain: Rational): Interval[] {
  const bounded = rows.filter((row) => endsOf(row).length > 0);
  const ends = bounded.flatMap(endsOf).sort(compare);
  const { die } = readLabel(key.title);
  const read = die && asRead(die, approximate(ends[0] ?? 1), approximate(ends.at(-1) ?? 1));
  const rolls = read && !read.isOpenEnded ? [...read.outcomes] : [];
  if (rolls.length > 1) return rolls;
  if (bounded.length === 0) return rolls.length > 0 ? rolls : [{}];
  if (isScattered(bounded, ends, grain)) return [...rolls, ...bounded];
  const min = bounded.some((row) => row.min === undefined) ? undefined : ends[0];
  const max = bounded.some((row) => row.max === undefined) ? undefined : ends.at(-1);
  return [...rolls, { min, max }];
}

/** Guns of 4, 9 and 12 pounds are a list of choices with nothing between them. Levels 1, 2, 3 and 5 are not. */
function isScattered(rows: readonly Interval[], ends: readonly Rational[], grain: Rational): boolean {
  if (rows.some(({ min, max }) => min === undefined || max === undefined || compare(min, max) !== 0)) return false;
  const strides = ends.slice(1).flatMap((end, at) => subtract(end, known(ends[at])) || []);
  return 3 * strides.filter((stride) => compare(stride, grain) === 0).length < 2 * strides.length;
}

/** The position of the first item to pass a test that all later items pass too. */
function firstWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}
