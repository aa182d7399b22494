import { known } from '../../diagnostics/rule-error.ts';
import { counted, listed } from '../../diagnostics/wording.ts';
import { formatValue } from '../../model/format.ts';
import type { Notation } from '../../model/quantity.ts';
import { compare, type Rational } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import type { Run } from '../../parse/plain/runs.ts';
import { stretchesIn, type Axis, type Stretch } from './axis.ts';
import type { Fault } from './faults.ts';
import type { Region } from './partition.ts';
import type { Survey } from './survey.ts';

export function numberText({ key }: Axis, value: Rational, notation: Notation): string {
  return formatValue(value, unitOf(key.type), notation);
}

/** As it would be typed in a key cell. */
export function stretchText(axis: Axis, { min, max }: Stretch, notation: Notation): string {
  const text = (value: Rational): string => numberText(axis, value, notation);
  if (min === undefined) return max === undefined ? 'any' : `${text(max)} or less`;
  if (max === undefined) return `${text(min)} or more`;
  if (compare(min, max) === 0) return text(min);
  return `${text(min)}${compare(min, 0) < 0 || unitOf(axis.key.type) ? ' to ' : '–'}${text(max)}`;
}

export function sideText(axis: Axis, runs: readonly Run[], notation: Notation): string {
  const parts =
    axis.kind === 'numbers'
      ? stretchesIn(axis, runs).map((stretch) => stretchText(axis, stretch, notation))
      : runs.flatMap(([low, high]) => axis.slices.slice(low, high + 1)).map((name) => name ?? 'anything else');
  return listed(parts, 'or');
}

/** "d6 4" reads badly, so a die is called a roll, unless it tells one key from another. */
function titleOf({ key }: Axis, isOnlyKey: boolean): string {
  const { die, isBare } = readLabel(key.title);
  if (die && isBare && isOnlyKey) return 'Roll';
  return key.title || 'Key';
}

/** "Ship Brig with Days 3–5". */
export function regionText({ axes, notation }: Survey, region: Region): string {
  const sides = axes.map(
    (axis, key) => `${titleOf(axis, axes.length === 1)} ${sideText(axis, known(region[key]), notation)}`,
  );
  return sides.length > 1 ? `${sides[0]} with ${listed(sides.slice(1))}` : sides.join();
}

/** What follows the first region of a fault that has several, or else nothing. */
export function furtherText(survey: Survey, { regions: [, second, ...rest] }: Fault): string {
  if (!second) return '';
  const more = rest.length > 0 ? `, and ${counted(rest.length, 'more region')} beside them` : '';
  return ` So is ${regionText(survey, second)}${more}.`;
}
