// `odds RULE pool=1..10`: reading the range, and printing the odds for each of its values.
import { known } from '../diagnostics/rule-error.ts';
import { fieldOf, valuesOf, type Across, type Varied } from '../evaluate/across.ts';
import { inputNamed, type Given } from '../evaluate/inputs.ts';
import { checkListable, meanOf } from '../evaluate/odds/step-odds.ts';
import type { Program } from '../evaluate/program.ts';
import { asText, readValue } from '../evaluate/types/all.ts';
import type { Input, Rule } from '../model/bundle.generated.ts';
import { formatChance, formatRounded } from '../model/format.ts';
import { compare, type Rational } from '../model/rational.ts';
import { choicesOf, unitOf } from '../model/stored.ts';
import { displayOrder, equal, identity, type Value } from '../model/value.ts';
import { headingLines } from './answer-text.ts';
import { inColumns } from './columns.ts';
import { wrongCall } from './exit.ts';

export interface AskedRange {
  input: Input;
  /** Its lowest, its highest and its step, as typed. Any may be empty. */
  ends: string[];
}

/** The input that is given as a range, if one is. Only `..` alone is one for what is no number. */
export function rangeIn(rule: Rule, given: Given): AskedRange | undefined {
  const [range, another] = Object.entries(given).flatMap(([name, text]) => {
    const input = inputNamed(rule, name);
    const isRange = text === '..' || (input?.type.kind === 'number' && String(text).includes('..'));
    return input && isRange ? [{ input, ends: String(text).split('..') }] : [];
  });
  if (another) wrongCall('Only one input can be a range.', `Give "${another.input.name}" one value.`);
  if (range && range.ends.length > 3) {
    wrongCall('This range has too many parts.', 'Write it as 1..10, or with a step as 0..100..10.');
  }
  return range;
}

export function valuesIn({ ends }: AskedRange, varied: Varied): Value[] {
  const field = fieldOf(varied);
  const [min = field.min, max = field.max, step = field.step] = ends.map((end) =>
    end.trim() === '' ? undefined : (readValue(end, field.input, varied.program.notation) as Rational),
  );
  if (ends[2] && compare(step ?? 1, 0) <= 0) wrongCall('The step of a range must be more than 0.');
  return valuesOf({ ...field, min, max, step });
}

/** More outcomes than this go down the page, if the input has fewer values. */
const mostColumns = 12;

export function gridLines({ input, step, rows }: Across, rule: Rule, program: Program): string[] {
  const all = rows.flatMap(({ odds }) => odds.outcomes);
  for (const { odds } of rows) checkListable({ outcomes: all, total: odds.total });
  const outcomes = [...new Map(all.map(({ value }) => [identity(value), value])).values()].sort(
    displayOrder(choicesOf(step.type)),
  );
  const hasMean = step.type.kind === 'number' && !outcomes.includes(null);
  const heads = [...outcomes.map((value) => asText(value, step.type, program)), ...(hasMean ? ['Mean'] : [])];
  const lines = rows.map(({ value, odds }) => {
    const ways = new Map(odds.outcomes.map((outcome) => [identity(outcome.value), outcome.ways]));
    const chances = outcomes.map((outcome) => {
      const top = ways.get(identity(outcome));
      return top === undefined ? '—' : formatChance({ top, bottom: odds.total });
    });
    const mean = hasMean ? [formatRounded(odds.mean ?? known(meanOf(odds)), unitOf(step.type), program.notation)] : [];
    return [asText(value, input.type, program), ...chances, ...mean];
  });
  const grid = [[input.name, ...heads], ...lines];
  const isTall = outcomes.length > Math.max(mostColumns, rows.length);
  const shown = isTall ? known(grid[0]).map((_, at) => grid.map((line) => known(line[at]))) : grid;
  const numbers = [...known(shown[0]).keys()].slice(1);

  // A default that follows the range is not one value to name.
  const fixed = known(rows[0]).inputs.map((value, slot) =>
    rule.inputs[slot] !== input && rows.every(({ inputs }) => equal(inputs[slot] ?? null, value)) ? value : undefined,
  );
  const isCut = rows.some(({ odds }) => odds.leftOut !== 0);
  return [
    ...headingLines(rule, fixed, program),
    `${step.label}, by ${input.name}`,
    ...inColumns(shown, numbers).map((line) => `  ${line}`),
    ...(isCut
      ? ['', 'The outcomes are cut off where they become very unlikely. Add --format json for what is left out.']
      : []),
  ];
}
