import { fail } from '../../diagnostics/rule-error.ts';
import { placeWithin, type SourceText, type Span } from '../../diagnostics/source-text.ts';
import type { Notation } from '../../model/quantity.ts';
import { parseFormula } from './parser.ts';
import type { SyntaxOf } from './syntax.ts';

export const mostSpans = 50;

/** The formulas of the `calc:` spans in some words, with where each whole span stands. */
export function spansIn(text: string): { formula: string; from: number; whole: Span }[] {
  return [...text.matchAll(/(`\s*calc:)([^`]*)`/gi)].map(({ 0: all, 1: opening = '', 2: formula = '', index }) => ({
    formula,
    from: index + opening.length,
    whole: [index, index + all.length],
  }));
}

/** Reads words with `calc:` spans among them: all of a source, or a part of it. */
export function parsePhrase(
  source: SourceText,
  notation: Notation,
  [start, end]: Span = [0, source.text.length],
): SyntaxOf<'phrase'> {
  // With blanks for all before it, a part keeps its place in the whole.
  const text = ' '.repeat(start) + source.text.slice(start, end);
  const spans = spansIn(text);
  const parts = [0, ...spans.map(({ whole }) => whole[1])].map((from, at) =>
    text.slice(from, spans[at]?.whole[0]).replace(/\s+/g, ' '),
  );
  parts[0] = parts[0]?.trimStart() ?? '';
  parts[spans.length] = parts[spans.length]?.trimEnd() ?? '';
  const stray = parts.find((part) => /\bcalc:/i.test(part));
  if (stray !== undefined || spans.length > mostSpans) {
    const at = stray === undefined ? 0 : text.search(/(?<!`\s*)calc:|`\s*calc:[^`]*$/i);
    fail(
      'bad-formula',
      stray === undefined
        ? `This text has more than the limit of ${mostSpans} values.`
        : 'This "calc:" lacks a backtick.',
      {
        place: placeWithin(source, [Math.max(0, at), at + 1]),
        hint: 'Write each value as `calc: …`, with a backtick on both sides.',
      },
    );
  }
  const values = spans.map(({ formula, from }) =>
    parseFormula({ ...source, text: ' '.repeat(from) + formula }, notation),
  );
  return { kind: 'phrase', parts, values, span: [start, end] };
}
