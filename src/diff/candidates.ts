import { optionsOf, type Field } from '../evaluate/field.ts';
import type { Program } from '../evaluate/program.ts';
import { writeValue } from '../evaluate/types/all.ts';
import type { Ruleset } from '../model/bundle.generated.ts';
import {
  add,
  approximate,
  compare,
  divide,
  floor,
  isRational,
  larger,
  multiply,
  smaller,
  subtract,
  type Rational,
} from '../model/rational.ts';
import { restoreNumber } from '../model/stored.ts';
import type { Value } from '../model/value.ts';

/** An input as it is given. Nothing leaves it to each side's own default. */
export type Candidate = string | readonly string[] | readonly Row[] | undefined;

/** One row of a list, by field. */
export type Row = ReadonlyMap<string, Candidate>;

export interface Candidates {
  values: Candidate[];
  /** Whether they are all that the input allows. */
  all: boolean;
}

const mostOptions = 128;
const mostTicked = 5;
const mostEdges = 24;
const mostRows = 100;

/** The ends of the ranges in some tables, where a result is likeliest to jump. */
export function edgesIn(rulesets: readonly Ruleset[], tableNames: ReadonlySet<string>): Rational[] {
  const rows = rulesets
    .flatMap(({ tables }) => tables.filter(({ name }) => tableNames.has(name)))
    .flatMap((table) => table.rows);
  const ranges = rows.flatMap(({ keys }) => keys.flatMap((key) => key.ranges ?? []));
  const ends = ranges
    .flatMap(({ min, max, above, below }) => [min, max, above, below])
    .filter((end) => end !== undefined);
  return [...new Set(ends)].slice(0, mostEdges).map(restoreNumber);
}

export function candidatesFor(field: Field, edges: readonly Rational[], { notation }: Program): Candidates {
  const { type } = field.input;
  const byDefault = field.input.default ? [undefined] : [];
  if (type.kind === 'set') {
    const choices = type.choices ?? [];
    const all = choices.length <= mostTicked;
    const ticked = all ? subsetsOf(choices) : [[], ...choices.map((choice) => [choice]), choices];
    return { values: [...byDefault, ...ticked], all };
  }
  const options = optionsOf(field, mostOptions);
  const texts = new Set((options ?? samplesOf(field, edges)).map((value) => writeValue(value, type, notation)));
  return { values: [...byDefault, ...texts], all: options !== undefined };
}

/**
 * Lists of a few lengths, whose rows are middling, low, high, or low in one field alone. `cellsOf` gives the fields of a row that is partly
 * filled in, since the range of each can depend on those before it.
 */
export function rowCandidates(
  { input, min, max }: Field,
  cellsOf: (row: Row) => Field[],
  edges: readonly Rational[],
  program: Program,
): Candidates {
  const { each = [] } = input;
  const lowIn = each.slice(0, mostTicked).map((_, low) => (at: number) => Number(at !== low));
  const rows = [() => 1 / 2, () => 0, () => 1, ...lowIn].map((shareAt) => {
    const row = new Map<string, Candidate>();
    for (const [at, { name }] of each.entries()) {
      const cell = cellsOf(row)[at];
      const values = cell ? candidatesFor(cell, edges, program).values.filter((value) => value !== undefined) : [];
      row.set(name, values[Math.round(shareAt(at) * (values.length - 1))]);
    }
    return row;
  });
  const lengths = new Set([2, 1, 4].map((length) => approximate(smaller(larger(length, min ?? 0), max ?? mostRows))));
  const lists = [...lengths].flatMap((length) =>
    rows.map((row) => new Array<Row>(Math.max(0, Math.min(Math.ceil(length), mostRows))).fill(row)),
  );
  return { values: [...(input.default ? [undefined] : []), ...lists], all: false };
}

function subsetsOf(choices: readonly string[]): string[][] {
  const subsets: string[][] = [[]];
  for (const choice of choices) subsets.push(...subsets.map((subset) => [...subset, choice]));
  return subsets;
}

/** For an input whose values cannot be listed. */
function samplesOf(field: Field, edges: readonly Rational[]): Value[] {
  if (field.input.type.kind === 'number') return spread(field, edges);
  return field.input.default ? [] : ['any name'];
}

/** A few numbers from a range that is too long to try in full. An open end is followed to some times the default. */
function spread({ min, max, step, value }: Field, edges: readonly Rational[]): Rational[] {
  const usual = value !== undefined && isRational(value) ? value : (min ?? max ?? 0);
  const unit = step ?? 1;
  const reach = add(multiply(compare(usual, 0) < 0 ? -4 : 4, usual), multiply(unit, 50));
  const [low, high] = [min ?? subtract(usual, reach), max ?? add(usual, reach)];
  const even = Array.from({ length: 13 }, (_, part) => add(low, multiply(subtract(high, low), divide(part, 12))));
  const near = [1, 2, 3, 5, 10].map((steps) => add(low, multiply(unit, steps)));
  const onGrid = (number: Rational): Rational =>
    add(min ?? 0, multiply(floor(divide(subtract(number, min ?? 0), unit)), unit));
  return [usual, ...near, ...even, ...edges]
    .map((number) => (number === usual ? number : onGrid(number)))
    .filter(
      (number) => (min === undefined || compare(number, min) >= 0) && (max === undefined || compare(number, max) <= 0),
    )
    .sort(compare);
}
