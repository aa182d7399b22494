import type { Span } from '../../diagnostics/source-text.ts';

/** A marked part of a text. Its end is looked for only once its mark is known to count. */
export interface Passage {
  /** Where its mark stands. */
  from: number;
  reason: string;
  /** It ends at a closing mark, wherever that stands. */
  isFenced?: boolean;
  /** Nothing, if it is never closed. */
  span: () => Span | undefined;
}

/** The end of the closer that balances the opener at `from`. `marks` matches both, and closers with its first group. */
export function balanced(text: string, from: number, marks: RegExp): Span | undefined {
  let depth = 0;
  marks.lastIndex = from;
  for (const { 0: mark, 1: closer, index } of text.matchAll(marks)) {
    depth += closer === undefined ? 1 : -1;
    if (depth <= 0) return [from, index + mark.length];
  }
  return undefined;
}
