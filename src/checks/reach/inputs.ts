import type { Formula, Input } from '../../model/bundle.generated.ts';
import { divide, isWhole } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, constantIn, grainOf, minus, plus, rangeOf, type Sum } from '../proof/sum.ts';
import { follow } from './follow.ts';
import { anyOfType, number, strays, sumOf, type Possible } from './possible.ts';
import type { Scope } from './scope.ts';

/** What an input allows, given the inputs before it. */
export interface Limits {
  input: Input;
  min?: Sum;
  max?: Sum;
  step?: Sum;
}

export function limitsOf(input: Input, scope: Scope): Limits {
  const limit = (formula: Formula | undefined): Sum | undefined => formula && sumOf(follow(formula, scope));
  return { input, min: limit(input.min), max: limit(input.max), step: limit(input.step) };
}

/** Whatever a player may give. */
export function anyInput({ input: { type }, min, max, step }: Limits, algebra: Algebra): Possible {
  if (type.kind !== 'number') return anyOfType(type, algebra);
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
  return number(algebra.unknown({ range, grain: step && grainOf(start, step), facts }));
}

export function isBetween(sum: Sum, min: Sum | undefined, max: Sum | undefined, algebra: Algebra): Statement {
  return algebra.all([min ? algebra.atLeast(sum, min) : always, max ? algebra.atLeast(max, sum) : always]);
}

/** When an input would not take a value. */
export function isRefused(value: Possible, { input, min, max, step }: Limits, algebra: Algebra): Statement {
  const choices = choicesOf(input.type);
  if (value.kind !== 'number') return choices ? strays(value, choices, algebra) : never;
  const isOnStep = step ? algebra.isWhole(algebra.quotient(minus(value.sum, min ?? constant(0)), step)) : always;
  return algebra.not(algebra.all([isBetween(value.sum, min, max, algebra), isOnStep]));
}
