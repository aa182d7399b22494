import { counted, listed } from '../../src/diagnostics/wording.ts';
import { wordsOf } from '../../src/render/search/words.ts';
import type { Found } from './finder.ts';

/** Says so whenever the hits are for other words than were typed, or for only some of them. */
export function summaryOf({ terms, total, hasWhole }: Omit<Found, 'more'>, ruleset = 'these rules'): string {
  const quoted = (words: string[]): string =>
    listed(
      words.map((word) => `“${word}”`),
      'or',
    );
  if (total === 0) return `Nothing in ${ruleset} for ${quoted(terms.map(({ typed }) => typed))}.`;

  const { known = [], unknown = [] } = Object.groupBy(terms, ({ readings }) => (readings[0] ? 'known' : 'unknown'));
  const isChanged = unknown.length > 0 || known.some(({ correction }) => correction);
  const used = quoted([known.map(({ typed, correction }) => correction ?? typed).join(' ')]);
  const lacking = unknown.length > 0 ? ` Nothing for ${quoted(unknown.map(({ typed }) => typed))}.` : '';
  if (hasWhole) return `${counted(total, 'result')}${isChanged ? ` for ${used}` : ''}.${lacking}`;
  return `Nothing has all of ${isChanged ? used : 'these words'}. These come closest.${lacking}`;
}

/** The query with near spellings in place of the words that the book lacks. Only the player can say if they were meant. */
export function suggestionFor(query: string, { terms }: Pick<Found, 'terms'>): string | undefined {
  if (!terms.some(({ suggestion }) => suggestion)) return undefined;
  return wordsOf(query)
    .map((word) => terms.find(({ typed }) => typed === word)?.suggestion ?? word)
    .join(' ');
}
