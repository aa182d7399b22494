import { fail } from '../../diagnostics/rule-error.ts';
import { compare, larger, negate, smaller, type Rational } from '../../model/rational.ts';
import type { FormulaFunction } from './formula-function.ts';

function clamp(value: Rational, low: Rational, high: Rational): Rational {
  if (compare(low, high) > 0) {
    fail('backwards-range', 'The lower limit of this clamp is above its upper limit.', {
      hint: 'The order is clamp(value, lowest, highest).',
    });
  }
  return larger(low, smaller(value, high));
}

export const bounds: FormulaFunction[] = [
  { name: 'min', usage: 'min(damage, 10)', takes: ['quantity', 'quantity'], chains: true, apply: smaller },
  { name: 'max', usage: 'max(damage, 1)', takes: ['quantity', 'quantity'], chains: true, apply: larger },
  { name: 'clamp', usage: 'clamp(roll, 1, 20)', takes: ['quantity', 'quantity', 'quantity'], apply: clamp },
  { name: 'abs', usage: 'abs(margin)', takes: ['quantity'], apply: (value: Rational) => larger(value, negate(value)) },
];
