import { meanOf, type StepOdds } from '../evaluate/odds/step-odds.ts';
import type { Program } from '../evaluate/program.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Rule, Step } from '../model/bundle.generated.ts';
import { formatChance, formatRounded } from '../model/format.ts';
import { fold } from '../model/names.ts';
import { approximate, compare, fractionText, negate, ratio, subtract, type Rational } from '../model/rational.ts';
import { unitOf } from '../model/stored.ts';
import type { Figure, Shift } from './report.ts';

/** One version of the result that is being compared. */
export interface Side {
  program: Program;
  rule: Rule;
  step: Step;
}

export interface Answer extends Side {
  odds: StepOdds;
}

export interface Measured extends Omit<Shift, 'inputs'> {
  /** To compare shifts of one result by: how far its mean moves, and then how far the chance of one outcome does. */
  size: [mean: Rational, chance: Rational];
}

export function isLarger({ size }: Measured, other: Measured | undefined): boolean {
  return !other || (compare(size[0], other.size[0]) || compare(size[1], other.size[1])) > 0;
}

function distance(a: Rational, b: Rational): Rational {
  const apart = subtract(a, b);
  return compare(apart, 0) < 0 ? negate(apart) : apart;
}

/** By the outcome as it reads, since the position of a row differs between two versions of its table. */
function chancesOf({ odds, step, program }: Answer): Map<string, { text: string; chance: Rational }> {
  return new Map(
    odds.outcomes.map(({ value, ways }) => {
      const text = asText(value, step.type, program);
      return [step.type.kind === 'number' ? text : fold(text), { text, chance: ratio(ways, odds.total) }];
    }),
  );
}

/** How two answers differ. Nothing if they are the same. */
export function measure(before: Answer, after: Answer): Measured | undefined {
  const [old, current] = [chancesOf(before), chancesOf(after)];
  let moved: { outcome: string; from: Rational; to: Rational; apart: Rational } | undefined;
  for (const [key, { text }] of new Map([...current, ...old])) {
    const [from, to] = [old.get(key)?.chance ?? 0, current.get(key)?.chance ?? 0];
    const apart = distance(from, to);
    const order = compare(apart, moved?.apart ?? 0);
    // "Yes" and "no" move alike, and "yes" is what a player asks about.
    if (order > 0 || (order === 0 && moved && text === 'yes')) moved = { outcome: text, from, to, apart };
  }
  if (!moved) return undefined;

  const isNumeric =
    [before, after].every(({ step }) => step.type.kind === 'number') &&
    unitOf(before.step.type) === unitOf(after.step.type);
  const [oldMean, mean] = [before, after].map(({ odds }) => (isNumeric ? (odds.mean ?? meanOf(odds)) : undefined));
  const hasMeans = oldMean !== undefined && mean !== undefined;
  const size: Measured['size'] = [hasMeans ? distance(oldMean, mean) : 0, moved.apart];
  const [[was, another], [now, other]] = [[...old.values()], [...current.values()]];
  if (was && now && !another && !other) {
    const figure = (text: string, value?: Rational): Figure => ({
      text,
      exact: value === undefined ? undefined : fractionText(value),
    });
    return { size, measure: 'value', before: figure(was.text, oldMean), after: figure(now.text, mean) };
  }
  if (hasMeans && size[0] !== 0) {
    return {
      size,
      measure: 'mean',
      before: meanFigure(oldMean, before, mean),
      after: meanFigure(mean, after, oldMean),
    };
  }
  const isHidden = formatChance(moved.from) === formatChance(moved.to);
  const figure = (chance: Rational): Figure => ({
    text: isHidden ? `${Number((approximate(chance) * 100).toPrecision(9))}%` : formatChance(chance),
    exact: fractionText(chance),
  });
  return { size, measure: 'chance', outcome: moved.outcome, before: figure(moved.from), after: figure(moved.to) };
}

function meanFigure(mean: Rational, { odds, step, program }: Answer, other: Rational): Figure {
  const rounded = (value: Rational): string => formatRounded(value, unitOf(step.type), program.notation);
  // Two decimals can hide a small shift.
  const text =
    rounded(mean) === rounded(other) ? `${rounded(mean)} (${approximate(mean).toPrecision(8)})` : rounded(mean);
  return odds.mean === undefined ? { text: `about ${text}` } : { text, exact: fractionText(mean) };
}
