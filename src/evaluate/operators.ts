import { fail } from '../diagnostics/rule-error.ts';
import { limits } from '../dice/budget.ts';
import { add, compare, divide, multiply, negate, partsOf, subtract, type Rational } from '../model/rational.ts';
import { equal, identity, isList, listOf, type Identity, type Value } from '../model/value.ts';
import { wholeNumber } from './semantics.ts';

/** Arguments have been type-checked by the compiler, so each operation declares just what it is given. */
export type Apply = (...args: never[]) => Value;

const tooLarge = 10n ** BigInt(limits.digits);

/** Squaring a number in each of thirty steps would otherwise fill the memory. */
function bounded(value: Rational): Rational {
  if (typeof value === 'number' || partsOf(value).every((part) => -tooLarge < part && part < tooLarge)) return value;
  return fail('too-much-work', `This number has more than the limit of ${limits.digits} digits.`);
}

function itemsOf(choices: string | readonly string[]): readonly string[] {
  return isList(choices) ? choices : [choices];
}

type List = readonly Value[];

export function checkLength(length: number): void {
  if (length > limits.items) {
    fail('too-much-work', `${length} items are more than the limit of ${limits.items} in a list.`);
  }
}

/** `[1 to 3]`. It is empty where it would run backwards. */
function span(from: Rational, to: Rational): List {
  const first = wholeNumber(from, 'The start of a run of numbers');
  const length = Math.max(0, wholeNumber(to, 'The end of a run of numbers') - first + 1);
  checkLength(length);
  return Array.from({ length }, (_, at) => first + at);
}

function join(a: List, b: List): List {
  checkLength(a.length + b.length);
  return [...a, ...b];
}

/** One item goes for each of `gone`. */
function without(list: List, gone: List): List {
  const owed = new Map<Identity, number>();
  for (const key of gone.map(identity)) owed.set(key, (owed.get(key) ?? 0) + 1);
  return list.filter((item) => {
    const key = identity(item);
    const count = owed.get(key) ?? 0;
    if (count > 0) owed.set(key, count - 1);
    return count === 0;
  });
}

/** What each operator does. The compiler picks the one that fits its arguments' types. */
export const operators = {
  add: (a: Rational, b: Rational) => bounded(add(a, b)),
  subtract: (a: Rational, b: Rational) => bounded(subtract(a, b)),
  multiply: (a: Rational, b: Rational) => bounded(multiply(a, b)),
  divide: (a: Rational, b: Rational) => bounded(divide(a, b)),
  negate,
  less: (a: Rational, b: Rational) => compare(a, b) < 0,
  atMost: (a: Rational, b: Rational) => compare(a, b) <= 0,
  more: (a: Rational, b: Rational) => compare(a, b) > 0,
  atLeast: (a: Rational, b: Rational) => compare(a, b) >= 0,
  equal,
  unequal: (a: Value, b: Value) => !equal(a, b),
  not: (a: boolean) => !a,
  list: (...choices: string[]) => listOf(choices),
  among: (sought: Value, list: List) => list.some((item) => equal(item, sought)),
  notAmong: (sought: Value, list: List) => !list.some((item) => equal(item, sought)),
  include: (list: readonly string[], more: string | readonly string[]) => listOf([...list, ...itemsOf(more)]),
  exclude: (list: readonly string[], less: string | readonly string[]) =>
    list.filter((item) => !itemsOf(less).some((gone) => equal(item, gone))),
  items: (...items: Value[]) => items,
  span,
  join,
  without,
  sameItems: (a: List, b: List) => a.length === b.length && without(a, b).length === 0,
  record: (...fields: Value[]) => fields,
  changed: (record: List, position: number, value: Value) => record.with(position, value),
} satisfies Record<string, Apply>;

export type OperatorName = keyof typeof operators;
