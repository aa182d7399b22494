import { remembered } from '../../evaluate/remembered.ts';
import { fold } from '../../model/names.ts';
import { isRational } from '../../model/rational.ts';
import type { Value } from '../../model/value.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, type Sum } from '../proof/sum.ts';
import { listOf, oneList, type List } from './list.ts';

/** All that a formula can come to, in terms of the inputs and the dice. */
export type Possible = { exists: Statement } & (
  | { kind: 'nothing' }
  | { kind: 'number'; sum: Sum }
  | { kind: 'truth'; holds: Statement }
  | ({ kind: 'members' } & Members)
  | { kind: 'record'; fields: readonly Possible[] }
  | { kind: 'list'; list: List }
);

/** A name or a set of names, folded; or a row or the rows of a lookup, by position. */
export interface Members {
  candidates: readonly string[];
  /** It can hold other names too, as a name of the player's own can. */
  isOpen: boolean;
  isSeveral: boolean;
  has: (member: string) => Statement;
}

export const nothing: Possible = { kind: 'nothing', exists: never };

export function number(sum: Sum): Possible {
  return { kind: 'number', sum, exists: always };
}

export function truth(holds: Statement): Possible {
  return { kind: 'truth', holds, exists: always };
}

export function record(fields: readonly Possible[]): Possible {
  return { kind: 'record', fields, exists: always };
}

export function members(
  candidates: Iterable<string>,
  has: Members['has'],
  { isOpen = false, isSeveral = false } = {},
): Possible {
  const [distinct, asked] = [new Set(candidates), new Map<string, Statement>()];
  return {
    kind: 'members',
    candidates: [...distinct],
    isOpen,
    isSeveral,
    has: (member) => (isOpen || distinct.has(member) ? remembered(asked, member, () => has(member)) : never),
    exists: always,
  };
}

/** Whatever any of the parts can hold, on the conditions that `has` gives. */
export function gathered(parts: readonly Members[], has: Members['has'], isSeveral: boolean): Possible {
  const candidates = parts.flatMap((part) => part.candidates);
  return members(candidates, has, { isOpen: parts.some(({ isOpen }) => isOpen), isSeveral });
}

export function exactly(value: Value): Possible {
  if (isRational(value)) return number(constant(value));
  if (typeof value === 'boolean') return truth(value ? always : never);
  return typeof value === 'string' ? members([fold(value)], () => always) : nothing;
}

// Types were checked when compiling. The fallbacks stand for "no value", where the rule would have stopped.

export function sumOf(possible: Possible | undefined): Sum {
  return possible?.kind === 'number' ? possible.sum : constant(0);
}

export function statementOf(possible: Possible | undefined): Statement {
  return possible?.kind === 'truth' ? possible.holds : never;
}

export function membersOf(possible: Possible | undefined): Members {
  if (possible?.kind === 'list') return possible.list.members();
  return possible?.kind === 'members'
    ? possible
    : { candidates: [], isOpen: false, isSeveral: false, has: () => never };
}

/** Whether a name, or any in a list, is none of those given. */
export function strays(value: Possible, names: readonly string[], algebra: Algebra): Statement {
  const { candidates, has, isOpen, isSeveral } = membersOf(value);
  const allowed = new Set(names.map(fold));
  if (isOpen) return isSeveral ? always : algebra.not(algebra.any([...allowed].map(has)));
  return algebra.any(candidates.filter((name) => !allowed.has(name)).map(has));
}

export type Alternative = readonly [when: Statement, value: Possible];

/** One of some values, of whose conditions exactly one holds. */
export function oneOf(written: readonly Alternative[], algebra: Algebra): Possible {
  const alternatives = written.filter(([when]) => when !== never);
  const valued = alternatives.filter(([, value]) => value.kind !== 'nothing');
  const where = (statement: (value: Possible) => Statement): Statement =>
    algebra.any(valued.map(([when, value]) => algebra.all([when, statement(value)])));
  const exists = alternatives.every(([, value]) => value.exists === always) ? always : where((value) => value.exists);
  const first = valued[0]?.[1] ?? nothing;
  if (valued.length < 2) return { ...first, exists };
  if (valued.some(([, { kind }]) => kind === 'list')) {
    return {
      ...oneList(
        valued.map(([when, value]) => [when, listOf(value, algebra)]),
        algebra,
      ).possible,
      exists,
    };
  }

  switch (first.kind) {
    case 'number':
      return { ...number(algebra.oneOf(valued.map(([when, value]) => [when, sumOf(value)]))), exists };
    case 'truth':
      return { ...truth(where(statementOf)), exists };
    case 'record': {
      const fieldAt = (value: Possible, at: number): Possible =>
        (value.kind === 'record' && value.fields[at]) || nothing;
      const optionsAt = (at: number): Alternative[] => valued.map(([when, value]) => [when, fieldAt(value, at)]);
      const fields = first.fields.map((_, at) => oneOf(optionsAt(at), algebra));
      return { ...record(fields), exists };
    }
    default: {
      const all = valued.map(([, value]) => membersOf(value));
      const has = (member: string): Statement => where((value) => membersOf(value).has(member));
      return {
        ...gathered(
          all,
          has,
          all.some(({ isSeveral }) => isSeveral),
        ),
        exists,
      };
    }
  }
}

/** "if … then … else" between values. */
export function either(condition: Statement, then: Possible, otherwise: Possible, algebra: Algebra): Possible {
  const alternatives: Alternative[] = [
    [condition, then],
    [algebra.not(condition), otherwise],
  ];
  return oneOf(alternatives, algebra);
}

/** Any one of some members, or with `isOpen` any other name too. */
export function anyOneOf(
  candidates: readonly string[],
  algebra: Algebra,
  isOpen: boolean,
  facts?: () => Statement,
): Possible {
  const position = algebra.unknown({
    range: { min: 0, max: isOpen ? undefined : candidates.length - 1 },
    grain: 1,
    facts,
  });
  const positions = new Map(candidates.map((candidate, at) => [candidate, at]));
  const has = (member: string): Statement =>
    algebra.equal(position, constant(remembered(positions, member, () => positions.size)));
  return members(candidates, has, { isOpen });
}
