// Homebrewery adds to tables with pipes: a header of several rows, `||` for a cell that spans columns, `^|` for one
// that spans rows, and widths in the line of dashes.
import type { AlignType } from 'mdast';
import type { Span } from '../../diagnostics/source-text.ts';
import { cellFrom, type LaidCell, type Reading } from './layout.ts';
import { runFrom, spanOfLines, splitLine, type Line } from './lines.ts';

const mostHeaderRows = 3;
const isRule = ({ content }: Line): boolean => /^\|(?: *:?-+(?: *\d+% *-+)?:? *(?:\||$))+$/.test(content);
const joinsAbove = /(?<=^|\s)\^$/;

export function homebreweryTableAt(lines: readonly Line[], first: number, text: string): Reading | undefined {
  const top = lines[first];
  if (!top?.content.startsWith('|') || lines[first - 1]?.content.includes('|')) return undefined;
  const all = runFrom(
    lines,
    first,
    ({ content, margin }) => content.startsWith('|') && margin.trim() === top.margin.trim(),
  );
  const headerRows = all.findIndex(isRule);
  const rule = all[headerRows];
  if (!rule || headerRows < 1 || headerRows > mostHeaderRows) return undefined;
  const isOwnForm =
    headerRows > 1 || rule.content.includes('%') || all.some(({ content }) => /[\s|]\^\|/.test(content));
  if (!isOwnForm) return undefined;

  const cellsOf = (line: Line): Span[] =>
    splitLine(line, text, /(?<!\\)\|/g).slice(1, line.content.endsWith('|') ? -1 : undefined);
  const align = cellsOf(rule).map((span) => alignOf(text.slice(...span).trim()));
  const rows = all
    .filter((line) => line !== rule)
    .map((line) => cellsOf(line).map((span, column) => cellOf(span, column, text)));
  if (rows.slice(0, headerRows).some((row) => row.length !== align.length)) return undefined;
  return { form: 'homebrewery', span: spanOfLines(all), margin: top.margin, rows, headerRows, align };
}

function cellOf([from, to]: Span, column: number, text: string): LaidCell {
  if (from === to && column > 0) return { at: from, content: [], joins: 'left' };
  if (joinsAbove.test(text.slice(from, to))) return { ...cellFrom([[from, to - 1]], text), joins: 'above' };
  return cellFrom([[from, to]], text);
}

function alignOf(dashes: string): AlignType {
  if (dashes.endsWith(':')) return dashes.startsWith(':') ? 'center' : 'right';
  return dashes.startsWith(':') ? 'left' : null;
}
