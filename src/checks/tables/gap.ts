import { error, type Advice, type Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Interval } from '../../model/interval.ts';
import { between, highest, lowest, meets, type WholeNumbers } from '../../model/whole-numbers.ts';
import { apartFrom, sideOf, together, widened, type Fault } from './faults.ts';
import { causeFinder, type Cause } from './gap-causes.ts';
import type { Region } from './partition.ts';
import { mostPlaces, placeOfKey } from './places.ts';
import type { Survey } from './survey.ts';
import { valuesOf } from './values.ts';
import { furtherText, meantKey, movingEnd, numberText, regionText, rowWord, sideText } from './wording.ts';

/** Inputs that lead to no row. Gaps with one cause are one finding. */
export function gaps(survey: Survey): Finding[] {
  const { inferred, slips } = survey;
  const explained = new Set(slips.flatMap(({ lost }) => lost));
  const causeOf = causeFinder(survey);
  const left = survey.gaps.filter((fault) => !explained.has(fault)).map((fault) => ({ fault, cause: causeOf(fault) }));
  const byCause = Map.groupBy(left, ({ fault, cause }) => cause?.kind ?? inferred ?? fault);
  const mistyped = slips.flatMap((slip) => {
    if (slip.lost.length === 0) return [];
    const fault = inferred?.entries[slip.row]?.isBackwards ? 'runs backwards' : 'does not fit there';
    const reason = ` The key in that place, "${known(survey.table.rows[slip.row]).label}", ${fault}.`;
    return gapFinding(survey, together(slip.lost), {
      reason,
      ...meantKey(survey, slip),
      place: placeOfKey(survey, slip.row),
    });
  });
  const others = [...byCause.values()].map((alike) => {
    const fault = alike.length > 1 ? together(alike.map((one) => one.fault)) : known(alike[0]).fault;
    const causes = alike.flatMap(({ cause }) => cause ?? []);
    return gapFinding(
      survey,
      fault,
      wrongDie(survey) ?? traced(survey, fault, causes) ?? absent(survey, known(alike[0]).fault, fault),
    );
  });
  return [...mistyped, ...others];
}

interface Account extends Pick<Finding, 'place' | 'hint' | 'fixes' | 'related'> {
  reason?: string;
}

function gapFinding(survey: Survey, fault: Fault, { reason = '', place, ...details }: Account): Finding {
  const message = `${regionText(survey, known(fault.regions[0]))} is in no ${rowWord(survey)} of ${survey.name}.`;
  return error('gap', message + furtherText(survey, fault) + reason, place, { ...details, ...valuesOf(survey, fault) });
}

function wrongDie({ inferred }: Survey): Account | undefined {
  if (!inferred?.die || !inferred.likelyDie) return undefined;
  const { die, likelyDie, place } = inferred;
  const reason = ` It is labelled ${die.formula}, but its rows are those of a ${likelyDie}.`;
  return {
    reason,
    hint: `Change the die to ${likelyDie}, or add the missing rows.`,
    fixes: [{ kind: 'replace', old: die.formula, text: likelyDie }],
    place,
  };
}

function traced({ axes, notation }: Survey, fault: Fault, [first, ...others]: Cause[]): Account | undefined {
  if (!first) return undefined;
  const keys = sideText(known(axes[0]), sideOf(fault), notation, 'and');
  const accounts: Record<Cause['kind'], Pick<Account, 'reason' | 'hint'>> = {
    'run-in': { reason: ' The missing text has been run into the row above.', hint: `Start a new row at ${keys}.` },
    displaced: {
      reason:
        ' A stray pipe or a lost line break has pushed the key out of its column, and cells past the last are dropped.',
      hint: 'Give each row its own line and as many cells as the header. Write a pipe inside a cell as \\|.',
    },
    keyless: {
      reason: ' The row in that place has no key in a cell of its own.',
      hint: `Give it the key ${keys}, with a pipe after it.`,
    },
  };
  const related = others
    .filter(({ place }) => place.line !== first.place.line)
    .slice(0, mostPlaces)
    .map(({ place }) => ({ place, label: 'And here' }));
  return { ...accounts[first.kind], place: first.place, related };
}

/** With no trace of the row, the finding points at those that border on the first of the gaps. */
function absent(survey: Survey, first: Fault, all: Fault): Account {
  const { table, axes, inferred } = survey;
  const beside = neighboursOf(survey, known(first.regions[0]));
  const nearest = beside.findLast(({ fits }) => fits) ?? beside.at(-1);
  const domains = axes.flatMap(({ key }) => (key.domain && !inferred && beside.length < 2 ? [key.domain.place] : []));
  return {
    place: nearest ? placeOfKey(survey, nearest.row, nearest.key) : table.place,
    ...remedy(survey, known(all.regions[0]), first === all ? nearest : undefined),
    related: [
      ...beside
        .filter((other) => other !== nearest)
        .slice(0, mostPlaces)
        .map(({ row, key }) => ({
          place: placeOfKey(survey, row, key),
          label: `This ${rowWord(survey)} borders on it too`,
        })),
      ...domains
        .filter((place, at) => place.line !== domains[at - 1]?.line)
        .map((place) => ({ place, label: 'What the table must cover' })),
    ],
  };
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
  const sides = gap.map((intervals) => between(lowest(intervals), highest(intervals)));
  const near = sides.map((side, key) => (axes[key]?.kind === 'numbers' ? widened(side) : side));
  const isNear = (intervals: WholeNumbers, key: number): boolean => meets(intervals, near[key] as Interval<number>);
  const found: Neighbour[] = [];
  regions.forEach((region, row) => {
    if (!region.every(isNear)) return;
    const [key, another] = region.flatMap((intervals, at) => (meets(intervals, known(sides[at])) ? [] : [at]));
    if (key === undefined || another !== undefined) return;
    found.push({ row, key, fits: apartFrom(region, key) === apartFrom(gap, key) });
  });
  return found;
}

function remedy(survey: Survey, gap: Region, neighbour: Neighbour | undefined): Advice {
  const row = rowWord(survey);
  const axis = neighbour?.fits && survey.table.match !== 'highest' ? survey.axes[neighbour.key] : undefined;
  if (!neighbour || axis?.kind !== 'numbers') return { hint: `Add a ${row} for ${regionText(survey, gap)}.` };
  const [own, missing] = [known(axis.rows[neighbour.row]), known(gap[neighbour.key])];
  const isAbove = lowest(own) > highest(missing);
  const end = isAbove ? axis.slices[lowest(missing)]?.min : axis.slices[highest(missing)]?.max;
  if (end === undefined) {
    return { hint: `Add a ${row} for it, or leave this ${row} open with "or ${isAbove ? 'less' : 'more'}".` };
  }
  const [which, to] = [isAbove ? 'start' : 'end', numberText(axis, end, survey.notation)] as const;
  return {
    hint: `Add a ${row} for it, or ${which} this ${row} at ${to}.`,
    fixes: movingEnd(survey, neighbour.row, neighbour.key, which, to),
  };
}
