import type { Comparison } from '../evaluate/decision.ts';
import { checkListable, meanOf, type StepOdds } from '../evaluate/odds/step-odds.ts';
import { fractionsOf } from '../evaluate/odds/whole-numbers.ts';
import type { Program } from '../evaluate/program.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Rule, Step } from '../model/bundle.generated.ts';
import { formatChance, formatRounded } from '../model/format.ts';
import { approximate, fractionText, type Rational } from '../model/rational.ts';
import { unitOf } from '../model/stored.ts';
import type { Value } from '../model/value.ts';
import { bar, inColumns } from './columns.ts';

/** Longer fractions than this are left to the JSON. */
const longestFraction = 30;

/** The rule's title and the inputs that the answer is for, defaults included. */
export function headingLines(rule: Rule, inputs: readonly (Value | undefined)[], program: Program): string[] {
  const pairs = rule.inputs.flatMap(({ name, type }, slot) => {
    const value = inputs[slot];
    return value === undefined ? [] : [`${name}=${asText(value, type, program)}`];
  });
  return pairs.length === 0 ? [] : [`${rule.title} (${pairs.join(', ')})`, ''];
}

export function oddsLines(odds: StepOdds, step: Step, program: Program): string[] {
  const { outcomes, total, leftOut } = odds;
  checkListable(odds);
  const fraction = fractionsOf(total);
  const likeliest = outcomes.reduce((most, { ways }) => (ways > most ? ways : most), 1n);
  const rows = outcomes.map(({ value, ways }) => [
    asText(value, step.type, program),
    // A percentage needs no lowest terms, and finding them is the slow part.
    formatChance({ top: ways, bottom: total }),
    fraction(ways),
    bar(Number((ways * 1000n) / likeliest) / 1000),
  ]);
  const brief = rows.every(([, , exact = '']) => exact.length <= longestFraction);
  const lines = [
    step.label,
    ...inColumns(
      rows.map((row) => ['', ...(brief ? row : row.toSpliced(2, 1))]),
      step.type.kind === 'number' ? [1, 2] : [2],
    ),
  ];

  const mean = step.type.kind === 'number' && outcomes.length > 1 ? (odds.mean ?? meanOf(odds)) : undefined;
  if (mean !== undefined) lines.push('', `Mean: ${meanText(mean, odds.mean !== undefined, step, program)}`);
  if (leftOut !== 0) {
    lines.push(`The list is cut off. What it leaves out has a chance of ${approximate(leftOut).toPrecision(2)}.`);
  }
  if (!brief) lines.push('Add --format json for the exact fractions.');
  return lines;
}

function meanText(mean: Rational, exact: boolean, { type }: Step, { notation }: Program): string {
  if (type.kind === 'boolean') return formatChance(mean);
  const rounded = formatRounded(mean, unitOf(type), notation);
  const fraction = fractionText(mean);
  if (!exact) return `about ${rounded}`;
  return typeof mean === 'number' || unitOf(type) === '%' || fraction.length > longestFraction
    ? rounded
    : `${rounded} (${fraction})`;
}

export function comparisonLines({ input, aim, cost, options }: Comparison, program: Program): string[] {
  const title = (step: Step): string => `${step.label} (${step.type.kind === 'boolean' ? 'chance' : 'mean'})`;
  const winners = options.filter((option) => option.best).length;
  function lastCell(option: Comparison['options'][number]): string {
    if (cost && option.cost !== undefined) return meanText(option.cost, option.exact, cost, program);
    if (!option.best) return '';
    return winners > 1 ? '← tied for best' : '← best';
  }
  const rows = options.map((option) => [
    asText(option.value, input.type, program),
    meanText(option.aim, option.exact, aim, program),
    lastCell(option),
  ]);
  const lines = inColumns([[input.label, title(aim), cost ? title(cost) : ''], ...rows]);
  return cost ? [...lines, '', 'Gain and cost are of different kinds, so no option is called best.'] : lines;
}
