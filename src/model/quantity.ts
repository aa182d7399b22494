import { add, divide, fromText, multiply, negate, type Rational } from './rational.ts';

/** A number with what it counts. An amount is held in its base unit, and 140% as 7/5 with the unit "%". */
export interface Quantity {
  value: Rational;
  unit?: string;
}

/** How a ruleset writes its numbers. */
export interface Notation {
  /** A BCP 47 tag. */
  language: string;
  decimalMark: '.' | ',';
  /** What one of each unit is worth, by lower-case name. */
  units: ReadonlyMap<string, Required<Quantity>>;
}

const decimalMarks = new Map<string, Notation['decimalMark']>();

export function notationFor(language = 'en', units: Notation['units'] = new Map()): Notation {
  const decimalMark = decimalMarks.get(language) ?? decimalMarkOf(language);
  decimalMarks.set(language, decimalMark);
  return { language, decimalMark, units };
}

function decimalMarkOf(language: string): Notation['decimalMark'] {
  const parts = new Intl.NumberFormat(language).formatToParts(0.5);
  return parts.some(({ type, value }) => type === 'decimal' && value === ',') ? ',' : '.';
}

export const onePercent: Required<Quantity> = { value: divide(1, 100), unit: '%' };

/** Looks up a unit in any letter case, singular or plural, with or without an abbreviation's full stop. */
export function unitNamed(word: string, { units }: Notation): Required<Quantity> | undefined {
  if (word === '%') return onePercent;
  const name = word.toLowerCase().replace(/\.$/, '');
  return units.get(name) ?? units.get(`${name}s`) ?? units.get(name.replace(/s$/, ''));
}

const longestNumber = 60;

const decimals = {
  '.': /^(\d+|[1-9]\d{0,2}(?:[,\s'’]\d{3})+|(?=\.))(?:\.(\d+))?$/,
  ',': /^(\d+|[1-9]\d{0,2}(?:[.\s'’]\d{3})+|(?=,))(?:,(\d+))?$/,
};

/** Reads `12`, `+2`, `−1`, `08`, `1,000`, `2.5`, `1/2`, `1½` or `1 1/2`. */
export function readNumber(text: string, notation: Notation): Rational | undefined {
  if (text.length > longestNumber) return undefined;
  const [, sign, digits = ''] = /^([+\p{Pd}−]?)\s?(.*)$/u.exec(text.trim()) ?? [];
  const size = readFraction(digits) ?? readDecimal(digits, notation);
  return size === undefined || sign === '' || sign === '+' ? size : negate(size);
}

function readDecimal(text: string, { decimalMark }: Notation): Rational | undefined {
  const [, whole, fraction] = decimals[decimalMark].exec(text) ?? [];
  if (whole === undefined) return undefined;
  return fromText((whole.replace(/\D/g, '') || '0') + (fraction === undefined ? '' : `.${fraction}`));
}

function readFraction(text: string): Rational | undefined {
  const spelled = text.replace(/ ?([¼-¾⅐-⅞])/, (_, glyph: string) => ` ${glyph.normalize('NFKD')}`).trim();
  const [, whole = '0', top, bottom] = /^(?:(\d+) )?(\d+) ?[/⁄] ?(0*[1-9]\d*)$/.exec(spelled) ?? [];
  if (top === undefined || bottom === undefined) return undefined;
  return add(fromText(whole), divide(fromText(top), fromText(bottom)));
}

/** Reads a number, a percentage or an amount in one of the ruleset's units: `50%`, `2,500gp`, `5 SP`. */
export function readQuantity(text: string, notation: Notation): Quantity | undefined {
  if (text.length > 2 * longestNumber) return undefined;
  const [, digits = '', word] = /^(.*?)\s*(%|\p{L}+\.?)?$/u.exec(text.trim()) ?? [];
  const count = readNumber(digits, notation);
  if (count === undefined) return undefined;
  if (word === undefined) return { value: count };
  const unit = unitNamed(word, notation);
  return unit && { value: multiply(count, unit.value), unit: unit.unit };
}
