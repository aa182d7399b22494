import { error, type Advice, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import { common, except, highest, lowest } from '../../model/whole-numbers.ts';
import { together, type Fault } from './faults.ts';
import { mostPlaces, placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { valuesOf } from './values.ts';
import { furtherText, meantKey, movingEnd, numberText, regionText, rowWord, sideText } from './wording.ts';

/** Inputs that lead to more than one row. A key that is written twice is the plainest case. */
export function overlaps(survey: Survey): Finding[] {
  const { slips, inferred, name } = survey;
  const explained = new Set(slips.flatMap(({ taken }) => taken));
  // In a plain table, a key that is typed for another is told once, as the gap that it leaves.
  const mistyped = slips
    .filter(({ taken, lost }) => taken.length > 0 && !(inferred && lost.length > 0))
    .map((slip) => ({ fault: together(slip.taken), slip }));
  const others = survey.overlaps.filter((fault) => !explained.has(fault));
  const joined = inferred && others.length > 1 ? [together(others)] : others;

  const count = (fault: Fault): string =>
    joined !== others && fault === joined[0] ? ` That is ${others.length} overlaps in all.` : '';

  return [...mistyped, ...joined.map((fault) => ({ fault, slip: undefined }))].map(({ fault, slip }) => {
    const [first, second, third] = fault.rows as [number, number, number?];
    const inputs = regionText(survey, known(fault.regions[0]));
    const rows = third === undefined ? `two ${rowWord(survey)}s` : `more than one ${rowWord(survey)}`;
    const message = `${inputs} is in ${rows} of ${name}${outcomes(survey, fault)}.${furtherText(survey, fault)}${count(fault)}`;
    const { key, ...advice } = third === undefined ? remedy(survey, first, second) : remedyForMany(survey, fault);
    const blamed = slip?.row ?? second;
    return error('overlap', message, placeOfKey(survey, blamed, key), {
      ...(slip ? meantKey(survey, slip) : advice),
      related: fault.rows
        .filter((row) => row !== blamed)
        .slice(0, mostPlaces)
        .map((row) => ({ place: placeOfKey(survey, row, key), label: `It is also in this ${rowWord(survey)}` })),
      ...valuesOf(survey, fault),
    });
  });
}

const longestOutcome = 30;

/** What the rows disagree about, if that can be said in a few words. */
function outcomes({ written }: Survey, { rows }: Fault): string {
  const results = rows.map((row) => known(written[row]).results);
  const differing = known(results[0])
    .map((_, column) => [...new Set(results.map((cells) => cells[column]?.text ?? ''))])
    .find((texts) => texts.length > 1 && texts.every((text) => text !== '' && text.length <= longestOutcome));
  return differing ? `, which give ${listed(differing)}` : '';
}

interface Remedy extends Advice {
  /** The key to change. */
  key: number;
}

/** Two rows are parted as soon as they share nothing in one key. */
function remedy(survey: Survey, first: number, second: number): Remedy {
  const { axes, notation } = survey;
  const row = rowWord(survey);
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
        const to = numberText(axis, start, notation);
        return { key, hint: `Start this ${row} at ${to}.`, fixes: movingEnd(survey, second, key, 'start', to) };
      }
      if (end !== undefined) {
        const to = numberText(axis, end, notation);
        return { key, hint: `End this ${row} at ${to}.`, fixes: movingEnd(survey, second, key, 'end', to) };
      }
    }
    return { key, hint: `Take ${sideText(axis, common(own, other), notation)} out of this ${row}.` };
  }
  const wider = sides.find(({ own, other }) => except(other, own).length > 0);
  if (!wider) return { key: 0, hint: `The two ${row}s have the same key. Give one another key, or remove it.` };
  const narrowed = sideText(wider.axis, except(wider.other, wider.own), notation);
  return { key: wider.key, hint: `Narrow the other ${row} to ${narrowed}${orMatch(survey)}.` };
}

function remedyForMany(survey: Survey, { rows }: Fault): Remedy {
  const { table } = survey;
  const isOpenAbove = (row: number, key: number): boolean =>
    table.rows[row]?.keys[key]?.ranges?.some((range) => range.max === undefined && range.below === undefined) ?? false;
  const key = table.keys.findIndex((_, position) => rows.every((row) => isOpenAbove(row, position)));
  if (key >= 0 && table.match === 'one' && !survey.inferred) {
    return {
      key,
      hint: 'If only the highest that is reached counts, write "match: highest". If they add up, "match: all".',
    };
  }
  const general = `Change the ${rowWord(survey)}s so that only one applies`;
  return { key: 0, hint: `${general}${orMatch(survey)}.` };
}

const orMatch = ({ inferred }: Survey): string => (inferred ? '' : ', or say how the rows combine with "match"');
