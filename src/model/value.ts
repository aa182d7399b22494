import { fold } from './names.ts';
import { compare, fractionText, isRational, type Rational } from './rational.ts';

/**
 * What a formula works out to. Types are checked when compiling, so a value carries no tag: a row is its index, a
 * list is an array, a record or the result of a rule or process is an array of its fields, and null is "no value".
 */
export type Value = Rational | boolean | string | Phrase | null | readonly Value[];

/** Finished words. They are wrapped so that nothing folds them, as it would a name. */
export interface Phrase {
  readonly text: string;
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

function isPhrase(value: Value): value is Phrase {
  return typeof value === 'object' && value !== null && 'text' in value;
}

export type Identity = number | boolean | string | null;

/** Equal for two values exactly when the rules cannot tell them apart. */
export function identity(value: Value): Identity {
  if (typeof value === 'string') return JSON.stringify(fold(value));
  if (typeof value !== 'object' || value === null) return value;
  if (!isList(value)) return isRational(value) ? fractionText(value) : `'${JSON.stringify(value.text)}`;
  let joined = '[';
  for (const item of value) joined += `${String(identity(item))},`;
  return `${joined}]`;
}

export function equal(a: Value, b: Value): boolean {
  return a === b || identity(a) === identity(b);
}

/** Choices as a set holds them: each once, in one fixed order. */
export function listOf(choices: readonly string[]): string[] {
  const distinct = new Map(choices.map((choice) => [fold(choice), choice]));
  return [...distinct].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, choice]) => choice);
}

/** An order among values of one type: numbers rising, no before yes, names by their letters, lists item by item. */
export function compareValues(a: Value, b: Value): number {
  if (isRational(a) && isRational(b)) return compare(a, b);
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (isList(a) && isList(b)) {
    for (let at = 0; at < a.length && at < b.length; at++) {
      const apart = compareValues(a[at] ?? null, b[at] ?? null);
      if (apart !== 0) return apart;
    }
    return a.length - b.length;
  }
  if (isPhrase(a) && isPhrase(b)) return a.text.localeCompare(b.text, 'en', { numeric: true });
  const [first, second] = [String(identity(a)), String(identity(b))];
  return Number(first > second) - Number(first < second);
}

/** An order for showing outcomes, in which names stand as `choices` has them. */
export function displayOrder(choices: readonly string[] = []): (a: Value, b: Value) => number {
  const positions = new Map(choices.map((choice, position) => [identity(choice), position]));
  const positionOf = (value: Value): number => (typeof value === 'string' ? (positions.get(identity(value)) ?? 0) : -1);
  return (a, b) => positionOf(a) - positionOf(b) || compareValues(a, b);
}
