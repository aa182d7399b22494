// Each key of a table is an axis (axis.ts), and each row a region in the space of those axes. That space is surveyed once,
// for declared and plain tables alike, and each check words one kind of fault that the survey found.
import { known, RuleError } from '../../diagnostics/rule-error.ts';
import { Budget } from '../../dice/budget.ts';
import { compareThresholds } from '../../evaluate/thresholds.ts';
import type { Table } from '../../model/bundle.generated.ts';
import type { Notation } from '../../model/quantity.ts';
import { between } from '../../model/whole-numbers.ts';
import { axesOf, type Axis } from './axis.ts';
import { faultsAmong, type Fault } from './faults.ts';
import type { KeyedTable } from './keyed-table.ts';
import { partition, type Region } from './partition.ts';
import { slipsIn, type Slip } from './slips.ts';

/** How a table's rows lie among all that can be looked up. */
export interface Survey extends KeyedTable {
  notation: Notation;
  axes: Axis[];
  /** One for each row. */
  regions: Region[];
  gaps: Fault[];
  overlaps: Fault[];
  /** The mistyped keys behind some of those. */
  slips: Slip[];
  /** The rows that accept something, but always give way to others. */
  hidden: number[];
  /** False if the rows cross in too many ways to follow. Nothing is then known of gaps, overlaps or hidden rows. */
  isComplete: boolean;
}

const mostWork = 10_000_000;

export function surveyTable(keyed: KeyedTable, notation: Notation): Survey {
  const { table } = keyed;
  const axes = axesOf(table, notation);
  const regions = table.rows.map((_, row) => axes.map((axis) => known(axis.rows[row])));
  const sound: Survey = {
    ...keyed,
    notation,
    axes,
    regions,
    gaps: [],
    overlaps: [],
    slips: [],
    hidden: [],
    isComplete: true,
  };
  // Any number of rows may stack, none included.
  if (table.match === 'all' || axes.some(({ slices }) => slices.length === 0)) return sound;

  const ranks = ranksOf(table);
  const ranked = regions
    .map((region, row) => ({ row, region, rank: known(ranks[row]) }))
    .filter(({ region }) => region.every((intervals) => intervals.length > 0));
  const whole = axes.map(({ slices }) => between(0, slices.length - 1));
  const budget = new Budget(mostWork);
  try {
    const pieces = partition(whole, ranked, budget);
    const applied = new Set(pieces.flatMap(({ rows }) => rows));
    const { 0: bare = [], 2: contested = [] } = Object.groupBy(pieces, ({ rows }) => Math.min(2, rows.length));
    const survey = {
      ...sound,
      gaps: faultsAmong(
        bare,
        axes.map(({ required }) => required),
        axes,
        budget,
      ),
      overlaps: faultsAmong(
        contested,
        whole.map((side) => [side]),
        axes,
        budget,
      ),
      hidden: ranked.map(({ row }) => row).filter((row) => !applied.has(row)),
    };
    return { ...survey, slips: slipsIn(survey) };
  } catch (caught) {
    if (caught instanceof RuleError) return { ...sound, isComplete: false };
    throw caught;
  }
}

/** The order in which rows give way to each other. */
export function ranksOf({ match, rows }: Table): number[] {
  if (match !== 'highest') return rows.map((_, row) => (match === 'first' ? row : 0));
  const ranks = rows.map(() => 0);
  const falling = [...rows.entries()].sort(([, a], [, b]) => compareThresholds(b, a));
  falling.forEach(([position, row], at) => {
    const above = falling[at - 1];
    ranks[position] = above && compareThresholds(above[1], row) === 0 ? known(ranks[above[0]]) : at;
  });
  return ranks;
}
