import { fail } from '../diagnostics/rule-error.ts';
import { suggest } from '../diagnostics/wording.ts';
import type { Input, Type } from '../model/bundle.generated.ts';
import { formatValue } from '../model/format.ts';
import { fold, readYesOrNo } from '../model/names.ts';
import { readQuantity, type Notation } from '../model/quantity.ts';
import { fromText, isRational, type Rational } from '../model/rational.ts';
import { unitOf } from '../model/stored.ts';
import { isList, listOf, type Value } from '../model/value.ts';

/** Something that takes a value from outside: an input, or a step in an example. */
export type Recipient = Pick<Input, 'name' | 'type' | 'formerChoices'>;

const longestText = 2000;

/** Reads what a person typed or a program passed as a value of the recipient's type. */
export function readValue(given: unknown, recipient: Recipient, notation: Notation): Value {
  const { type } = recipient;
  if (typeof given === 'string' && given.length > longestText) {
    refuse(recipient, `at most ${longestText} characters`, given);
  }
  if (type.kind === 'number') return readAmount(given, recipient, type, notation);
  if (type.kind === 'boolean') {
    return (
      (typeof given === 'string' ? readYesOrNo(given) : given === true || given === false ? given : undefined) ??
      refuse(recipient, 'yes or no', given)
    );
  }
  if (type.kind === 'list') return listOf(itemsIn(given, recipient).map((item) => readChoice(item, recipient)));
  return readChoice(given, recipient);
}

/** Text that `readValue` reads back as the same value. It is not "none" for no choices, since one may be called that. */
export function writeValue(value: Value, type: Type, notation: Notation): string {
  return isList(value) && value.length === 0 ? '' : formatValue(value, unitOf(type), notation);
}

function refuse({ name }: Recipient, wanted: string, given: unknown, hint?: string): never {
  const shown = typeof given === 'object' && given !== null ? 'a list or an object' : `"${String(given).slice(0, 60)}"`;
  return fail('bad-input', `"${name}" must be ${wanted}, not ${given === '' ? 'blank' : shown}.`, { hint });
}

function readAmount(
  given: unknown,
  recipient: Recipient,
  { unit }: Type & { kind: 'number' },
  notation: Notation,
): Rational {
  if (typeof given === 'object' && isRational(given)) return given;
  if (unit !== '%' && Number.isSafeInteger(given)) return (given as number) + 0;
  const decimal = typeof given === 'number' && /^-?[\d.]+$/.test(String(given));
  const read = decimal
    ? { value: fromText(String(given)) }
    : typeof given === 'string'
      ? readQuantity(given, notation)
      : undefined;
  // A bare amount is in the base unit, as in JSON. A bare percentage could be 1% or 100%, so it is refused.
  if (read && (read.unit === unit || (read.unit === undefined && (unit !== '%' || read.value === 0)))) {
    return read.value;
  }
  if (unit !== '%') {
    return refuse(recipient, unit === undefined ? 'a plain number' : `an amount such as "5 ${unit}"`, given);
  }
  return refuse(
    recipient,
    'a percentage',
    given,
    read && !read.unit ? `Write it with its sign: ${String(given)}%.` : undefined,
  );
}

function findChoice(text: string, { type, formerChoices }: Recipient): string | undefined {
  const choices = 'choices' in type ? type.choices : undefined;
  if (!choices) return text.trim();
  if (choices.includes(text)) return text;
  const folded = fold(text);
  return choices.find((choice) => fold(choice) === folded) ?? formerChoices?.find(([old]) => fold(old) === folded)?.[1];
}

function readChoice(given: unknown, recipient: Recipient): string {
  if (typeof given !== 'string' && typeof given !== 'number') return refuse(recipient, 'a name', given);
  const choices = 'choices' in recipient.type ? (recipient.type.choices ?? []) : [];
  const text = String(given);
  return findChoice(text, recipient) ?? refuse(recipient, 'one of its choices', given, suggest(text, choices));
}

/** Several choices are an array, or text with commas between them. A choice may hold a comma itself. */
function itemsIn(given: unknown, recipient: Recipient): unknown[] {
  if (Array.isArray(given)) return given;
  if (typeof given !== 'string') return [given];
  if (given.trim() === '' || (fold(given) === 'none' && findChoice(given, recipient) === undefined)) return [];
  const parts = given.split(',');
  const items: string[] = [];
  while (parts.length > 0) {
    let length = Math.min(parts.length, 4);
    while (length > 1 && findChoice(parts.slice(0, length).join(','), recipient) === undefined) length--;
    items.push(parts.splice(0, length).join(',').trim());
  }
  return items;
}
