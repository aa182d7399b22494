// Jekyll and the Homebrewery draw a table whose line of dashes has a cell too many or too few, where GitHub leaves it as
// text. It is read only if no heading can have slipped to another column.
import type { Span } from '../../diagnostics/source-text.ts';
import { isRule } from '../pipes.ts';
import { cellFrom, type Reading } from './layout.ts';
import { runFrom, spanOfLines, splitLine, type Line } from './lines.ts';

export function unevenTableAt(lines: readonly Line[], first: number, text: string): Reading | undefined {
  const [top, rule] = [lines[first], lines[first + 1]];
  if (!top || top.isPiped || !rule || !isRule(rule.content) || lines[first - 1]?.content.startsWith('|')) {
    return undefined;
  }
  const all = runFrom(lines, first, ({ content, margin }) => content.startsWith('|') && margin === top.margin);
  const cellsOf = (line: Line): Span[] =>
    splitLine(line, text, /(?<!\\)\|/g).slice(1, line.content.endsWith('|') ? -1 : undefined);
  const [header = [], dashes = [], ...body] = all.map(cellsOf);
  if (body.length === 0 || header.length === dashes.length) return undefined;
  const width = /^[\s|]*$/.test(top.content) ? body[0]?.length : header.length;
  if (body.some((row) => row.length !== width)) return undefined;
  return {
    form: 'uneven',
    span: spanOfLines(all),
    margin: top.margin,
    rows: [header.slice(0, width), ...body].map((row) => row.map((span) => cellFrom([span], text))),
    headerRows: 1,
    widths: [header.length, dashes.length],
  };
}
