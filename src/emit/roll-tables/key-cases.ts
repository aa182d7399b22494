import type { Key, Table } from '../../model/bundle.generated.ts';
import { approximate } from '../../model/rational.ts';
import { choicesOf, restoreNumber } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import type { Interval } from '../../model/interval.ts';
import { between } from '../../model/whole-numbers.ts';

/** One way to fill in the keys of a table that are not rolled. */
export interface KeyCase {
  label?: string;
  values: Value[];
}

/** More than anyone would pick from in one list. */
const mostCases = 200;

/** Every case of the keys other than the rolled one. A table with no others has one case, without a label. */
export function casesOf(table: Table, rolled: number): KeyCase[] {
  let cases: KeyCase[] = [{ values: [] }];
  for (const [position, key] of table.keys.entries()) {
    if (position === rolled) continue;
    const options = optionsOf(table, key, position);
    if (cases.length * options.length > mostCases) return [];
    cases = cases.flatMap(({ label, values }) =>
      options.map(([text, value]) => ({ label: label ? `${label}, ${text}` : text, values: [...values, value] })),
    );
  }
  return cases;
}

function optionsOf(table: Table, { type, title }: Key, position: number): [text: string, value: Value][] {
  if (type.kind === 'boolean') return [true, false].map((value) => [`${title}: ${value ? 'yes' : 'no'}`, value]);
  if (type.kind !== 'number' || type.unit) return (choicesOf(type) ?? []).map((choice) => [choice, choice]);
  return stretchesOf(table, position).map((stretch) => [`${title} ${stretchText(stretch)}`, oneOf(stretch)]);
}

export const oneOf = ({ min, max }: Interval<number>): number => min ?? max ?? 0;

function stretchText({ min, max }: Interval<number>): string {
  if (min === undefined) return `${max} or less`;
  if (max === undefined) return `${min}+`;
  return min === max ? String(min) : `${min} to ${max}`;
}

/** The stretches of whole numbers within which a key finds the same rows, so that one lookup serves for each. */
export function stretchesOf({ keys, rows }: Table, position: number): Interval<number>[] {
  const ranges = [keys[position]?.domain, ...rows.map((row) => row.keys[position])].flatMap((key) => key?.ranges ?? []);
  const edges = ranges.flatMap(({ min, max, above, below }) => [
    ...[min, below].flatMap((end) => (end === undefined ? [] : Math.ceil(approximate(restoreNumber(end))))),
    ...[max, above].flatMap((end) => (end === undefined ? [] : Math.floor(approximate(restoreNumber(end))) + 1)),
  ]);
  const starts = [...new Set([-Infinity, ...edges])].sort((a, b) => a - b);
  return starts.map((start, at) => between(start, (starts[at + 1] ?? Infinity) - 1));
}
