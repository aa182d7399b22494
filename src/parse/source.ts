import type { Place } from '../diagnostics/finding.ts';
import type { Span } from '../diagnostics/source-text.ts';

export interface Point {
  line: number;
  column: number;
  offset: number;
}

/** What is left of a file after parts were cut out. It still knows where each character stood. */
export interface Source {
  file: string;
  text: string;
  pointAt: (offset: number) => Point;
  /** Told of each stretch that has been parsed, so that a long file can be told from a slow one. */
  onRead?: (characters: number) => void;
}

export function sourceOf(file: string, text: string): Source {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  const pointAt = (offset: number): Point => {
    const index = lastAtMost(starts, offset);
    return { line: index + 1, column: offset - (starts[index] ?? 0) + 1, offset };
  };
  return { file, text, pointAt };
}

/** A stretch of the text as it is, or new text that stands for what was at an offset. */
export type Piece = Span | { text: string; at: number };

export interface Edit {
  span: Span;
  /** What takes its place. */
  pieces: readonly Piece[];
}

/** The edits are in order and do not overlap. */
export function rewritten(source: Source, edits: readonly Edit[]): Source {
  if (edits.length === 0) return source;
  const all = edits.flatMap(({ span, pieces }, at): Piece[] => [[edits[at - 1]?.span[1] ?? 0, span[0]], ...pieces]);
  all.push([edits.at(-1)?.span[1] ?? 0, source.text.length]);
  let text = '';
  const starts = all.map((piece) => {
    const start = text.length;
    text += 'text' in piece ? piece.text : source.text.slice(...piece);
    return start;
  });
  const pointAt = (offset: number): Point => {
    const index = lastAtMost(starts, offset);
    const piece = all[index] ?? [0, 0];
    return source.pointAt('text' in piece ? piece.at : piece[0] + offset - (starts[index] ?? 0));
  };
  return { ...source, text, pointAt };
}

export function without(source: Source, cuts: readonly Span[]): Source {
  return rewritten(
    source,
    cuts.map((span) => ({ span, pieces: [] })),
  );
}

export function placeAt({ file, pointAt }: Source, offset: number, length?: number): Place {
  const { line, column } = pointAt(offset);
  return length === undefined ? { file, line, column } : { file, line, column, length: Math.max(1, length) };
}

/** The offsets of the line that holds an offset, without its line ending. */
export function lineAround(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  return [offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? text.length : end];
}

/** The position of the last number that is no greater, or else 0. */
export function lastAtMost(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}
