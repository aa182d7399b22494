import type { Field } from '../../src/evaluate/field.ts';
import { add, divide, floor, larger, multiply, smaller, subtract, type Rational } from '../../src/model/rational.ts';

/** The value itself if the field allows it, or else the nearest end of the range, or the step below. */
export function nearestAllowed({ min, max, step }: Field, value: Rational): Rational {
  const capped = smaller(value, max ?? value);
  const inside = larger(capped, min ?? capped);
  const start = min ?? 0;
  return step === undefined ? inside : add(start, multiply(floor(divide(subtract(inside, start), step)), step));
}
