import { known } from '../../diagnostics/rule-error.ts';
import { holdsRecords } from '../../evaluate/input-source.ts';
import type { Formula, Input } from '../../model/bundle.generated.ts';
import { divide, isWhole } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, constantIn, grainOf, minus, plus, rangeOf, scaled, type Sum } from '../proof/sum.ts';
import { anyOfType } from './any-value.ts';
import { follow } from './follow.ts';
import { List, listOf, type Member } from './list.ts';
import { number, record, strays, sumOf, type Possible } from './possible.ts';
import type { Scope } from './scope.ts';

/** What an input allows, given the inputs before it. */
export interface Limits {
  input: Input;
  min?: Sum;
  max?: Sum;
  step?: Sum;
  /** For a list: what the next field of a row allows, given the fields before it. */
  inRow: (earlier: readonly Possible[]) => Limits;
}

export function limitsOf(input: Input, scope: Scope): Limits {
  const limit = (formula: Formula | undefined): Sum | undefined => formula && sumOf(follow(formula, scope));
  const above = [...scope.slots];
  const inRow = (earlier: readonly Possible[]): Limits =>
    limitsOf(known(input.each?.[earlier.length]), { ...scope, slots: [...above, ...earlier], report: () => undefined });
  return { input, min: limit(input.min), max: limit(input.max), step: limit(input.step), inRow };
}

/** Whatever a player may give. */
export function anyInput(limits: Limits, scope: Pick<Scope, 'algebra' | 'program'>): Possible {
  const { algebra } = scope;
  const { input, min, max, inRow } = limits;
  if (input.type.kind === 'number') return number(anyNumber(limits, algebra));
  if (!input.each) return anyOfType(input.type, scope);
  function anyRow(): Member {
    const fields: Possible[] = [];
    while (fields.length < (input.each?.length ?? 0)) fields.push(anyInput(inRow(fields), scope));
    return { item: holdsRecords(input) ? record(fields) : known(fields[0]), holds: always };
  }
  const fewest = algebra.larger(constant(0), scaled(algebra.floor(scaled(min ?? constant(0), -1)), -1));
  return new List(algebra, anyNumber({ min: fewest, max, step: constant(1) }, algebra), anyRow).possible;
}

function anyNumber({ min, max, step }: Pick<Limits, 'min' | 'max' | 'step'>, algebra: Algebra): Sum {
  const range = { min: min && rangeOf(min).min, max: max && rangeOf(max).max };
  const start = min ?? constant(0);
  const [stride, startGrain] = [step && constantIn(step), grainOf(start)];
  const isOnStride =
    stride !== undefined && stride !== 0 && startGrain !== undefined && isWhole(divide(startGrain, stride));
  const facts = (self: Sum): Statement => {
    if (!step || isOnStride) return isBetween(self, min, max, algebra);
    const reached = plus(start, algebra.product(step, algebra.unknown({ grain: 1 })));
    return algebra.all([isBetween(self, min, max, algebra), algebra.equal(self, reached)]);
  };
  return algebra.unknown({ range, grain: step && grainOf(start, step), facts });
}

export function isBetween(sum: Sum, min: Sum | undefined, max: Sum | undefined, algebra: Algebra): Statement {
  return algebra.all([min ? algebra.atLeast(sum, min) : always, max ? algebra.atLeast(max, sum) : always]);
}

/** When an input would not take a value. */
export function isRefused(value: Possible, { input, min, max, step, inRow }: Limits, algebra: Algebra): Statement {
  if (input.each && value.kind !== 'nothing') {
    const list = listOf(value, algebra);
    const { item, holds } = list.member();
    const fields = item.kind === 'record' ? item.fields : [item];
    const faults = fields.map((field, at) => isRefused(field, inRow(fields.slice(0, at)), algebra));
    return algebra.any([
      algebra.not(isBetween(list.length, min, max, algebra)),
      algebra.all([holds, algebra.any(faults)]),
    ]);
  }
  const choices = choicesOf(input.type);
  if (value.kind !== 'number') return choices ? strays(value, choices, algebra) : never;
  const isOnStep = step ? algebra.isWhole(algebra.quotient(minus(value.sum, min ?? constant(0)), step)) : always;
  return algebra.not(algebra.all([isBetween(value.sum, min, max, algebra), isOnStep]));
}
