import type { Advice } from '../../diagnostics/finding.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import type { Input, Type } from '../../model/bundle.generated.ts';
import type { Notation } from '../../model/quantity.ts';
import type { JsonValue } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import type { Program } from '../program.ts';

export type TypeOf<Kind extends Type['kind']> = Extract<Type, { kind: Kind }>;

/** Something that takes a value from outside: an input, or a step in an example. */
export type Recipient<Of extends Type = Type> = Pick<Input, 'name' | 'formerChoices' | 'each'> & { type: Of };

/** How the values of one kind of type come in and go out. "No value" is dealt with before any of these. */
export interface ValueType<Of extends Type, Held extends Value = never> {
  /** As a player reads it. */
  show: (value: Held, type: Of, program: Program) => string;
  /** As a program reads it. */
  store: (value: Held, type: Of, program: Program) => JsonValue;
  /** What a person typed or a program passed. */
  read: (given: unknown, recipient: Recipient<Of>, notation: Notation) => Value;
  /** As text that `read` gives back unchanged. */
  write: (value: Held, type: Of, notation: Notation) => string;
}

export function refuse(
  { name }: Pick<Recipient, 'name'>,
  wanted: string,
  given: unknown,
  hint?: string | Advice,
): never {
  const shown = typeof given === 'object' && given !== null ? 'a list or an object' : `"${String(given).slice(0, 60)}"`;
  return fail(
    'bad-input',
    `"${name}" must be ${wanted}, not ${given === '' ? 'blank' : shown}.`,
    typeof hint === 'object' ? hint : { hint },
  );
}
