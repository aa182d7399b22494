// A last row such as "each 5 more", whose cells say what each further step adds.
import { readNumber, type Notation } from '../../model/quantity.ts';
import { add, decimalText, fractionText, multiply } from '../../model/rational.ts';
import { isBlank, longestReading, narrowed, tidied } from '../cell/typing.ts';

const each =
  'for each|for every|each|every|per|pro|jede[rs]?|je|alle|par|pour chaque|chaque|tou(?:te)?s les|(?:a |por )?cada|(?:per )?ogni|elke|varje|każde|co|(?:за )?каждые|кожні|her|كل';
const more = 'additional|further|extra|full|weiteren?|autres|otros|outros|altri|kolejne|следующие';
const stepPattern = new RegExp(
  String.raw`^(?:(?:${each}) (?:(?:${more}) )?(?:\+ ?)?(\d{1,9})?(?![\d.,d])(?:(?<=\d)| ?(?:${more}|point|level)\b)|\+ ?(\d{1,9})(?: \p{L}+)? (?:${each})$|(?:以[降後])?\+?(\d{1,9})\p{Lo}{0,6}(?:ごと|毎|마다)|[每各]\p{Lo}{0,2} ?\+?(\d{1,9}))`,
  'iu',
);

/** The 5 of "each 5 more", "per +5" or "+5 each". "Each additional level" is a step of one. */
export function stepIn(written: string): number | undefined {
  if (written.length > longestReading) return undefined;
  const text = narrowed(tidied(written));
  const found = stepPattern.exec(text);
  if (!found) return new RegExp(`^(?:${each}) (?:${more})\\b`, 'iu').test(text) ? 1 : undefined;
  return Number(found[1] ?? found[2] ?? found[3] ?? found[4] ?? 1) || undefined;
}

/** A cell some steps past the last row. Nothing, if what a step adds cannot be added to it. */
export function cellAfter(last: string, step: string, count: number, notation: Notation): string | undefined {
  if (isBlank(step)) return last;
  const [, sign, amount = '', unit = ''] =
    /^([+\p{Pd}−]) ?(\d[\d.,]*?)(d\d+| ?[\p{L}%]*\.?)$/u.exec(tidied(step)) ?? [];
  const size = readNumber(amount, notation);
  if (size === undefined) return /\d/.test(last) ? undefined : step;
  if (/^d\d/.test(unit)) return `${last} ${sign === '+' ? '+' : '-'} ${Number(amount) * count}${unit}`;

  const added = multiply(size, sign === '+' ? count : -count);
  const [, digits = '', own = ''] = /^([+\p{Pd}−]?\d[\d.,]*?)( ?[\p{L}%]*\.?)$/u.exec(tidied(last)) ?? [];
  const start = readNumber(digits, notation);
  const isDice = /^[+\p{Pd}−]?\d*d\d/u.test(last) && unit === '';
  if (!isDice && (start === undefined || (unit !== '' && unit.trim() !== own.trim()))) return undefined;
  const total = isDice ? added : add(start ?? 0, added);
  const text = (decimalText(total) ?? fractionText(total)).replace('.', notation.decimalMark);
  const plus = text.startsWith('-') || !(isDice || /^\D/.test(digits)) ? '' : '+';
  return isDice ? last + plus + text : plus + text + own;
}
