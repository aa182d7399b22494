import type { Place } from '../../diagnostics/finding.ts';
import { highest, lowest } from '../../model/whole-numbers.ts';
import type { Cell, MarkdownRow } from '../../parse/page.ts';
import { sideOf, type Fault } from './faults.ts';
import type { Survey } from './survey.ts';

export interface Cause {
  /**
   * "run-in": its row is part of the text of another. "displaced": its key stands in a cell of the wrong column.
   * "keyless": a row stands there, without a key.
   */
  kind: 'run-in' | 'displaced' | 'keyless';
  place: Place;
  row?: MarkdownRow;
}

/** Looks around a gap for the row that was meant to fill it. */
export function causeFinder({
  axes: [axis, another],
  gaps,
  written,
  lines,
}: Survey): (gap: Fault) => Cause | undefined {
  if (gaps.length === 0 || axis?.kind !== 'numbers' || another) return () => undefined;
  const endingAt = new Map(axis.rows.map((side, row) => [highest(side), written[row]]));
  const lineAfter = new Map(lines.map((line, at) => [line, lines[at + 1]]));
  const keyedLines = new Set(written.map(({ line }) => line));
  const keyCells = new Set(written.flatMap(({ keys }) => keys));
  // In a folded table the lost key may be on any line.
  const strays = new Map(
    lines
      .filter((row) => row.excess.length > 0)
      .flatMap((row) =>
        [...row.cells, ...row.excess]
          .filter((cell) => !keyCells.has(cell))
          .map((cell) => [parseInt(cell.text), { row, cell }] as const),
      ),
  );
  return (gap) => {
    const slice = lowest(sideOf(gap));
    const start = axis.slices[slice]?.min;
    if (typeof start !== 'number') return undefined;
    const before = endingAt.get(slice - 1);
    const next = before?.line ? lineAfter.get(before.line) : lines[0];
    const key = new RegExp(
      String.raw`(?<![\p{L}\d.,+–-])0*${Math.abs(start)}(?:( ?[\p{Pd}−] ?\d+)|(?=[.:)]? \p{Lu})|$)`,
      'u',
    );
    const isKey = (cell: Cell): boolean => !keyCells.has(cell) && key.exec(cell.text)?.[0] === cell.text;

    const stray = strays.get(start);
    if (stray && isKey(stray.cell)) return { kind: 'displaced', place: stray.cell.place, row: stray.row };
    // In a row that has its own key, a number is a result.
    const shifted = next && (next.excess.length > 0 || !keyedLines.has(next)) ? next.cells.find(isKey) : undefined;
    if (shifted) return { kind: 'displaced', place: shifted.place, row: next };
    for (const cell of before?.results ?? []) {
      const match = key.exec(cell.text);
      const isFollowed = match !== null && match.index > 0 && match.index + match[0].length < cell.text.length;
      if (isFollowed) return { kind: 'run-in', place: within(cell, match), row: before?.line };
    }
    const isKeyless = next !== undefined && !keyedLines.has(next) && next.cells.some((cell) => cell.text !== '');
    return isKeyless ? { kind: 'keyless', place: next.place, row: next } : undefined;
  };
}

/** Markup in a cell moves its text, so the spot is exact only where there is none. */
function within({ text, place }: Cell, match: RegExpExecArray): Place {
  return place.length === text.length
    ? { ...place, column: place.column + match.index, length: match[0].length }
    : place;
}
