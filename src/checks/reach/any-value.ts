import type { Type } from '../../model/bundle.generated.ts';
import { fold } from '../../model/names.ts';
import type { Rational } from '../../model/rational.ts';
import { always, type Statement } from '../proof/statements.ts';
import { List } from './list.ts';
import { anyOneOf, members, nothing, number, record, truth, type Possible } from './possible.ts';
import type { Scope } from './scope.ts';

interface Narrowing {
  /** Of a number, or of the numbers in a list. */
  grain?: Rational;
  facts?: () => Statement;
}

/** Any value of a type. */
export function anyOfType(
  type: Type,
  scope: Pick<Scope, 'algebra' | 'program'>,
  { grain, facts }: Narrowing = {},
): Possible {
  const { algebra, program } = scope;
  switch (type.kind) {
    case 'number':
      return number(algebra.unknown({ grain, facts }));
    case 'boolean':
      return truth(algebra.toss(facts));
    case 'text':
      return anyOneOf(type.choices?.map(fold) ?? [], algebra, !type.choices, facts);
    case 'phrase':
      return anyOneOf([], algebra, true, facts);
    case 'set':
      return members(type.choices?.map(fold) ?? [], () => algebra.toss(facts), {
        isOpen: !type.choices,
        isSeveral: true,
      });
    case 'row':
      return anyOneOf(
        program.table(type.table).table.rows.map((_, row) => String(row)),
        algebra,
        false,
        facts,
      );
    case 'record':
      return record(type.fields.map((field) => anyOfType(field.type, scope, { facts })));
    case 'list': {
      const length = algebra.unknown({ range: { min: 0 }, grain: 1, facts });
      return new List(algebra, length, () => ({ item: anyOfType(type.of, scope, { grain }), holds: always })).possible;
    }
    case 'result':
      return nothing;
  }
}
