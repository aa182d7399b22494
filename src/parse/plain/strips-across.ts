import type { Notation } from '../../model/quantity.ts';
import { highest, lowest } from '../../model/whole-numbers.ts';
import { readLabel, topFace } from './die-label.ts';
import { columnOf, filled, labelAt, resultAt, type Grid } from './grid.ts';
import { isNumbers, readKeys, type Key } from './keys.ts';
import { patternOf } from './pattern.ts';
import type { Slot, Strip } from './strip.ts';

/** Each row is a table of its own, whose ranges lead to the columns' headings. */
export function rowsOfRanges(grid: Grid, notation: Notation): Strip[] {
  const { labels } = grid;
  const hasRanges = grid.lines.some(
    (line) => line.cells.filter((cell) => /\d ?[\p{Pd}−] ?\d|\d to \d/u.test(cell.text)).length > 1,
  );
  if (labels === undefined || !hasRanges) return [];
  const corner = readLabel(labelAt(grid, 0));
  // Beside a column that is rolled on, ranges are results: how many turn up.
  if (corner.isRoll && readKeys(columnOf(grid.lines, 0), notation).some(isNumbers)) return [];
  const rows = grid.lines
    .map((line) => ({ line, keys: readKeys(line.cells.slice(1), notation, topFace(corner)) }))
    .filter(({ keys }) => keys.some(isNumbers));
  // Columns of names or notes may stand on either side of the ranges.
  const columns = labels.cells
    .map((_, index) => index)
    .slice(1)
    .filter((index) => {
      const keys = rows.map((row) => row.keys[index - 1]);
      return keys.filter(isNumbers).length > keys.filter((key) => key?.kind === 'words').length;
    });
  const keysOf = (keys: Key[]): Key[] => columns.flatMap((index) => keys[index - 1] ?? []);
  const across = orderliness(rows.map(({ keys }) => keysOf(keys)));
  const down = orderliness(columns.map((index) => rows.flatMap(({ keys }) => keys[index - 1] ?? [])));
  const areSideBySide = columns.length > 1 && columns.at(-1) === (columns[0] ?? 0) + columns.length - 1;
  if (!areSideBySide || across < 0.5 || across <= down) return [];

  const peers = patternOf(rows.flatMap(({ keys }) => keysOf(keys)));
  return rows.map(({ line, keys }) => ({
    name: line.cells[0]?.text,
    labelCell: line.cells[0],
    label: corner.die ? corner : { isRoll: corner.isRoll, isBare: true },
    slots: keysOf(keys).map((key, at): Slot => ({
      key,
      row: line.row,
      results: resultAt(labels, columns[at] ?? 0, ''),
    })),
    rows: line.row ? [line.row] : [],
    peers,
  }));
}

/** The share of neighbours that follow straight on, rising or falling. */
function orderliness(lists: Key[][]): number {
  const steps = lists.flatMap((list) => {
    const intervals = list.filter(isNumbers).map((key) => key.intervals);
    return intervals
      .slice(1)
      .map(
        (run, at) =>
          lowest(run) === highest(intervals[at] ?? []) + 1 || highest(run) === lowest(intervals[at] ?? []) - 1,
      );
  });
  return steps.filter(Boolean).length / Math.max(1, steps.length);
}

/** A table on its side: the first line holds the keys, with or without a die before them, and the rest hold results. */
export function keysAlongTop(grid: Grid, notation: Notation): Strip[] {
  const [top, ...lines] = [grid.labels ?? [], grid.lines].flat().filter((line) => filled(line).length > 0);
  if (top === undefined || lines.length === 0) return [];
  const label = readLabel(top.cells[0]?.text ?? '');
  const start = label.isRoll ? 1 : 0;
  if (!/\d/.test(top.cells[start]?.text ?? '')) return [];
  const keys = readKeys(top.cells.slice(start), notation, topFace(label));
  const { count, ranges, orderliness } = patternOf(keys);
  // Without a die, a header of single numbers is more likely levels.
  const areKeys =
    label.isRoll || (isNumbers(keys[0]) && count * 2 > keys.length && (ranges > 0 || top.row !== undefined));
  if (!areKeys || count < 2 || orderliness < 0.5 || readKeys(columnOf(lines, 0), notation).some(isNumbers)) return [];
  const slots = keys.map((key, at): Slot => {
    const results = lines.flatMap((line) =>
      resultAt(line, start + at, label.isRoll ? (line.cells[0]?.text ?? '') : ''),
    );
    return { key, row: top.row, results };
  });
  return [{ labelCell: label.isRoll ? top.cells[0] : undefined, label, slots, rows: [] }];
}
