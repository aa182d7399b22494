import type { TableRow } from 'mdast';
import type { Notation } from '../../model/quantity.ts';
import { highest, lowest } from '../../model/whole-numbers.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../page.ts';
import { readLabel } from './die-label.ts';
import { isNumbers, readKeys, type Key } from './keys.ts';
import type { Result } from './plain-table.ts';

/** A row or the header. Either may hold labels, and either may hold entries. */
export interface Line {
  cells: Cell[];
  node?: TableRow;
  row?: MarkdownRow;
  isAfterBlank?: boolean;
}

/** Some lines of a table under the line that labels their columns. */
export interface Grid {
  labels?: Line;
  lines: Line[];
  /** The header, when it is only a title over the labels. */
  title?: string;
}

export const filled = (line: Line): Cell[] => line.cells.filter((cell) => cell.text !== '');
export const columnOf = (lines: Line[], column: number): Cell[] => lines.flatMap((line) => line.cells[column] ?? []);
export const labelAt = (grid: Grid, column: number): string => grid.labels?.cells[column]?.text ?? '';

export function resultAt(line: Line, column: number, heading: string): Result[] {
  const cell = line.cells[column];
  return cell ? [{ heading, cell, node: line.node?.children[column] }] : [];
}

/** One grid for most tables, and one for each die row of a stacked table. */
export function gridsOf(table: MarkdownTable, notation: Notation): Grid[] {
  const header: Line = { cells: table.header, node: table.node.children[0] };
  const lines = [header, ...table.rows.map((row): Line => ({ cells: row.cells, node: row.node, row }))];
  const firstColumn = readKeys(columnOf(lines, 0), notation);
  let grid: Grid = headerIsEntry(firstColumn) ? { lines: [header] } : { labels: header, lines: [] };
  const grids = [grid];

  for (const [index, line] of lines.entries()) {
    if (index === 0 || filled(line).length === 0) continue;
    const isUnderTitle =
      grid.lines.length === 0 &&
      grid.labels === header &&
      filled(header).length <= 1 &&
      !readLabel(labelAt(grid, 0)).isRoll;
    const isWords = firstColumn[index]?.kind === 'words';
    const looksLikeLabels = (): boolean =>
      isWords ? filled(line).length > 1 || namesDie(line) : namesDie(line) && !isNumbers(firstColumn[index]);
    if (isUnderTitle && looksLikeLabels() && mayLabel(line, notation)) {
      Object.assign(grid, { labels: line, title: filled(header)[0]?.text });
    } else if (isWords && namesDie(line) && startsOver(firstColumn, index, readLabel(labelAt(grid, 0)).isRoll)) {
      grid = { labels: line, lines: [] };
      grids.push(grid);
    } else grid.lines.push({ ...line, isAfterBlank: filled(lines[index - 1] ?? line).length === 0 });
  }
  return grids;
}

/** Markdown demands a header, so some authors put the first entry there. */
function headerIsEntry([header, first]: Key[]): boolean {
  return isNumbers(header) && isNumbers(first) && highest(header.intervals) + 1 === lowest(first.intervals);
}

function namesDie(line: Line): boolean {
  return readLabel(filled(line)[0]?.text ?? '').die !== undefined;
}

/** A line of labels has no ranges in it, unless a die says that they are the keys of a table on its side. */
function mayLabel(line: Line, notation: Notation): boolean {
  return namesDie(line) || !readKeys(line.cells, notation).some(isNumbers);
}

/** A die in a column of amounts ("1, 2, 1d4") labels nothing, and a header may be repeated in the middle of a table. */
function startsOver(keys: Key[], index: number, isUnderRoll: boolean): boolean {
  const [before, next] = [keys[index - 1], keys.slice(index + 1, index + 4)];
  const intervals = next.filter(isNumbers).map((key) => key.intervals);
  const [first = []] = intervals;
  if (isNumbers(before) && lowest(first) === highest(before.intervals) + 1) return false;
  if (isUnderRoll) return intervals.length > 0;
  return (
    intervals.length === 3 && intervals.slice(1).every((run, at) => lowest(run) === highest(intervals[at] ?? []) + 1)
  );
}
