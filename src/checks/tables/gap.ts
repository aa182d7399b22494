import { error, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { highest, lowest, type Run } from '../../parse/plain/runs.ts';
import { apartFrom } from './faults.ts';
import { meets, type Region } from './partition.ts';
import { mostPlaces, placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { valuesOf } from './values.ts';
import { furtherText, numberText, regionText } from './wording.ts';

/** Inputs that lead to no row. */
export function gaps(survey: Survey): Finding[] {
  const { table, axes } = survey;
  return survey.gaps.map((fault) => {
    const gap = known(fault.regions[0]);
    const message = `${regionText(survey, gap)} is in no row of "${table.title}".${furtherText(survey, fault)}`;
    const beside = neighboursOf(survey, gap);
    const nearest = beside.findLast(({ fits }) => fits) ?? beside.at(-1);
    const domains = axes.flatMap(({ key }) => (key.domain && beside.length < 2 ? [key.domain.place] : []));
    return error('gap', message, nearest ? placeOfKey(survey, nearest.row, nearest.key) : table.place, {
      hint: remedy(survey, gap, nearest),
      related: [
        ...beside
          .filter((other) => other !== nearest)
          .slice(0, mostPlaces)
          .map(({ row, key }) => ({ place: placeOfKey(survey, row, key), label: 'This row borders on it too' })),
        ...domains
          .filter((place, at) => place.line !== domains[at - 1]?.line)
          .map((place) => ({ place, label: 'What the table must cover' })),
      ],
      ...valuesOf(survey, fault),
    });
  });
}

interface Neighbour {
  row: number;
  /** The key in which it stops short of the gap. */
  key: number;
  /** It could be widened to fill just the gap. */
  fits: boolean;
}

/** Names have no order, so a row borders on a gap only in a key of numbers. */
function neighboursOf({ axes, regions }: Survey, gap: Region): Neighbour[] {
  const sides = gap.map((runs): Run => [lowest(runs), highest(runs)]);
  const widened = sides.map(([low, high], key): Run =>
    axes[key]?.kind === 'numbers' ? [low - 1, high + 1] : [low, high],
  );
  const isNear = (runs: Run[], key: number): boolean => meets(runs, widened[key] as Run);
  const found: Neighbour[] = [];
  regions.forEach((region, row) => {
    if (!region.every(isNear)) return;
    const [key, another] = region.flatMap((runs, at) => (meets(runs, known(sides[at])) ? [] : [at]));
    if (key === undefined || another !== undefined) return;
    found.push({ row, key, fits: apartFrom(region, key) === apartFrom(gap, key) });
  });
  return found;
}

function remedy(survey: Survey, gap: Region, neighbour: Neighbour | undefined): string {
  const axis = neighbour?.fits && survey.table.match !== 'highest' ? survey.axes[neighbour.key] : undefined;
  if (!neighbour || axis?.kind !== 'numbers') return `Add a row for ${regionText(survey, gap)}.`;
  const [own, missing] = [known(axis.rows[neighbour.row]), known(gap[neighbour.key])];
  const isAbove = lowest(own) > highest(missing);
  const end = isAbove ? axis.slices[lowest(missing)]?.min : axis.slices[highest(missing)]?.max;
  if (end === undefined) return `Add a row for it, or leave this row open with "or ${isAbove ? 'less' : 'more'}".`;
  return `Add a row for it, or ${isAbove ? 'start' : 'end'} this row at ${numberText(axis, end, survey.notation)}.`;
}
