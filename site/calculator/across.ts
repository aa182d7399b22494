import { optionsOf, type Field } from '../../src/evaluate/field.ts';
import {
  add,
  approximate,
  compare,
  divide,
  floor,
  multiply,
  negate,
  subtract,
  type Rational,
} from '../../src/model/rational.ts';
import { unitOf } from '../../src/model/stored.ts';
import type { Value } from '../../src/model/value.ts';
import { nearestAllowed } from '../fields/nearest-allowed.ts';
import { roundStride } from './chart.ts';

const mostNumbers = 21;
const mostChoices = 60;

export function hasValuesAcross(field: Field): boolean {
  return (optionsOf(field, 2)?.length ?? (field.input.type.kind === 'number' ? Infinity : 0)) > 1;
}

/** The values at which to try an input: all of them or, of a wide range, its ends, round ones and the present one. */
export function valuesAcross(field: Field): Value[] {
  const { input, min, max } = field;
  const all = optionsOf(field, input.type.kind === 'number' ? mostNumbers : mostChoices);
  if (all ?? input.type.kind !== 'number') return all?.slice(0, mostChoices) ?? [];

  const value = field.value as Rational;
  const step = field.step ?? (unitOf(input.type) === '%' ? divide(1, 100) : 1);
  // An open end is drawn in to where the present value still stands near the middle.
  const reach = multiply(step, Math.max(10, Math.ceil(Math.abs(approximate(divide(value, step))))));
  const [low, high] = [min ?? subtract(value, reach), max ?? add(value, reach)];
  const stride = multiply(
    step,
    roundStride(Math.max(1, approximate(divide(subtract(high, low), step)) / (mostNumbers - 3))),
  );
  const values = [low, high, value];
  const first = multiply(negate(floor(divide(negate(low), stride))), stride);
  for (let at = first; compare(at, high) < 0; at = add(at, stride)) values.push(at);
  return values
    .map((one) => nearestAllowed(field, one))
    .sort(compare)
    .filter((one, at, sorted) => at === 0 || compare(one, sorted[at - 1] ?? one) > 0);
}
