import { wordsOf } from '../../src/render/search/words.ts';
import { filler, forms, synonyms } from './english.ts';
import type { Lexicon } from './lexicon.ts';
import { asTwoWords, nearSpellings } from './spelling.ts';

/** A word or phrase of the query. */
export interface Term {
  typed: string;
  /** None, if the rulebook has nothing like it. */
  readings: Reading[];
  /** What a mistyped word was taken for. */
  correction?: string;
  /** A near spelling of what may be a real word, which the player is asked about. */
  suggestion?: string;
}

/** A way in which the rulebook may say a term. */
export interface Reading {
  words: string[];
  /** 1 for the term itself, less for a synonym. */
  weight: number;
  isSynonym?: boolean;
  /** Whether it is only the start of a word. */
  isBegun?: boolean;
}

const thesaurus = [
  ...forms.map((group) => ({ group, weight: 0.9 })),
  ...synonyms.map((group) => ({ group, weight: 0.65, isSynonym: true })),
];
const longestPhrase = 2;
const mostTerms = 12;

/** Reads a query against the rulebook's own words. */
export async function termsOf(query: string, lexicon: Lexicon): Promise<Term[]> {
  const words = wordsOf(query);
  const pieces = lexicon.isEnglish ? tellingPieces(words, lexicon) : words;
  const distinct = [...new Set(pieces.length > 0 ? pieces : words)].slice(0, mostTerms);
  const terms = await Promise.all(distinct.map((typed) => termOf(typed, typed === words.at(-1), lexicon)));
  // "How far" asks for a range, but is no word that the book lacks.
  return terms.filter(({ typed, readings }) => readings.length > 0 || !typed.startsWith('how '));
}

/** The words that say something, with those of a known phrase together. */
function tellingPieces(words: string[], lexicon: Lexicon): string[] {
  const pieces: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const [word = '', phrase] = [words[at], words.slice(at, at + longestPhrase).join(' ')];
    if (phrase !== word && relativesOf(phrase, lexicon).length > 0) {
      pieces.push(phrase);
      at += longestPhrase - 1;
    } else if (!filler.has(word)) pieces.push(word);
  }
  return pieces;
}

function relativesOf(phrase: string, { stemOf, isEnglish }: Lexicon): Reading[] {
  const stemsOf = (text: string): string => text.split(' ').map(stemOf).join(' ');
  const stems = stemsOf(phrase);
  return (isEnglish ? thesaurus : [])
    .filter(({ group }) => group.some((member) => member[0] === phrase[0] && stemsOf(member) === stems))
    .flatMap(({ group, ...kind }) => group.map((member) => ({ words: member.split(' '), ...kind })));
}

async function termOf(typed: string, isLast: boolean, lexicon: Lexicon): Promise<Term> {
  // These scripts put no spaces between words, so only Pagefind can tell where one ends.
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(typed)) {
    return { typed, readings: [{ words: [typed], weight: 1, isBegun: true }] };
  }
  if (/^\d*d\d/.test(typed)) return { typed, readings: diceReadings(typed, lexicon) };

  const readings = readingsOf(typed, lexicon);
  if (lexicon.words.has(typed)) {
    readings.push(...asTwoWords(typed, lexicon.words).flatMap((two) => readingsOf(two, lexicon)));
  }
  if (readings.length > 0 && (!isLast || lexicon.formOf(typed) !== undefined)) return { typed, readings };
  const isBegun = lexicon.words.values().some((known) => known.startsWith(typed));
  if (isBegun) readings.push({ words: [typed], weight: 1, isBegun });
  if (readings.length > 0) return { typed, readings };

  const near = nearSpellings(typed, lexicon.words);
  if (near.length === 0 || !(await lexicon.isMistyped(typed))) return { typed, readings, suggestion: near[0] };
  return { typed, readings: near.flatMap((word) => readingsOf(word, lexicon)), correction: near[0] };
}

/** Those that the book has the words for, each once and in the book's own form. */
function readingsOf(phrase: string, lexicon: Lexicon): Reading[] {
  const found = new Map<string, Reading>();
  for (const { words, ...kind } of [{ words: phrase.split(' '), weight: 1 }, ...relativesOf(phrase, lexicon)]) {
    const inBook = words.flatMap((word) => lexicon.formOf(word) ?? []);
    const key = inBook.map(lexicon.stemOf).join(' ');
    if (inBook.length === words.length && !found.has(key)) found.set(key, { words: inBook, ...kind });
  }
  return [...found.values()];
}

/** `d6` and `1d6` are one roll. Neither is ever corrected to another. */
function diceReadings(dice: string, { words }: Lexicon): Reading[] {
  const other = dice.startsWith('d') ? `1${dice}` : dice.replace(/^1d/, 'd');
  return [...new Set([dice, other])].filter((word) => words.has(word)).map((word) => ({ words: [word], weight: 1 }));
}
