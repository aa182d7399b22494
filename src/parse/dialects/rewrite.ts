import type { Span } from '../../diagnostics/source-text.ts';
import { codeFinder } from '../prose/code-spans.ts';
import { rewritten, type Edit, type Source } from '../source.ts';

/** A tool's syntax, with the Markdown to put in its place. Nothing leaves it as it is. */
export type Rewrite = [pattern: RegExp, replacement: (found: RegExpExecArray) => string | undefined];

/** Applies rewrites outside of code, or to a whole span of it. Of two that overlap, the one that starts first wins. */
export function withRewrites(source: Source, rewrites: readonly Rewrite[]): Source {
  const found = rewrites
    .flatMap(([pattern, replacement]) => [...source.text.matchAll(pattern)].map((match) => ({ match, replacement })))
    .sort((a, b) => a.match.index - b.match.index);
  if (found.length === 0) return source;
  const codeAt = codeFinder(source);
  const edits: Edit[] = [];
  for (const { match, replacement } of found) {
    const { index: from } = match;
    if (from < (edits.at(-1)?.span[1] ?? 0) || (codeAt(from)?.from ?? from) < from) continue;
    const text = replacement(match);
    if (text !== undefined) edits.push(replacing([from, from + match[0].length], text));
  }
  return rewritten(source, edits);
}

/** The text that replaces a line. What it shares with the line's end keeps its place in the file. */
export function lineEdit(from: number, line: string, text: string): Edit[] {
  let shared = 0;
  while (shared < Math.min(line.length, text.length) && line.at(-1 - shared) === text.at(-1 - shared)) shared++;
  return line === text ? [] : [replacing([from, from + line.length - shared], text.slice(0, text.length - shared))];
}

export function replacing(span: Span, text: string): Edit {
  return { span, pieces: [{ text, at: span[0] }] };
}
