import type { Nodes } from 'mdast';
import type { Span } from '../../diagnostics/source-text.ts';
import { spanOf } from '../prose/markdown.ts';

/** A line of a page, past its indentation and the marks of its quotes. */
export interface Line {
  /** Where its margin starts. */
  start: number;
  span: Span;
  margin: string;
  content: string;
  /** It stands in a block of code or of HTML, where nothing is what it looks like. */
  isVerbatim: boolean;
  /** It is a row of a table with pipes already. */
  isPiped: boolean;
}

/** `blocks` are the page's code, HTML and tables, in order. */
export function linesIn(text: string, blocks: readonly Nodes[]): Line[] {
  let [start, next] = [0, 0];
  return text.split('\n').map((written) => {
    const margin = /^(?: *>)* */.exec(written)?.[0] ?? '';
    const span: Span = [start + margin.length, start + written.length];
    let block = blocks[next];
    while (block && spanOf(block)[1] < span[0]) block = blocks[++next];
    const type = block && spanOf(block)[0] <= span[0] ? block.type : undefined;
    const content = written.slice(margin.length).trimEnd();
    const line = {
      start,
      span,
      margin,
      content,
      isVerbatim: type === 'code' || type === 'html',
      isPiped: type === 'table',
    };
    start = span[1] + 1;
    return line;
  });
}

/** The lines from one on that pass a test. */
export function runFrom(lines: readonly Line[], first: number, passes: (line: Line) => boolean): Line[] {
  const run: Line[] = [];
  for (let line = lines[first]; line && passes(line); line = lines[first + run.length]) run.push(line);
  return run;
}

export const isBlank = (line: Line | undefined): boolean => line === undefined || line.content === '';

export function spanOfLines(lines: readonly Line[]): Span {
  return [lines[0]?.span[0] ?? 0, lines.at(-1)?.span[1] ?? 0];
}

/** The stretches of a line between the matches of a pattern. */
export function splitLine({ span: [from, to] }: Line, text: string, separator: RegExp): Span[] {
  const cuts = [...text.slice(from, to).matchAll(separator)];
  const starts = [from, ...cuts.map((cut) => from + cut.index + cut[0].length)];
  return starts.map((start, at) => [start, cuts[at] ? from + cuts[at].index : to]);
}
