// The names that formulas use, before any of them has been compiled.
import { optionally } from '../compile/attempt.ts';
import type { SourceText } from '../diagnostics/source-text.ts';
import type { Notation } from '../model/quantity.ts';
import { parseFormula, parseRange } from '../parse/formula/parser.ts';
import { spansIn } from '../parse/formula/phrase.ts';
import type { Syntax } from '../parse/formula/syntax.ts';
import { Tokens } from '../parse/formula/tokens.ts';
import { isMap, type Entry } from '../parse/frontmatter/locate.ts';
import { isScalar, type Keyed } from '../parse/located.ts';

const wording = new Set([
  'title',
  'label',
  'help',
  'description',
  'aliases',
  'formerly',
  'section',
  'examples',
  'name',
  'choices',
]);

/** The keys under these are the author's own names, so there "title" is a step like any other. */
const groups = new Set(['inputs', 'fields', 'with', 'steps', 'start', 'round']);

/** In all the formulas under a node. */
export function namesUsedUnder(node: Keyed, notation: Notation): string[] {
  const entry = node as Entry;
  const under = (inner: Keyed): string[] => namesUsedUnder(inner, notation);
  if (Array.isArray(entry)) return entry.flatMap(under);
  if (isScalar(entry)) return namesUsedIn(entry, notation);
  return Object.entries(entry).flatMap(([key, inner]) => {
    if (groups.has(key) && isMap(inner)) return Object.values(inner).flatMap(under);
    return wording.has(key) ? [] : under(inner);
  });
}

/** In a formula, a range, or words with `calc:` spans. Of one with a slip in it, every word counts, so that the slip is the only finding. */
export function namesUsedIn(source: SourceText, notation: Notation): string[] {
  const spans = spansIn(source.text);
  if (spans.length > 0) return spans.flatMap(({ formula }) => namesUsedIn({ ...source, text: formula }, notation));
  const syntax = optionally(() => parseFormula(source, notation)) ?? optionally(() => parseRange(source, notation));
  return syntax ? namesIn(syntax) : (optionally(() => wordsOf(new Tokens(source, notation))) ?? []);
}

function wordsOf(tokens: Tokens): string[] {
  const { kind, text } = tokens.next();
  return kind === 'end' ? [] : [...(kind === 'word' ? [text] : []), ...wordsOf(tokens)];
}

/** It looks through every field, so that a new kind of syntax needs no line here. */
function namesIn(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  const syntax = part as Syntax;
  if (syntax.kind === 'name') return [syntax.name];
  return [...(syntax.kind === 'call' ? [syntax.callee.name] : []), ...Object.values(part).flatMap(namesIn)];
}
