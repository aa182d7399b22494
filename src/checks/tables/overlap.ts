import { error, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import { common, doubled, except, highest, lowest, merged } from '../../parse/plain/runs.ts';
import type { Fault } from './faults.ts';
import { cellAt, mostPlaces, placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { valuesOf } from './values.ts';
import { furtherText, numberText, regionText, sideText } from './wording.ts';

/** Inputs that lead to more than one row. A key that is written twice is the plainest case. */
export function overlaps(survey: Survey): Finding[] {
  return survey.overlaps.map((fault) => {
    const [first, second, third] = fault.rows as [number, number, number?];
    const inputs = regionText(survey, known(fault.regions[0]));
    const rows = third === undefined ? 'two rows' : 'more than one row';
    const message = `${inputs} is in ${rows} of "${survey.table.title}"${outcomes(survey, fault)}.`;
    const { key, hint } = third === undefined ? remedy(survey, first, second) : remedyForMany(survey, fault);
    return error('overlap', message + furtherText(survey, fault), placeOfKey(survey, second, key), {
      hint,
      related: fault.rows
        .filter((row) => row !== second)
        .slice(0, mostPlaces)
        .map((row) => ({ place: placeOfKey(survey, row, key), label: 'It is also in this row' })),
      ...valuesOf(survey, fault),
    });
  });
}

const longestOutcome = 30;

/** What the rows disagree about, if that can be said in a few words. */
function outcomes(survey: Survey, { rows }: Fault): string {
  const { columns, keys } = survey.table;
  const differing = columns
    .filter(({ name }) => !keys.some((key) => key.column === name))
    .map(({ name }) => [...new Set(rows.map((row) => cellAt(survey, row, name).text))])
    .find((texts) => texts.length > 1 && texts.every((text) => text !== '' && text.length <= longestOutcome));
  return differing ? `, which give ${listed(differing)}` : '';
}

interface Remedy {
  /** The key to change. */
  key: number;
  hint: string;
}

/** Two rows are parted as soon as they share nothing in one key. */
function remedy({ axes, notation }: Survey, first: number, second: number): Remedy {
  const sides = axes.map((axis, key) => ({ axis, key, other: known(axis.rows[first]), own: known(axis.rows[second]) }));
  const [trimmable] = sides
    .filter(({ own, other }) => except(own, other).length > 0)
    .sort((a, b) => Number(except(a.other, a.own).length === 0) - Number(except(b.other, b.own).length === 0));
  if (trimmable) {
    const { axis, key, own, other } = trimmable;
    const kept = except(own, other);
    if (axis.kind === 'numbers' && own.length === 1 && kept.length === 1) {
      const [start, end] = [axis.slices[lowest(kept)]?.min, axis.slices[highest(kept)]?.max];
      if (start !== undefined && highest(kept) === highest(own)) {
        return { key, hint: `Start this row at ${numberText(axis, start, notation)}.` };
      }
      if (end !== undefined) return { key, hint: `End this row at ${numberText(axis, end, notation)}.` };
    }
    return { key, hint: `Take ${sideText(axis, common(own, other), notation)} out of this row.` };
  }
  const wider = sides.find(({ own, other }) => except(other, own).length > 0);
  if (!wider) return { key: 0, hint: 'The two rows have the same key. Give one another key, or remove it.' };
  const narrowed = sideText(wider.axis, except(wider.other, wider.own), notation);
  return { key: wider.key, hint: `Narrow the other row to ${narrowed}, or say how the rows combine with "match".` };
}

function remedyForMany(survey: Survey, { rows }: Fault): Remedy {
  const { table } = survey;
  const isOpenAbove = (row: number, key: number): boolean =>
    table.rows[row]?.keys[key]?.ranges?.some((range) => range.max === undefined && range.below === undefined) ?? false;
  const key = table.keys.findIndex((_, position) => rows.every((row) => isOpenAbove(row, position)));
  if (key >= 0 && table.match === 'one') {
    return {
      key,
      hint: 'If only the highest that is reached counts, write "match: highest". If they add up, "match: all".',
    };
  }
  const general = 'Change the rows so that only one applies, or say how they combine with "match".';
  return { key: 0, hint: overreach(survey, rows) ?? general };
}

/** A typo such as 51–552 makes one row reach over several that agree among themselves. */
function overreach(
  { axes: [axis, another], table, notation }: Survey,
  [first = 0, ...later]: readonly number[],
): string | undefined {
  if (axis?.kind !== 'numbers' || another) return undefined;
  const [own, others] = [known(axis.rows[first]), later.flatMap((row) => known(axis.rows[row]))];
  const start = lowest(merged(others));
  const end = own.length === 1 && lowest(own) < start ? axis.slices[start - 1]?.max : undefined;
  if (end === undefined || doubled(others).length > 0) return undefined;
  return `The row ${known(table.rows[first]).label} reaches over the others. End it at ${numberText(axis, end, notation)}.`;
}
