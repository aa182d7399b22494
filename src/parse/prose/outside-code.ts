import { codeFinder, type CodeSpan } from './code-spans.ts';
import type { Source } from '../source.ts';

/**
 * Those of the marks that do not stand in code, where a manual would show them. What a slip may have made code, such as
 * backticks typed for apostrophes or an indented paragraph, does not count.
 */
export function outsideCode<Mark extends { from: number }>(marks: readonly Mark[], source: Source): Mark[] {
  if (marks.length === 0) return [];
  const codeAt = codeFinder(source);
  return marks
    .toSorted((a, b) => a.from - b.from)
    .filter(({ from }) => {
      const code = codeAt(from);
      if (code === undefined || code.from === from) return true;
      return code.isDoubtful && !isWellQuoted(source.text, code);
    });
}

/** Its backticks stand as quotation marks would: outside of words, and close around their own. */
function isWellQuoted(text: string, { from, to }: CodeSpan): boolean {
  const [opening, closing] = [text.slice(Math.max(0, from - 1), from + 2), text.slice(to - 2, to + 1)];
  return /^[^\p{L}\p{N}`]?`[^\s`]/u.test(opening) && /^[^\s`]`(?![\p{L}\p{N}])/u.test(closing);
}
