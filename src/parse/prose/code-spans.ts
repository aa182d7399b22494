import type { Code, InlineCode } from 'mdast';
import type { Source } from '../source.ts';
import { spanOf, walk } from './markdown.ts';
import { parseMarkdown } from './stretches.ts';

/** A stretch of a page that Markdown reads as code. */
export interface CodeSpan {
  from: number;
  to: number;
  /** A slip may have made it code: backticks typed for apostrophes, a fence left open, an indented paragraph. */
  isDoubtful: boolean;
}

/** Gives the code that an offset lies in, if any. The offsets must be asked for in rising order. */
export function codeFinder(source: Source): (offset: number) => CodeSpan | undefined {
  const spans = codeSpans(source).values();
  let next = spans.next().value;
  return (offset) => {
    while (next !== undefined && next.to <= offset) next = spans.next().value;
    return next !== undefined && next.from <= offset ? next : undefined;
  };
}

function codeSpans(source: Source): CodeSpan[] {
  if (!/`|~~~|^(?: {4}|\t).*(?:%%|<!--)/m.test(source.text)) return [];
  const found: { node: Code | InlineCode; written: string }[] = [];
  walk(parseMarkdown(source), (node) => {
    if (node.type !== 'code' && node.type !== 'inlineCode') return;
    const written = source.text.slice(...spanOf(node));
    // A comment that was merely indented is plainly a comment.
    if (!/^\s*(?:%%|<!--)/.test(written)) found.push({ node, written });
  });
  // One forgotten fence turns all that follows inside out, and shows only at the last.
  const fencesPair = found.every(({ node, written }) => node.type !== 'code' || !isLeftOpen(node, written));
  return found.map(({ node, written }) => {
    const [from, to] = spanOf(node);
    const isMeant =
      node.type === 'code' ? fencesPair && fenceOf(written) !== undefined : /^`(?:`|%%|<!--|-->)/.test(written);
    return { from, to, isDoubtful: !isMeant };
  });
}

const fenceOf = (written: string): string | undefined => /^(?:`{3,}|~{3,})/.exec(written)?.[0];

/** It runs to the end, or over the opening of the next block. */
function isLeftOpen({ value }: Code, written: string): boolean {
  const fence = fenceOf(written);
  if (fence === undefined) return false;
  const isClosed = written.slice(fence.length).trimEnd().endsWith(fence);
  return !isClosed || value.split('\n').some((line) => line.startsWith(fence));
}
