// What every reader of this folder makes of its form: cells in rows and columns, each with the text that it came from.
import type { Span } from '../../diagnostics/source-text.ts';
import type { TableForm, UnreadTable } from '../page.ts';
import type { Piece } from '../source.ts';
import type { AlignType, TableData } from 'mdast';

export interface LaidCell {
  /** Where it starts. */
  at: number;
  /** Markdown, on one line. */
  content: Piece[];
  /** It is part of the cell on that side, which spans it. */
  joins?: 'left' | 'above';
}

export interface Layout {
  form: TableForm;
  /** All the text that it was read from. */
  span: Span;
  /** The marks of the quotes and lists that it stands in. */
  margin: string;
  rows: LaidCell[][];
  /** How many of the rows its form marks as the header. */
  headerRows: number;
  align?: AlignType[];
  caption?: Piece[];
  widths?: TableData['widths'];
}

/** What looks like a table of some form, and could not be read as one. */
export interface Misfit {
  unread: Extract<UnreadTable, { kind: 'html' | 'grid' | 'simple' | 'tabs' | 'list' }>['kind'];
  span: Span;
}

export type Reading = Layout | Misfit;

export function textOf(pieces: readonly Piece[], text: string): string {
  return pieces.map((piece) => ('text' in piece ? piece.text : text.slice(...piece))).join('');
}

export function trimmed([from, to]: Span, text: string): Span {
  const written = text.slice(from, to);
  const start = to - written.trimStart().length;
  return [start, start + written.trim().length];
}

/** A stretch of text, with what a pattern matches in it written anew. */
export function replacing([from, to]: Span, text: string, pattern: RegExp, anew: (found: string) => string): Piece[] {
  const pieces: Piece[] = [];
  let kept = from;
  for (const { 0: found, index } of text.slice(from, to).matchAll(pattern)) {
    pieces.push([kept, from + index], { text: anew(found), at: from + index });
    kept = from + index + found.length;
  }
  return [...pieces, [kept, to]];
}

/** A cell that was written on several lines. Paragraphs, list items and hard breaks each start a new line in it. */
export function cellFrom(lines: readonly Span[], text: string, spelled = (span: Span): Piece[] => [span]): LaidCell {
  const content: Piece[] = [];
  let [previous, isApart] = ['', false];
  for (const line of lines) {
    const [from, to] = trimmed(line, text);
    const written = text.slice(from, to);
    isApart ||= written === '';
    if (written === '') continue;
    const bullet = lines.length > 1 ? /^[-*+] +(?=\D)/.exec(written)?.[0] : undefined;
    const isBetweenTags = blockTag.atEnd.test(previous) || blockTag.atStart.test(written);
    const breaks = !isBetweenTags && (isApart || bullet !== undefined || /^\d+[.)] /.test(written));
    if (previous !== '') content.push({ text: breaks ? ' <br>' : ' ', at: from });
    if (bullet) content.push({ text: '• ', at: from });
    const isBroken = /(?<!\\)\\$/.test(written);
    content.push(...spelled([from + (bullet?.length ?? 0), to - Number(isBroken)]));
    [previous, isApart] = [written, isBroken];
  }
  const [first] = content;
  return { at: first && !('text' in first) ? first[0] : (lines[0]?.[0] ?? 0), content };
}

const blockTags = String.raw`</?(?:div|p|ul|ol|li|br)\b[^<>]*>`;
const blockTag = { atStart: new RegExp(`^${blockTags}`, 'i'), atEnd: new RegExp(`${blockTags}$`, 'i') };
