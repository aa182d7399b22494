import type { Range, StoredNumber } from './bundle.generated.ts';
import { compare, type Rational } from './rational.ts';
import { restoreNumber, storeNumber } from './stored.ts';

/** A stretch of numbers. `min` and `max` are inside it, `above` and `below` just outside, and a missing end is open. */
export interface Interval<End extends Rational = Rational> {
  min?: End;
  max?: End;
  above?: End;
  below?: End;
}

export function contains({ min, max, above, below }: Interval, value: Rational): boolean {
  return (
    (min === undefined || compare(value, min) >= 0) &&
    (max === undefined || compare(value, max) <= 0) &&
    (above === undefined || compare(value, above) > 0) &&
    (below === undefined || compare(value, below) < 0)
  );
}

export function restoreInterval(range: Range): Interval {
  const end = (stored: StoredNumber | undefined): Rational | undefined =>
    stored === undefined ? undefined : restoreNumber(stored);
  return { min: end(range.min), max: end(range.max), above: end(range.above), below: end(range.below) };
}

export function storeInterval(interval: Interval, unit?: string): Range {
  const range: Range = {};
  for (const end of ['min', 'above', 'max', 'below'] as const) {
    if (interval[end] !== undefined) range[end] = storeNumber(interval[end], unit);
  }
  return range;
}

export function endsOf({ min, max, above, below }: Interval): Rational[] {
  return [min, max, above, below].filter((end) => end !== undefined);
}
