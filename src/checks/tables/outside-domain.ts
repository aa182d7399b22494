import { error, warning, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { listed, suggest } from '../../diagnostics/wording.ts';
import type { KeyCell } from '../../model/bundle.generated.ts';
import { restoreInterval } from '../../model/interval.ts';
import { fold } from '../../model/names.ts';
import { add, compare, larger, smaller, subtract } from '../../model/rational.ts';
import { stretchOf, type NumberAxis, type Stretch } from './axis.ts';
import { placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { wholeNumbersIn } from './values.ts';
import { stretchText } from './wording.ts';

/** Rows written for what the domain does not allow. An open end such as 20+ just runs as far as the domain does. */
export function rowsOutsideDomain(survey: Survey): Finding[] {
  const { table, notation } = survey;
  return survey.axes.flatMap((axis, key) => {
    const { domain, title } = axis.key;
    if (!domain) return [];
    const allowed = new Set(domain.names?.map(fold));
    const related = [{ place: domain.place, label: 'What the table covers' }];
    const outside = (what: string): string =>
      `${title} ${what} is outside "${table.title}", which covers ${domain.text}.`.trim();

    return table.rows.flatMap((row, position) => {
      const cell = known(row.keys[key]);
      if (axis.kind === 'names') {
        return (cell.names ?? [])
          .filter((name) => !allowed.has(fold(name)))
          .map((name) =>
            error('out-of-range', outside(name), placeOfKey(survey, position, key), {
              hint: `${suggest(name, domain.names ?? []) ?? ''} Or add it under "keys".`,
              related,
            }),
          );
      }
      if (!cell.ranges?.length) return [];
      const isLost = known(axis.rows[position]).length === 0;
      const stray = isLost ? stretchesOf(cell, axis) : overhangOf(cell, axis);
      if (!isLost && stray.length === 0) return [];
      const strayTexts = stray.map((stretch) => stretchText(axis, stretch, notation));
      const what = isLost ? cell.text : listed(strayTexts, 'or');
      return (isLost ? error : warning)('out-of-range', outside(what), placeOfKey(survey, position, key), {
        hint: `${isLost ? 'Remove' : 'Shorten'} the row, or widen the domain under "keys".`,
        related,
        values: wholeNumbersIn(axis, stray),
      });
    });
  });
}

function stretchesOf({ ranges = [] }: KeyCell, { grain }: NumberAxis): Stretch[] {
  return ranges.flatMap((range) => stretchOf(restoreInterval(range), grain));
}

/** How far the closed ranges of a cell stick out at either end of the domain. */
function overhangOf(cell: KeyCell, axis: NumberAxis): Stretch[] {
  const [first, last] = [axis.slices[0]?.min, axis.slices.at(-1)?.max];
  return stretchesOf(cell, axis).flatMap(({ min, max }) => {
    if (min === undefined || max === undefined) return [];
    const overhang: Stretch[] = [];
    if (first !== undefined && compare(min, first) < 0) {
      overhang.push({ min, max: smaller(max, subtract(first, axis.grain)) });
    }
    if (last !== undefined && compare(max, last) > 0) overhang.push({ min: larger(min, add(last, axis.grain)), max });
    return overhang;
  });
}
