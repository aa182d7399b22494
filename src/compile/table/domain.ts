import { fail } from '../../diagnostics/rule-error.ts';
import type { Key, Range } from '../../model/bundle.generated.ts';
import { endsOf, storeInterval } from '../../model/interval.ts';
import { onePercent } from '../../model/quantity.ts';
import { divide, isWhole, type Rational } from '../../model/rational.ts';
import { storeNumber } from '../../model/stored.ts';
import { readCell, readKey } from '../../parse/cell.ts';
import { itemsOf, type Located } from '../../parse/located.ts';
import type { Cell } from '../../parse/page.ts';
import { placeOf, placeOfText } from '../declared-names.ts';
import { namesAt, type Names } from '../scope.ts';
import { diceOutcomes } from '../standalone.ts';
import { smallestUnit, wholeUnit } from '../units.ts';

export interface Domain {
  domain: NonNullable<Key['domain']>;
  unit?: string;
}

/** What a key may be: a range of whole numbers, all that some dice can roll, or a list of names. */
export function compileDomain(
  declared: Located<string | string[]>,
  cells: readonly Cell[],
  around: Names,
): Domain | undefined {
  const text = itemsOf(declared)
    .map((item) => item.text)
    .join(', ');
  const place = Array.isArray(declared) ? placeOf(declared) : placeOfText(declared);
  const names = namesAt(around, place);
  const { notation } = names;
  if (readCell(text, notation).kind === 'dice') {
    const outcomes =
      diceOutcomes(text) ??
      fail('bad-domain', `The rolls of ${text} cannot be listed.`, {
        place,
        hint: 'Give a range, such as "1 or more".',
      });
    return { domain: { text, place, ranges: runsOf(outcomes), step: 1 } };
  }

  const read = readKey(text, notation);
  switch (read.kind) {
    case 'any':
      return undefined;
    case 'faulty':
      return fail(read.code, read.message, { place, hint: read.hint });
    case 'empty':
      return fail('bad-domain', 'This key has no domain.', {
        place,
        hint: 'Give a range, dice, a list of names, or "any".',
      });
    case 'names':
      return {
        domain: { text, place, names: Array.isArray(declared) ? declared.map((item) => item.text) : read.names },
      };
    case 'numbers': {
      const { unit, intervals } = read;
      const step = stepsFor(unit, cells, names).find((size) =>
        intervals.flatMap(endsOf).every((end) => isWhole(divide(end, size))),
      );
      const ranges = intervals.map((interval) => storeInterval(interval, unit));
      return { domain: { text, place, ranges, ...(step !== undefined && { step: storeNumber(step, unit) }) }, unit };
    }
  }
}

/** Rows such as 0–10 gp and 11–20 gp count whole coins. Rows such as "under 1 gp" or "10 gp+" leave room for smaller ones. */
function stepsFor(unit: string | undefined, cells: readonly Cell[], names: Names): Rational[] {
  if (unit === '%') return [onePercent.value];
  const rows = cells
    .map(({ text, place }) => readKey(text, namesAt(names, place).notation))
    .flatMap((read) => (read.kind === 'numbers' ? read.intervals : []));
  const whole = wholeUnit(unit, names);
  const inWholes = (ends: Rational[]): Rational[] => ends.map((end) => divide(end, whole));
  const starts = new Set(inWholes(rows.flatMap(({ min }) => min ?? [])));
  const countsWhole =
    inWholes(rows.flatMap(({ max }) => max ?? [])).some((max) => typeof max === 'number' && starts.has(max + 1)) &&
    inWholes(rows.flatMap(endsOf)).every(isWhole);
  return [...(countsWhole ? [whole] : []), smallestUnit(unit, names.notation)];
}

function runsOf(rising: readonly number[]): Range[] {
  const runs: { min: number; max: number }[] = [];
  for (const number of rising) {
    const last = runs.at(-1);
    if (last?.max === number - 1) last.max = number;
    else runs.push({ min: number, max: number });
  }
  return runs;
}
