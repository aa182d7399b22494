// A table with pipes as a grid of its cells' Markdown, and back.
import { diffArrays } from 'diff';

/** The header first. */
export type Grid = string[][];

/** What stands between the pipes of a line, with its padding, and what stands outside them. */
function partsOf(line: string): { before: string; cells: string[]; after: string } {
  const parts = [...`${line}|`.matchAll(/((?:\\[^]|[^\\|])*)\|/g)].map(([, part = '']) => part);
  const before = /^\s*\|/.test(line) ? `${parts.shift() ?? ''}|` : '';
  const after = parts.length > 1 && parts.at(-1)?.trim() === '' ? `|${parts.pop() ?? ''}` : '';
  return { before, cells: parts, after };
}

export function cellsOf(line: string, width: number): string[] {
  const { cells } = partsOf(line);
  return Array.from({ length: width }, (_, at) => cells[at]?.trim().replaceAll('\\|', '|') ?? '');
}

/** What was typed into a cell stays in it. */
function written(cell: string): string {
  return cell
    .replace(/\s*[\r\n]\s*/g, ' ')
    .trim()
    .replace(/\\[^]|\\$|\|/g, (mark) => (mark.length === 1 ? `\\${mark}` : mark));
}

export function withoutBlankRows([header = [], ...rows]: Grid): Grid {
  return [header, ...rows.filter((row) => row.some((cell) => cell.trim() !== ''))];
}

export function gridOf(table: string): Grid {
  const lines = table.split('\n');
  const rule = lines.findIndex((line) => line.startsWith('|')) + 1;
  const width = partsOf(lines[rule] ?? '').cells.length;
  return lines
    .toSpliced(rule, 1)
    .slice(rule - 1)
    .map((line) => cellsOf(line, width));
}

export function tableText(grid: Grid): string {
  const lines = grid.map((row) => row.map(written));
  // One long cell should not pad every row.
  const widths = (lines[0] ?? []).map((_, at) =>
    lines.reduce((most, row) => Math.max(most, Math.min(40, row[at]?.length ?? 0)), 3),
  );
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}

/** A row's line with other cells. Those that are the same keep every space. */
function withCells(line: string, wanted: readonly string[]): string {
  const { before, cells, after } = partsOf(line);
  const old = cellsOf(line, wanted.length);
  for (const [at, cell] of wanted.entries()) {
    if (cell.trim() === old[at]) continue;
    while (cells.length <= at) cells.push(' ');
    const padded = cells[at] ?? '';
    const lead = padded.trim() === '' ? ' ' : (/^\s*/.exec(padded)?.[0] ?? '');
    cells[at] = (lead + written(cell) + (padded.endsWith(' ') ? ' ' : '')).padEnd(padded.length);
  }
  // Without a pipe beside it, an empty cell at either end would not count.
  const edge = (pipe: string, cell = ''): string => pipe || (cell.trim() === '' ? '|' : '');
  return edge(before, cells[0]) + cells.join('|') + edge(after, cells.at(-1));
}

/**
 * A file with other rows in one of its tables. `at` has the positions of the header's line and of each row's. Only the
 * lines of rows that differ are touched, so a comment or a secret row between them stays.
 */
export function withRows(text: string, [top = 0, ...at]: readonly number[], [header = [], ...wanted]: Grid): string {
  const lines = text.split('\n').map((line) => [line]);
  const lineAt = (position: number): string => lines[position]?.[0] ?? '';
  const old = at.map((position) => cellsOf(lineAt(position), header.length).join('\n'));
  const pattern = lineAt(top);
  const runs = diffArrays(
    old,
    wanted.map((row) => row.map((cell) => cell.trim()).join('\n')),
  );

  let [passed, done, last] = [0, 0, top + 1];
  let spare: number[] = [];
  const dropSpare = (): void => spare.splice(0).forEach((position) => lines[position]?.shift());
  for (const { added, removed, count } of runs) {
    if (removed) spare = at.slice(passed, (passed += count));
    else if (!added) {
      dropSpare();
      [passed, done] = [passed + count, done + count];
      last = at[passed - 1] ?? last;
    } else {
      for (const row of wanted.slice(done, (done += count))) {
        const position = spare.shift();
        if (position === undefined) lines[last]?.push(withCells(pattern, row));
        else lines[(last = position)] = [withCells(lineAt(position), row)];
      }
    }
  }
  dropSpare();
  return lines.flat().join('\n');
}
