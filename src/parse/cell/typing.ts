import type { Fix } from '../../diagnostics/fix.ts';
import { readNumber, type Notation } from '../../model/quantity.ts';

/** No number, range or dice is longer. Past it a cell is text, which keeps every pattern cheap. */
export const longestReading = 200;

/** Without its footnote marks, and with one kind of space. */
export function tidied(text: string): string {
  let rest = text.replace(/\s+/g, ' ').trim();
  for (;;) {
    const mark = /(?:\\?\*|[†‡§]|\[\^[^\s[\]]+\])$/.exec(rest.slice(-40))?.[0];
    if (mark === undefined) return rest;
    rest = rest.slice(0, -mark.length).trimEnd();
  }
}

/** A raised digit after a number is a footnote mark. After a word it may be a power, as in m². */
export function withoutRaisedMark(text: string): string {
  return text.replace(/ ?[⁰¹²³⁴-⁹]+$/, '');
}

/** Chinese, Japanese and Korean keyboards type wide digits, letters and signs. The wide tilde is their dash. */
export function narrowed(text: string): string {
  return text.replaceAll('～', '〜').replace(/[！-｝]/g, (wide) => wide.normalize('NFKC'));
}

export function isBlank(text: string): boolean {
  return /^[\p{Pd}−]*$/u.test(text);
}

export interface Doubt {
  message: string;
  hint: string;
  fixes: Fix[];
}

/** Why a number cannot be taken at its word: it looks written for a language with the other decimal mark. */
export function doubtAbout(digits: string, notation: Notation): Doubt | undefined {
  const { decimalMark, language } = notation;
  const otherMark = decimalMark === '.' ? ',' : '.';
  const setLanguage = `If the book's language is not "${language}", set "language" under "ruleset", or pass --language.`;
  const [, whole, mark, places] = /^[+\p{Pd}−]?([1-9]\d{0,2})([.,])(\d{3})$/u.exec(digits) ?? [];
  // Three decimal places are rare in a game, except for eighths.
  if (whole !== undefined && places !== undefined && mark === decimalMark && Number(places) % 250 !== 125) {
    const decimal = places.endsWith('0') ? digits.replace(/[.,]?0+$/, '') : `${digits}0`;
    return {
      message: `"${digits}" could mean ${whole}${places} or a number below ${Number(whole) + 1}.`,
      hint: `Write ${digits.replace(decimalMark, otherMark)} or ${decimal}. ${setLanguage}`,
      fixes: [digits.replace(decimalMark, otherMark), decimal].map((text) => ({ kind: 'replace', old: digits, text })),
    };
  }
  if (readNumber(digits, notation) !== undefined) return undefined;
  if (readNumber(digits, { ...notation, decimalMark: otherMark }) === undefined) return undefined;
  const swapped = digits.replace(/[.,]/g, (found) => (found === '.' ? ',' : '.'));
  return {
    message: `"${digits}" is not a number here, because the decimal mark is "${decimalMark}".`,
    hint: `Write ${swapped}. ${setLanguage}`,
    fixes: [{ kind: 'replace', old: digits, text: swapped }],
  };
}
