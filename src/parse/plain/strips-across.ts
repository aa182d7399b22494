import { known } from '../../diagnostics/rule-error.ts';
import type { Notation } from '../../model/quantity.ts';
import { highest, lowest } from '../../model/whole-numbers.ts';
import { diceIn, readLabel, topFace, type Label } from './die-label.ts';
import { columnOf, filled, labelAt, resultAt, type Grid, type Line } from './grid.ts';
import { isNumbers, readKeys, type Key } from './keys.ts';
import { patternOf } from './pattern.ts';
import type { Die } from './plain-table.ts';
import type { Slot, Strip } from './strip.ts';

const hasRanges = ({ cells }: Line): boolean =>
  cells.filter(({ text }) => /\d ?[\p{Pd}−] ?\d|\d to \d/u.test(text)).length > 1;

/** Each row is a table of its own, whose ranges lead to the columns' headings. */
export function rowsOfRanges(grid: Grid, notation: Notation): Strip[] {
  const { labels } = grid;
  if (labels === undefined || !grid.lines.some(hasRanges)) return [];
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

/** A table on its side: one line holds the keys, with or without a label before them, and the rest hold results. */
export function keysAlongTop(grid: Grid, notation: Notation): Strip[] {
  const all = [grid.labels ?? [], grid.lines].flat().filter((line) => filled(line).length > 0);
  // A title may span the columns, above their bands.
  const isTitled = all[0] !== undefined && filled(all[0]).length <= 2 && all[0].cells.length > 3;
  const [top, ...lines] = isTitled ? all.slice(1) : all;
  if (top === undefined || lines.length === 0) return [];
  const corner = top.cells[0]?.text ?? '';
  const label = readLabel(corner);
  const isLabelled = label.isRoll || !/\d/.test(corner);
  const start = isLabelled ? 1 : 0;
  if (!/\d/.test(top.cells[start]?.text ?? '')) return [];
  const keys = readKeys(top.cells.slice(start), notation, topFace(label));
  const { count, ranges, orderliness } = patternOf(keys);
  // Without a die, a header of single numbers is more likely levels.
  const areBands = isLabelled ? ranges * 2 > count && !lines.some(hasRanges) : ranges > 0 || top.row !== undefined;
  const areKeys = label.isRoll || (isNumbers(keys[0]) && count * 2 > keys.length && areBands);
  if (!areKeys || count < 2 || orderliness < 0.5 || readKeys(columnOf(lines, 0), notation).some(isNumbers)) return [];
  const slots = keys.map((key, at): Slot => {
    const results = lines.flatMap((line) => resultAt(line, start + at, isLabelled ? (line.cells[0]?.text ?? '') : ''));
    return { key, row: top.row, results };
  });
  const title = isTitled && all[0] ? filled(all[0]).at(-1) : undefined;
  return [{ labelCell: isLabelled && corner !== '' ? top.cells[0] : title, label, slots, rows: [] }];
}

/** A grid for two dice: one picks the row, and the other the column. */
export function twoDice(grid: Grid, notation: Notation): Strip[] {
  const { labels, lines } = grid;
  if (labels === undefined || labels.cells.length < 3) return [];
  const text = labelAt(grid, 0);
  const corner = readLabel(text);
  const dice = diceOfGrid(text, corner);
  if (dice === undefined) return [];
  const [down, across] = [columnOf(lines, 0), labels.cells.slice(1)].map((cells) => readKeys(cells, notation));
  const isOneDie = (keys: Key[] = [], side: number): boolean => {
    const { counted, count, ...ends } = patternOf(keys);
    const [low, high] = [counted?.min ?? ends.low, counted?.max ?? ends.high];
    const sides = highest(dice[side]?.outcomes ?? []);
    return count === keys.length && (dice.length > 0 ? low <= 2 && high <= sides : low === 1 && high <= 12);
  };
  if (!down || !across || !isOneDie(down, 0) || !isOneDie(across, 1)) return [];
  const label = (side: number): Label => ({ die: dice[side], isRoll: true, isBare: true });
  const rows = down.map((key, at): Slot => {
    const line = known(lines[at]);
    return { key, row: line.row, results: across.flatMap(({ cell }, column) => resultAt(line, column + 1, cell.text)) };
  });
  return [
    { label: label(0), slots: rows, rows: lines.flatMap((line) => line.row ?? []) },
    { label: label(1), slots: across.map((key) => ({ key, results: [] })), rows: [], isAcross: true },
  ];
}

/** The two that its corner names, or none if it is silent. Nothing, if it says something else. */
function diceOfGrid(text: string, { die, isRoll, isBare }: Label): Die[] | undefined {
  if (die === undefined) return text === '' || (isRoll && isBare) ? [] : undefined;
  const named = diceIn(text.replace(/(?<=\d)x(?=\d?\p{L})/gu, ' '));
  if (named.length === 2) return named;
  const [, sides] = /^(?:2d(?=\d)|d(?=([2-9])\1$)\d)(\d+)$/.exec(die.formula)?.slice(1) ?? [];
  return sides === undefined ? undefined : diceIn(`d${sides} d${sides}`);
}
