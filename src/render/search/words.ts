/* The index and the browser must agree on what a word is, so both import this file. Keep it free of libraries. */

export interface Vocabulary {
  /** Without a region: "en". */
  language: string;
  /** The rulebook's own, the commonest first. */
  words: string[];
  /** How many records the index has. */
  sections: number;
}

export const vocabularyPath = 'pagefind/words.json';
export const stemmerPath = 'pagefind/stemmer.js';

/** Where an English site lists the real words that start as this one does, one on each line and gzipped. */
export function dictionaryPath(word: string): string {
  return `pagefind/english/${word.charAt(0)}.words`;
}

/** Kept inside words by Pagefind, so that `2d6+3`, `2d6−3` and `2d6` are three words. */
export const diceSigns = '+−';

/** Closes up "2d6 + 3", and gives "2d6-1" a true minus, since Pagefind drops hyphens. */
export function withDiceJoined(text: string): string {
  return text.replace(
    /\b(\d{0,4}d\d{1,4})((?: ?[-+–−] ?\d{1,4}(?:d\d{1,4})?\b){1,4})/gi,
    (_, dice: string, added: string) => dice + added.replaceAll(' ', '').replace(/[-–]/g, '−'),
  );
}

/** Lower case and without accents, as Pagefind compares them. */
export function wordsOf(text: string): string[] {
  const plain = withDiceJoined(text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const joined = plain.replace(/['’]s\b/g, '').replace(/['’]|(?<=\d),(?=\d)/g, '');
  return joined.match(/[\p{L}\p{M}\p{N}]+(?:(?<=\d)[+−]\d[\dd]*)*/gu) ?? [];
}
