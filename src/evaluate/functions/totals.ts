// Functions that make one value of a list.
import { larger, smaller, type Rational } from '../../model/rational.ts';
import type { Value } from '../../model/value.ts';
import { operators } from '../operators.ts';
import { asNumber, wholeNumber } from '../semantics.ts';
import type { FormulaFunction } from './formula-function.ts';

type List = readonly Value[];

const isEmpty = 'the list is empty';

export const totals: FormulaFunction[] = [
  { name: 'count', usage: 'count(die in rolled where die >= 5)', takes: ['list'], apply: (list: List) => list.length },
  {
    name: 'sum',
    usage: 'sum(rolled)',
    takes: ['addends'],
    apply: (list: List) => list.map(asNumber).reduce(operators.add, 0),
  },
  {
    name: 'least',
    word: 'min',
    usage: 'min(rolled)',
    picks: true,
    takes: ['quantities'],
    lacks: isEmpty,
    apply: (list: readonly Rational[]) => (list.length > 0 ? list.reduce(smaller) : null),
  },
  {
    name: 'most',
    word: 'max',
    usage: 'max(rolled)',
    picks: true,
    takes: ['quantities'],
    lacks: isEmpty,
    apply: (list: readonly Rational[]) => (list.length > 0 ? list.reduce(larger) : null),
  },
  {
    name: 'any',
    usage: 'any(die = 1 for die in rolled)',
    takes: ['truths'],
    gives: () => ({ kind: 'boolean' }),
    apply: (list: List) => list.includes(true),
  },
  {
    name: 'all',
    usage: 'all(die >= 4 for die in rolled)',
    takes: ['truths'],
    gives: () => ({ kind: 'boolean' }),
    apply: (list: List) => !list.includes(false),
  },
  {
    name: 'first',
    usage: 'first(hero in party where hero.name = who)',
    takes: ['list'],
    gives: ({ item }) => item,
    lacks: isEmpty,
    apply: (list: List) => list[0] ?? null,
  },
  {
    name: 'item',
    usage: 'item(rolled, 2)',
    takes: ['list', 'number'],
    gives: ({ item }) => item,
    lacks: 'the list has no item at that place',
    apply: (list: List, place: Rational) => list[wholeNumber(place, 'The place in a list') - 1] ?? null,
  },
];
