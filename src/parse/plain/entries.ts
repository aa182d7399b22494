import { spotOf } from '../../diagnostics/finding.ts';
import type { Interval } from '../../model/interval.ts';
import { between, highest, lowest, merged, sizeOf } from '../../model/whole-numbers.ts';
import { isNumbers } from './keys.ts';
import type { Entry } from './plain-table.ts';
import type { Strip } from './strip.ts';

export function entriesOf({ slots }: Strip): Entry[] {
  const entries: Entry[] = [];
  for (const { key, row, results } of slots) {
    const previous = entries.at(-1);
    // A cell that spans several rows is repeated in each. The rows of a plugin's block share a place too.
    const isRepeat = key.cell.text === previous?.key.text && spotOf(key.cell.place) === spotOf(previous.key.place);
    if (row && isRepeat) previous.continuedIn.push(row);
    else if (key.kind === 'numbers' || key.kind === 'backwards') {
      const intervals = isNumbers(key) ? key.intervals : [];
      // In "1 Red", the key's own cell holds a result.
      const own = isNumbers(key) && key.name ? [{ heading: '', cell: { ...key.cell, text: key.name } }] : [];
      entries.push({
        key: key.cell,
        intervals,
        isBackwards: !isNumbers(key),
        row,
        results: [...own, ...results],
        continuedIn: [],
      });
    } else if (row && row !== previous?.row && key.cell.text === '' && results.some(({ cell }) => cell.text !== '')) {
      // Beside other columns of keys, an empty cell is a result that cannot occur.
      if (results.length === row.cells.length - 1) previous?.continuedIn.push(row);
    }
  }
  return entries;
}

/** Among 10+, 15+ and 20+, a roll of 17 gets the second. An open end also stops at a last row of one number: 15+, 20. */
export function withThresholdsClosed(entries: Entry[]): Entry[] {
  const ends = [entries[0], entries.at(-1)].flatMap((entry) =>
    entry && sizeOf(entry.intervals) === 1 ? lowest(entry.intervals) : [],
  );
  const keys = entries.map(({ intervals }) => intervals);
  const following = (bounds: number[], sign: number): Map<number | undefined, number | undefined> => {
    const last = ends.filter((end) => bounds.every((bound) => sign * bound < sign * end));
    const sorted = [...bounds, ...last].sort((a, b) => sign * (a - b));
    return new Map(sorted.map((bound, at) => [bound, sorted[at + 1]]));
  };
  const nextStart = following(keys.filter((key) => highest(key) === Infinity).map(lowest), 1);
  const nextEnd = following(keys.filter((key) => lowest(key) === -Infinity).map(highest), -1);
  const closed = ({ min, max }: Interval<number>): Interval<number> =>
    between(min ?? (nextEnd.get(max) ?? -Infinity) + 1, max ?? (nextStart.get(min) ?? Infinity) - 1);
  return entries.map((entry) => ({ ...entry, intervals: entry.intervals.map(closed) }));
}

/** Where keys repeat as a habit, each row goes on from the one above. Nothing, if they seldom do. */
export function withRepeatsJoined(entries: Entry[]): Entry[] | undefined {
  const joined: Entry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (last?.key.text === entry.key.text && entry.row) last.continuedIn.push(entry.row);
    else joined.push({ ...entry, continuedIn: [...entry.continuedIn] });
  }
  const repeats = entries.length - joined.length;
  return repeats > 1 && repeats * 3 >= entries.length ? joined : undefined;
}

/** Some games read a d66 with the lower die first, so that 21 is 12. Nothing, if a key says otherwise. */
export function lowerDieFirst(entries: Entry[]): Entry[] | undefined {
  const swapped = ({ intervals }: Entry): number => (lowest(intervals) % 10) * 10 + Math.floor(lowest(intervals) / 10);
  if (!entries.every((entry) => sizeOf(entry.intervals) === 1 && swapped(entry) >= lowest(entry.intervals))) {
    return undefined;
  }
  return entries.map((entry) => ({
    ...entry,
    intervals: merged([...entry.intervals, between(swapped(entry), swapped(entry))]),
  }));
}
