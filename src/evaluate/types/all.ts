// Every kind of type, with how its values come in and go out. `compile/formula/types.ts` has which go together.
import type { Type } from '../../model/bundle.generated.ts';
import type { Notation } from '../../model/quantity.ts';
import type { JsonValue } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import type { Program } from '../program.ts';
import { listsAndRecords } from './lists.ts';
import { number } from './number.ts';
import { refuse, type Recipient, type TypeOf, type ValueType } from './value-type.ts';
import { name, phrase, set, truth } from './words.ts';

/** Outside the evaluator a row goes by its label. No input holds one. */
const row: ValueType<TypeOf<'row'>, number> = {
  show: (position, { table }, program) => program.table(table).row(position).label,
  store: (position, type, program) => row.show(position, type, program),
  read: (given, recipient) => refuse(recipient, 'a row of a table', given),
  write: String,
};

/** Only the steps of a result are ever shown or given, each by its own type. */
const result: ValueType<TypeOf<'result'>> = {
  show: () => '…',
  store: () => null,
  read: (given, recipient) => refuse(recipient, 'a step with several results', given),
  write: () => '',
};

const valueTypes: { [Kind in Type['kind']]: ValueType<TypeOf<Kind>> } = {
  number,
  boolean: truth,
  text: name,
  set,
  phrase,
  row,
  result,
  ...listsAndRecords({ show: asText, store: asJson, read: readValue, write: writeValue }),
};

function valueType({ kind }: Type): ValueType<Type, Value> {
  return valueTypes[kind] as ValueType<Type, Value>;
}

/** A value as a player reads it. */
export function asText(value: Value, type: Type, program: Program): string {
  return value === null ? '—' : valueType(type).show(value, type, program);
}

/** A value as a program reads it. */
export function asJson(value: Value, type: Type, program: Program): JsonValue {
  return value === null ? null : valueType(type).store(value, type, program);
}

const longestText = { value: 2000, list: 100_000 };

/** Reads what a person typed or a program passed as a value of the recipient's type. */
export function readValue(given: unknown, recipient: Recipient, notation: Notation): Value {
  const longest = longestText[recipient.type.kind === 'list' ? 'list' : 'value'];
  if (typeof given === 'string' && given.length > longest) refuse(recipient, `at most ${longest} characters`, given);
  return valueType(recipient.type).read(given, recipient, notation);
}

/** Text that `readValue` reads back as the same value. */
export function writeValue(value: Value, type: Type, notation: Notation): string {
  return value === null ? '—' : valueType(type).write(value, type, notation);
}
