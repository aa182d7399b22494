// Functions that make one list of another.
import { fail } from '../../diagnostics/rule-error.ts';
import { counted } from '../../diagnostics/wording.ts';
import type { Type } from '../../model/bundle.generated.ts';
import { labelOf } from '../../model/names.ts';
import { compare, type Rational } from '../../model/rational.ts';
import { compareValues, identity, type Value } from '../../model/value.ts';
import { wholeNumber } from '../semantics.ts';
import type { FormulaFunction } from './formula-function.ts';

type Numbers = readonly Rational[];

function falling(list: Numbers): Rational[] {
  return list.toSorted((a, b) => compare(b, a));
}

function leading(list: Numbers, wanted: Rational): Numbers {
  const count = wholeNumber(wanted, 'The number of items');
  if (count < 0) {
    fail('out-of-range', `This asks for ${count} items.`, { hint: 'Keep it at 0 or more with max(0, …).' });
  }
  return list.slice(0, count);
}

function groupsOf(list: readonly Value[]): Value[][] {
  return [...Map.groupBy(list, identity).values()];
}

function recordsOf(fields: Record<string, Type>): Type {
  const named = Object.entries(fields).map(([name, type]) => ({ name, title: labelOf(name), type }));
  return { kind: 'list', of: { kind: 'record', fields: named } };
}

export const lists: FormulaFunction[] = [
  {
    name: 'highest',
    usage: 'highest(rolled, 2)',
    picks: true,
    takes: ['quantities', 'number'],
    gives: ({ quantity }) => ({ kind: 'list', of: quantity }),
    apply: (list: Numbers, count: Rational) => leading(falling(list), count),
  },
  {
    name: 'lowest',
    usage: 'lowest(rolled, 2)',
    picks: true,
    takes: ['quantities', 'number'],
    gives: ({ quantity }) => ({ kind: 'list', of: quantity }),
    apply: (list: Numbers, count: Rational) => leading(list.toSorted(compare), count),
  },
  {
    name: 'ranked',
    usage: 'ranked(party, party.speed)',
    takes: ['bag', 'quantities'],
    gives: ({ item }) => ({ kind: 'list', of: item }),
    apply(list: readonly Value[], scores: Numbers) {
      if (scores.length !== list.length) {
        fail('out-of-range', `This ranks ${counted(list.length, 'item')} by ${counted(scores.length, 'number')}.`, {
          hint: 'Give one number for each item.',
        });
      }
      return [...scores.entries()].sort(([, a], [, b]) => compare(b, a)).map(([at]) => list[at] ?? null);
    },
  },
  {
    name: 'distinct',
    usage: 'distinct(rolled)',
    takes: ['list'],
    gives: ({ item }) => ({ kind: 'list', of: item }),
    apply: (list: readonly Value[]) => groupsOf(list).map(([first = null]) => first),
  },
  {
    name: 'sets',
    usage: 'sets(rolled)',
    takes: ['bag'],
    gives: ({ item }) => recordsOf({ value: item, size: { kind: 'number' } }),
    apply: (list: readonly Value[]) =>
      groupsOf(list.toSorted(compareValues)).map((all) => [all[0] ?? null, all.length]),
  },
  {
    name: 'pairs',
    usage: 'pairs(attack, defence)',
    takes: ['quantities', 'quantities'],
    gives: ({ quantity }) => recordsOf({ first: quantity, second: quantity }),
    apply(a: Numbers, b: Numbers) {
      const seconds = falling(b);
      return falling(a)
        .slice(0, b.length)
        .map((first, at) => [first, seconds[at] ?? null]);
    },
  },
];
