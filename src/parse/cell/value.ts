import { readYesOrNo } from '../../model/names.ts';
import { readQuantity, unitNamed, type Notation } from '../../model/quantity.ts';
import type { Rational } from '../../model/rational.ts';
import { doubtAbout, isBlank, longestReading, narrowed, tidied, withoutRaisedMark, type Doubt } from './typing.ts';

export type CellValue =
  | { kind: 'empty' }
  | { kind: 'quantity'; value: Rational; unit?: string }
  | { kind: 'yes-or-no'; value: boolean }
  /** It looks like dice arithmetic; the formula parser has the last word. */
  | { kind: 'dice'; formula: string }
  | ({ kind: 'ambiguous' } & Doubt)
  | { kind: 'text'; text: string };

export function readCell(written: string, notation: Notation): CellValue {
  const text = tidied(written);
  if (isBlank(text)) return { kind: 'empty' };
  if (text.length > longestReading) return { kind: 'text', text };
  const truth = readYesOrNo(text);
  if (truth !== undefined) return { kind: 'yes-or-no', value: truth };

  const bare = narrowed(withoutRaisedMark(text));
  const [, digits, word] = /^([+\p{Pd}−]?[\d.,]+) ?(%|\p{L}+\.?)?$/u.exec(bare) ?? [];
  const isAmount = digits !== undefined && (word === undefined || unitNamed(word, notation) !== undefined);
  const doubt = isAmount ? doubtAbout(digits, notation) : undefined;
  if (doubt) return { kind: 'ambiguous', ...doubt };
  const quantity = readQuantity(bare, notation);
  if (quantity) return { kind: 'quantity', ...quantity };
  return isDiceArithmetic(bare, notation) ? { kind: 'dice', formula: bare } : { kind: 'text', text };
}

const dice = /(?<![\p{L}\d])\d*[dw](?:\d+|%|f(?!\p{L}))(?:(?:[kd][hl]?|ro?)\d+|k[hl]|!)*/giu;

/** Dice, numbers and units, with an operator between each two. */
function isDiceArithmetic(text: string, notation: Notation): boolean {
  const spaced = text.replace(/(?<=[\d\s)])x(?=[\d\s(])/gi, ' × ');
  const withoutDice = spaced.replace(dice, '0');
  if (withoutDice === spaced) return false;
  const shape = withoutDice
    .replace(/%|\p{L}+\.?/gu, (word) => (unitNamed(word, notation) ? 'u' : '?'))
    .replace(/\d+(?:[.,]\d+| \d{3}\b)*[¼-¾]?|[¼-¾]/g, '0')
    .replace(/[ ()]/g, '');
  return /^[+\p{Pd}−]?0u?(?:[+\p{Pd}−*×·/÷]0u?)*$/u.test(shape);
}
