import type { Input } from '../model/bundle.generated.ts';
import type { Notation } from '../model/quantity.ts';
import { isRational } from '../model/rational.ts';
import { itemTypeOf } from '../model/stored.ts';
import type { Value } from '../model/value.ts';
import { readValue } from './types/all.ts';
import { fieldsGiven, itemsGiven } from './types/list-text.ts';

/** Where the values of some inputs come from. */
export interface Source {
  /** What was given for an input, if anything was. */
  value: (input: Input) => Value | undefined;
  /** For a list: what was given in each of its rows. */
  rows: (input: Input) => Source[] | undefined;
}

/** Values as a person typed them or a program passed them. */
export function typedIn(given: (input: Input) => unknown, notation: Notation): Source {
  return {
    value(input) {
      const value = given(input);
      return value === undefined ? undefined : readValue(value, input, notation);
    },
    rows(input) {
      const { name, type, each = [] } = input;
      const list = given(input);
      if (list === undefined || type.kind !== 'list') return undefined;
      return itemsGiven(list, { name, type }).map((item) => {
        const cells = type.of.kind === 'record' ? fieldsGiven(item, name, each) : [item];
        return typedIn((field) => cells[each.indexOf(field)], notation);
      });
    },
  };
}

/** Values that formulas worked out. A name is read again, to hold it to its choices. */
export function workedOut(given: (input: Input) => Value | undefined, notation: Notation): Source {
  return {
    value(input) {
      const value = given(input) ?? undefined;
      return value === undefined || isRational(value) ? value : readValue(value, input, notation);
    },
    rows(input) {
      const { each = [] } = input;
      return (given(input) as Value[] | undefined)?.map((item) => {
        const cells = holdsRecords(input) ? (item as Value[]) : [item];
        return workedOut((field) => cells[each.indexOf(field)], notation);
      });
    },
  };
}

export function holdsRecords({ type }: Input): boolean {
  return itemTypeOf(type)?.kind === 'record';
}
