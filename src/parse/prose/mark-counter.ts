import type { Construct, Extension, TokenizeContext } from 'micromark-util-types';
import { limits, refuse } from '../limits.ts';

/**
 * Pairing the marks of a paragraph takes a time that grows with the square of their number. A line may look like the
 * start of a list item or a table and still go on with the paragraph above, so they are counted again as remark meets
 * them. It has to be the last extension, whose constructs are tried first.
 */
export function markCounter(): Extension {
  /** Each paragraph, heading and cell is read in a context of its own. */
  const counts = new WeakMap<TokenizeContext, number>();
  const counter: Construct = {
    tokenize(_effects, _ok, nok) {
      const count = (counts.get(this) ?? 0) + 1;
      if (count > limits.paragraphMarks.most) refuse('paragraphMarks');
      counts.set(this, count);
      return nok;
    },
  };
  return { text: Object.fromEntries(['*', '_', '~', ']'].map((mark) => [mark.charCodeAt(0), counter])) };
}
