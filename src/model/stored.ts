import type { Ruleset, StoredNumber, StoredValue, Type } from './bundle.generated.ts';
import { notationFor, type Notation } from './quantity.ts';
import { decimalText, divide, fractionText, fromText, multiply, type Rational } from './rational.ts';
import type { Value } from './value.ts';

/** A value as it stands in JSON. */
export type JsonValue = StoredValue | JsonValue[] | { [field: string]: JsonValue };

/** A JSON number where that loses nothing, and otherwise text: "8/3", "140%". */
export function storeNumber(value: Rational, unit?: string): StoredNumber {
  if (unit === '%') {
    const percent = multiply(value, 100);
    return `${decimalText(percent) ?? fractionText(percent)}%`;
  }
  if (typeof value === 'number') return value;
  const decimal = decimalText(value);
  return decimal !== undefined && String(Number(decimal)) === decimal ? Number(decimal) : fractionText(value);
}

export function restoreNumber(stored: StoredNumber): Rational {
  const text = String(stored);
  return text.endsWith('%') ? divide(fromText(text.slice(0, -1)), 100) : fromText(text);
}

export function restore(stored: StoredValue, type: Type): Value {
  if (type.kind === 'phrase' && stored !== null) return { text: String(stored) };
  return type.kind === 'number' && stored !== null && typeof stored !== 'boolean' ? restoreNumber(stored) : stored;
}

/** The unit of a number, or of the numbers in a list. */
export function unitOf(type: Type): string | undefined {
  if (type.kind === 'list') return unitOf(type.of);
  return type.kind === 'number' ? type.unit : undefined;
}

export function choicesOf(type: Type): string[] | undefined {
  return 'choices' in type ? type.choices : undefined;
}

/** What a list or a set holds. */
export function itemTypeOf(type: Type): Type | undefined {
  if (type.kind === 'set') return { ...type, kind: 'text' };
  return type.kind === 'list' ? type.of : undefined;
}

export function notationOf({ language, units }: Pick<Ruleset, 'language' | 'units'>): Notation {
  const worth = units.map(
    ({ name, base, size }) => [name.toLowerCase(), { value: restoreNumber(size), unit: base }] as const,
  );
  return notationFor(language, new Map(worth));
}
