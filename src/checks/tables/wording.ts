import type { Advice } from '../../diagnostics/finding.ts';
import type { Fix } from '../../diagnostics/fix.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { counted, listed } from '../../diagnostics/wording.ts';
import { formatValue } from '../../model/format.ts';
import type { Notation } from '../../model/quantity.ts';
import { compare, type Rational } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import type { Interval } from '../../model/interval.ts';
import { highOf, lowOf, type WholeNumbers } from '../../model/whole-numbers.ts';
import { readLabel } from '../../parse/plain/die-label.ts';
import { stretchesIn, type Axis } from './axis.ts';
import type { Fault } from './faults.ts';
import type { Region } from './partition.ts';
import type { Slip } from './slips.ts';
import type { Survey } from './survey.ts';

export function numberText({ key }: Axis, value: Rational, notation: Notation): string {
  return formatValue(value, unitOf(key.type), notation);
}

/** As it would be typed in a key cell. */
export function stretchText(axis: Axis, { min, max }: Interval, notation: Notation): string {
  const text = (value: Rational): string => numberText(axis, value, notation);
  if (min === undefined) return max === undefined ? 'any' : `${text(max)} or less`;
  if (max === undefined) return `${text(min)} or more`;
  if (compare(min, max) === 0) return text(min);
  return `${text(min)}${compare(min, 0) < 0 || unitOf(axis.key.type) ? ' to ' : '–'}${text(max)}`;
}

export function sideText(
  axis: Axis,
  intervals: WholeNumbers,
  notation: Notation,
  conjunction: 'and' | 'or' = 'or',
): string {
  const parts =
    axis.kind === 'numbers'
      ? stretchesIn(axis, intervals).map((stretch) => stretchText(axis, stretch, notation))
      : intervals
          .flatMap((side) => axis.slices.slice(lowOf(side), highOf(side) + 1))
          .map((name) => name ?? 'anything else');
  return listed(parts, conjunction);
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

export const rowWord = ({ isAcross }: Survey): string => (isAcross ? 'column' : 'row');

export function meantKey({ table, axes, notation }: Survey, { row, meant }: Slip): Advice {
  const axis = known(axes[0]);
  const stretches = axis.kind === 'numbers' ? stretchesIn(axis, meant) : [];
  const key = stretchText(axis, { min: stretches[0]?.min, max: stretches.at(-1)?.max }, notation);
  return { hint: `Change "${known(table.rows[row]).label}" to ${key}.`, fixes: [{ kind: 'replace', text: key }] };
}

/** Moves one end of a key that is written as a plain number or range. */
export function movingEnd({ written }: Survey, row: number, key: number, end: 'start' | 'end', to: string): Fix[] {
  const text = known(written[row]?.keys[key]).text;
  const [, low, dash = '–', high = low, open] = /^(\d+)(?:( ?[-–—] ?| to )(\d+)|(\+| or more))?$/.exec(text) ?? [];
  if (low === undefined || !/^\d+$/.test(to)) return [];
  const [start, last] = end === 'start' ? [to, high] : [low, to];
  const range = start === last ? to : `${start}${dash}${last ?? ''}`;
  return [{ kind: 'replace', text: open !== undefined && end === 'start' ? to + open : range }];
}

/** What follows the first region of a fault that has several, or else nothing. */
export function furtherText(survey: Survey, { regions: [, second, ...rest] }: Fault): string {
  if (!second) return '';
  const more = rest.length > 0 ? `, and ${counted(rest.length, 'more region')} beside them` : '';
  return ` So is ${regionText(survey, second)}${more}.`;
}
