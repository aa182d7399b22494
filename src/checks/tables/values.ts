// The `values` of a finding: the whole numbers at fault.
import type { Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { approximate, ceil, floor, multiply } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import type { Interval } from '../../model/interval.ts';
import { between, lowOf, merged, sizeOf } from '../../model/whole-numbers.ts';
import { stretchesIn, type Axis } from './axis.ts';
import type { Fault } from './faults.ts';
import type { Survey } from './survey.ts';

/** A finding lists this many numbers at most. */
const mostValues = 100;

/** A finding lists a percentage by its points: 40 for 40%. */
export function pointsPerUnit({ key }: Axis): number {
  return unitOf(key.type) === '%' ? 100 : 1;
}

/** The whole numbers in some stretches. An open end starts from the closed one. */
export function wholeNumbersIn(axis: Axis, stretches: readonly Interval[]): number[] {
  const scale = pointsPerUnit(axis);
  const intervals = stretches.flatMap(({ min, max }) => {
    const low = min === undefined ? undefined : approximate(ceil(multiply(min, scale)));
    const high = max === undefined ? undefined : approximate(floor(multiply(max, scale)));
    const first = low ?? (high === undefined ? 0 : high - mostValues + 1);
    return Number.isSafeInteger(first + mostValues)
      ? [between(first, Math.min(high ?? Infinity, first + mostValues - 1))]
      : [];
  });
  return merged(intervals)
    .slice(0, mostValues)
    .flatMap((whole) => Array.from({ length: Math.min(mostValues, sizeOf([whole])) }, (_, at) => lowOf(whole) + at))
    .slice(0, mostValues);
}

/** The numbers at fault, where only one key is a number. */
export function valuesOf({ axes }: Survey, { regions }: Fault): Pick<Finding, 'values'> {
  const [axis, another] = axes.filter((candidate) => candidate.kind === 'numbers');
  if (!axis || another) return {};
  const intervals = merged(regions.flatMap((region) => known(region[axes.indexOf(axis)])));
  return { values: wholeNumbersIn(axis, stretchesIn(axis, intervals)) };
}
