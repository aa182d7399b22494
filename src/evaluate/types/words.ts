// The types whose values are written in words.
import { advise } from '../../diagnostics/advice.ts';
import { fold, readYesOrNo } from '../../model/names.ts';
import { choicesOf } from '../../model/stored.ts';
import { listOf, type Phrase } from '../../model/value.ts';
import { refuse, type Recipient, type TypeOf, type ValueType } from './value-type.ts';

const yesOrNo = (value: boolean): string => (value ? 'yes' : 'no');

export const truth: ValueType<TypeOf<'boolean'>, boolean> = {
  show: yesOrNo,
  store: (value) => value,
  read: (given, recipient) =>
    (typeof given === 'boolean' ? given : typeof given === 'string' ? readYesOrNo(given) : undefined) ??
    refuse(recipient, 'yes or no', given),
  write: yesOrNo,
};

export const name: ValueType<TypeOf<'text'>, string> = {
  show: (value) => value,
  store: (value) => value,
  read: readChoice,
  write: (value) => value,
};

export const set: ValueType<TypeOf<'set'>, string[]> = {
  show: (names) => names.join(', ') || 'none',
  store: (names) => [...names],
  read: (given, recipient) => listOf(itemsIn(given, recipient).map((item) => readChoice(item, recipient))),
  // It is not "none" for no choices, since one may be called that.
  write: (names) => names.join(', '),
};

export const phrase: ValueType<TypeOf<'phrase'>, Phrase> = {
  show: ({ text }) => text,
  store: ({ text }) => text,
  read: (given, recipient) => (typeof given === 'string' ? { text: given } : refuse(recipient, 'text', given)),
  write: ({ text }) => text,
};

function findChoice(text: string, { type, formerChoices }: Recipient): string | undefined {
  const choices = choicesOf(type);
  if (!choices) return text.trim();
  if (choices.includes(text)) return text;
  const folded = fold(text);
  return choices.find((choice) => fold(choice) === folded) ?? formerChoices?.find(([old]) => fold(old) === folded)?.[1];
}

function readChoice(given: unknown, recipient: Recipient): string {
  if (typeof given !== 'string' && typeof given !== 'number') return refuse(recipient, 'a name', given);
  const choices = choicesOf(recipient.type) ?? [];
  const text = String(given);
  return findChoice(text, recipient) ?? refuse(recipient, 'one of its choices', given, advise(text, choices));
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
