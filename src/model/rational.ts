import { fail } from '../diagnostics/rule-error.ts';

/** In lowest terms, with the sign on top. It is plain data, so it can be handed to a worker. */
interface Fraction {
  readonly top: bigint;
  readonly bottom: bigint;
}

/**
 * An exact number. Nearly every number in a game is small and whole, so those stay plain JavaScript numbers; only the
 * rest pay for a Fraction. Every function here keeps to that, so a safe integer is never held as a Fraction. No library
 * does this, and the smallest would take a tenth of an embed's size.
 */
export type Rational = number | Fraction;

export function isRational(value: unknown): value is Rational {
  if (typeof value !== 'object') return typeof value === 'number';
  return typeof (value as Partial<Fraction> | null)?.top === 'bigint';
}

export function greatestCommonDivisor(a: bigint, b: bigint): bigint {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

export function ratio(numerator: bigint, denominator: bigint): Rational {
  const common = greatestCommonDivisor(numerator, denominator) * (denominator < 0n ? -1n : 1n);
  const [top, bottom] = [numerator / common, denominator / common];
  return bottom === 1n && Number.isSafeInteger(Number(top)) ? Number(top) : { top, bottom };
}

export function partsOf(value: Rational): [numerator: bigint, denominator: bigint] {
  return typeof value === 'number' ? [BigInt(value), 1n] : [value.top, value.bottom];
}

export function add(a: Rational, b: Rational): Rational {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  const [[p, q], [r, s]] = [partsOf(a), partsOf(b)];
  return ratio(p * s + r * q, q * s);
}

export function negate(value: Rational): Rational {
  return typeof value === 'number' ? 0 - value : { top: -value.top, bottom: value.bottom };
}

export function subtract(a: Rational, b: Rational): Rational {
  return add(a, negate(b));
}

export function multiply(a: Rational, b: Rational): Rational {
  // Adding zero turns -0 into 0.
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a * b)) return a * b + 0;
  const [[p, q], [r, s]] = [partsOf(a), partsOf(b)];
  return ratio(p * r, q * s);
}

export function divide(a: Rational, b: Rational): Rational {
  if (b === 0) {
    fail('division-by-zero', 'This divides by zero.', { hint: 'Guard the division with "if … then … else".' });
  }
  if (typeof a === 'number' && typeof b === 'number' && a % b === 0) return a / b + 0;
  const [[p, q], [r, s]] = [partsOf(a), partsOf(b)];
  return ratio(p * s, q * r);
}

/** Negative when a is the smaller, zero when they are equal. */
export function compare(a: Rational, b: Rational): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  const [[p, q], [r, s]] = [partsOf(a), partsOf(b)];
  return Math.sign(Number(p * s - r * q));
}

export function smaller(a: Rational, b: Rational): Rational {
  return compare(a, b) <= 0 ? a : b;
}

export function larger(a: Rational, b: Rational): Rational {
  return compare(a, b) >= 0 ? a : b;
}

export function floor(value: Rational): Rational {
  if (typeof value === 'number') return value;
  const { top, bottom } = value;
  return ratio(top / bottom - (top % bottom < 0n ? 1n : 0n), 1n);
}

export function ceil(value: Rational): Rational {
  return negate(floor(negate(value)));
}

export function isWhole(value: Rational): boolean {
  return typeof value === 'number' || value.bottom === 1n;
}

/** The nearest float, for charts and rounded display. Never feed it back into a result. */
export function approximate(value: Rational): number {
  if (typeof value === 'number') return value;
  // Either part alone may be too large for a float.
  const excess = BigInt(Math.max(0, value.bottom.toString(16).length * 4 - 900));
  return Number(value.top >> excess) / Number(value.bottom >> excess);
}

/** "7" or "7/2". */
export function fractionText(value: Rational): string {
  if (typeof value === 'number') return String(value);
  return isWhole(value) ? String(value.top) : partsOf(value).join('/');
}

/** "3.5" where the decimal ends, and otherwise nothing. */
export function decimalText(value: Rational): string | undefined {
  if (typeof value === 'number') return String(value);
  const { top, bottom } = value;
  if (top < 0n) return decimalText(negate(value))?.replace(/^/, '-');
  const places = bottom.toString(2).length;
  const scale = 10n ** BigInt(places);
  if (scale % bottom !== 0n) return undefined;
  const digits = String((top * scale) / bottom).padStart(places + 1, '0');
  return `${digits.slice(0, -places)}.${digits.slice(-places)}`.replace(/\.?0*$/, '');
}

/** Reads what fractionText and decimalText write. */
export function fromText(text: string): Rational {
  if (/^-?\d{1,15}$/.test(text)) return Number(text) + 0;
  const [top = '', bottom = '1'] = text.split('/');
  const [whole = '', decimals = ''] = top.split('.');
  return ratio(BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length));
}
