import { advise } from '../../diagnostics/advice.ts';
import { error, warning, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { KeyCell } from '../../model/bundle.generated.ts';
import { restoreInterval, type Interval } from '../../model/interval.ts';
import { fold } from '../../model/names.ts';
import { add, compare, larger, smaller, subtract } from '../../model/rational.ts';
import { except, merged } from '../../model/whole-numbers.ts';
import type { Part } from '../../parse/plain/plain-table.ts';
import { stretchOf, type NumberAxis } from './axis.ts';
import { placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { wholeNumbersIn } from './values.ts';
import { stretchText } from './wording.ts';

/** Rows written for what the domain does not allow. An open end such as 20+ just runs as far as the domain does. */
export function rowsOutsideDomain(survey: Survey): Finding[] {
  const { table, notation, inferred } = survey;
  return survey.axes.flatMap((axis, key) => {
    const { domain, title } = axis.key;
    if (!domain) return [];
    const related = [{ place: domain.place, label: 'What the table covers' }];
    const outside = (what: string): string =>
      `${title} ${what} is outside ${survey.name}, which covers ${domain.text}.`.trim();
    const cells = table.rows.map((row) => known(row.keys[key]));

    if (axis.kind === 'names') {
      const allowed = new Set(domain.names?.map(fold));
      return cells.flatMap(({ names = [] }, row) =>
        names
          .filter((name) => !allowed.has(fold(name)))
          .map((name) =>
            error('out-of-range', outside(name), placeOfKey(survey, row, key), {
              ...advise(name, domain.names ?? [], { also: 'Or add it under "keys".' }),
              related,
            }),
          ),
      );
    }
    const strays = cells.flatMap((cell, row) => {
      const isLost = Boolean(cell.ranges?.length) && known(axis.rows[row]).length === 0;
      const stray = isLost ? stretchesOf(cell, axis) : overhangOf(cell, axis, inferred === undefined);
      return isLost || stray.length > 0 ? { row, isLost, stray, text: isLost ? cell.text : undefined } : [];
    });
    return (inferred ? beyondDie(survey, strays) : strays).map(({ row, isLost, stray, text }) => {
      const what =
        text ??
        listed(
          stray.map((stretch) => stretchText(axis, stretch, notation)),
          'or',
        );
      return (isLost ? error : warning)('out-of-range', outside(what), placeOfKey(survey, row, key), {
        hint: inferred
          ? dieHint(inferred)
          : `${isLost ? 'Remove' : 'Shorten'} the row, or widen the domain under "keys".`,
        related,
        values: wholeNumbersIn(axis, stray),
      });
    });
  });
}

interface Stray {
  row: number;
  isLost: boolean;
  stray: Interval[];
  text?: string;
}

/** In a plain table these are one warning, because the prose may add something to the roll. */
function beyondDie({ inferred, slips, gaps }: Survey, strays: Stray[]): Stray[] {
  const unexplained = strays.filter(({ row }) => !slips.some((slip) => slip.row === row));
  const [first] = unexplained;
  // A wrong die that also leaves gaps is reported with those.
  if (!first || !inferred?.die?.isNamed || inferred.die.isOpenEnded || (inferred.likelyDie && gaps.length > 0)) {
    return [];
  }
  const numbers = merged(unexplained.flatMap(({ row }) => known(inferred.entries[row]).intervals));
  return [{ row: first.row, isLost: false, stray: [...except(numbers, inferred.die.outcomes)] }];
}

function dieHint({ die, likelyDie }: Part): string {
  const remedy = likelyDie ? `Change the die to ${likelyDie}.` : 'Correct the key or the die.';
  return `${remedy} If something is added to the roll, say so in the label: "${die?.formula} + bonus".`;
}

function stretchesOf({ ranges = [] }: KeyCell, { grain }: NumberAxis): Interval[] {
  return ranges.flatMap((range) => stretchOf(restoreInterval(range), grain));
}

/** How far the closed ranges of a cell stick out of the domain. In a plain table, "1–6" on 2d6 harms nobody. */
function overhangOf(cell: KeyCell, axis: NumberAxis, isStrict: boolean): Interval[] {
  const [first, last] = [axis.slices[0]?.min, axis.slices.at(-1)?.max];
  return stretchesOf(cell, axis).flatMap(({ min, max }) => {
    if (min === undefined || max === undefined) return [];
    const overhang: Interval[] = [];
    if (isStrict && first !== undefined && compare(min, first) < 0) {
      overhang.push({ min, max: smaller(max, subtract(first, axis.grain)) });
    }
    if (last !== undefined && compare(max, last) > 0) overhang.push({ min: larger(min, add(last, axis.grain)), max });
    return overhang;
  });
}
