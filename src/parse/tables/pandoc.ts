// What Pandoc's grid and simple tables share.
import type { Span } from '../../diagnostics/source-text.ts';
import { cellFrom, replacing, type LaidCell, type Layout } from './layout.ts';
import { isBlank, type Line } from './lines.ts';

const typography = /`[^`]*`|\]\([^()]*\)|\[\[[^\]]*\]\]|<[^<>]*>|(?<![-\\])-{2,3}(?!-)|(?<![[\\])\^[^\s^[\]]+\^/g;

/** Pandoc writes the dash of a range as `--`, and a footnote mark as `^1^`. Code, addresses and tags stay as they are. */
function spelled(found: string): string {
  if (found.startsWith('-')) return found === '--' ? '–' : '—';
  return found.startsWith('^') ? `<sup>${found.slice(1, -1)}</sup>` : found;
}

export function pandocCell(lines: readonly Span[], text: string): LaidCell {
  // The fences of a block in a cell only carry its style.
  const shown = lines.filter((line) => !/^\s*:{3,}/.test(text.slice(...line)));
  return cellFrom(shown.length > 0 ? shown : lines, text, (span) => replacing(span, text, typography, spelled));
}

/** Takes in a caption under the table, at the line `after` or the next. */
export function withCaption(layout: Layout, lines: readonly Line[], after: number): Layout {
  const at = isBlank(lines[after]) ? after + 1 : after;
  const line = lines[at];
  const mark = /^(?:: +(?:Table: *)?|Table: +)(?=\S)/i.exec(line?.content ?? '')?.[0];
  if (line === undefined || mark === undefined || !isBlank(lines[at + 1])) return layout;
  // A line "Table: …" also names the table below it.
  const below = [lines[at + 2], lines[at + 3]].map((other) => other?.content ?? '').join('\n');
  if (!mark.startsWith(':') && /^[|+]|^--|^<table|\t/im.test(below)) return layout;
  return { ...layout, span: [layout.span[0], line.span[1]], caption: [[line.span[0] + mark.length, line.span[1]]] };
}
