import type { Notation } from './quantity.ts';
import { approximate, compare, decimalText, fractionText, isRational, multiply, type Rational } from './rational.ts';
import { isList, type Value } from './value.ts';

/** A value as a player reads it: "1,200 gp", "140%", "8/3", "yes". */
export function formatValue(value: Value, unit: string | undefined, notation: Notation): string {
  if (isRational(value)) return withUnit(exactText(scaled(value, unit), notation), unit, notation);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (value === null) return '—';
  if (!isList(value)) return typeof value === 'string' ? value : value.text;
  return value.map((item) => formatValue(item, unit, notation)).join(', ') || 'none';
}

/** Rounded to two places, for a mean. */
export function formatRounded(value: Rational, unit: string | undefined, notation: Notation): string {
  const digits = approximate(scaled(value, unit)).toLocaleString(notation.language, {
    maximumFractionDigits: 2,
    signDisplay: 'negative',
  });
  return withUnit(digits, unit, notation);
}

/** A chance as a percentage. Only the impossible shows as 0%, and only the certain as 100%. */
export function formatChance(chance: Rational): string {
  const percent = Number((approximate(chance) * 100).toFixed(2));
  if (percent === 0 && chance !== 0) return '<0.01%';
  if (percent === 100 && compare(chance, 1) < 0) return '>99.99%';
  return `${percent}%`;
}

function scaled(value: Rational, unit: string | undefined): Rational {
  return unit === '%' ? multiply(value, 100) : value;
}

function exactText(value: Rational, { decimalMark }: Notation): string {
  const groupMark = decimalMark === '.' ? ',' : '.';
  if (typeof value === 'number') return grouped(value, groupMark);
  const [whole, decimals] = decimalText(value)?.split('.') ?? [];
  if (whole === undefined) return fractionText(value);
  return whole.replace(/\B(?=(?:\d{3})+$)/g, groupMark) + (decimals === undefined ? '' : decimalMark + decimals);
}

/** An explanation is mostly whole numbers, and writing them by arithmetic is several times faster than by pattern. */
function grouped(whole: number, mark: string): string {
  if (Math.abs(whole) < 1000) return String(whole);
  const last = whole % 1000;
  return grouped((whole - last) / 1000, mark) + mark + String(Math.abs(last)).padStart(3, '0');
}

function withUnit(digits: string, unit: string | undefined, { units }: Notation): string {
  if (unit === undefined) return digits;
  if (unit === '%') return `${digits}%`;
  // A ruleset that declares both "days" and "day" gets "1 day".
  const singular = unit.replace(/s$/, '');
  return `${digits} ${digits === '1' && units.get(singular)?.value === 1 ? singular : unit}`;
}
