import { meanOf, type StepOdds } from '../../src/evaluate/odds/step-odds.ts';
import type { Program } from '../../src/evaluate/program.ts';
import { asText } from '../../src/evaluate/types/all.ts';
import type { Step } from '../../src/model/bundle.generated.ts';
import { formatChance, formatRounded } from '../../src/model/format.ts';
import { approximate, fractionText, isRational, ratio, type Rational } from '../../src/model/rational.ts';
import { unitOf } from '../../src/model/stored.ts';
import type { Value } from '../../src/model/value.ts';

/** A number as it is shown, and as an exact fraction. */
export type Figure = [rounded: string, exact: string];

export interface Bar {
  label: string;
  /** From 0 to 1. */
  share: number;
  chance: Figure;
  /** The rest are for numbers. */
  at?: number;
  atLeast?: Figure;
  atMost?: Figure;
}

/** The odds of one step as text, which a worker can send. */
export interface Chart {
  /** A few words: "yes: 62%", "mean 7 gp". */
  summary: string;
  bars: Bar[];
  /** How many different results there are, which is more than the bars when they were grouped. */
  results: number;
  mean?: Figure;
  /** The mean, or the chance of yes, as it is drawn and shown beside other odds. */
  measure?: { size: number; text: string };
  leftOut?: Figure;
}

type Outcomes = StepOdds['outcomes'];

const waysIn = (outcomes: Outcomes): bigint => outcomes.reduce((sum, { ways }) => sum + ways, 0n);
const chanceFigure = (chance: Rational): Figure => [formatChance(chance), fractionText(chance)];

export function meanFigure(mean: Rational, { type }: Step, program: Program): Figure {
  if (type.kind === 'boolean') return chanceFigure(mean);
  return [formatRounded(mean, unitOf(type), program.notation), asText(mean, type, program)];
}

/** `most` is the number of bars beyond which results are grouped. With 0 there is only the summary. */
export function chartOf(odds: StepOdds, step: Step, program: Program, most: number): Chart {
  const { outcomes, total, leftOut } = odds;
  const text = (value: Value = null): string => (value === null ? 'does not apply' : asText(value, step.type, program));
  const numbers = outcomes.filter(({ value }) => isRational(value));
  const names = outcomes.filter(({ value }) => !isRational(value));

  const all = waysIn(numbers);
  let below = 0n;
  const groups = most === 0 ? [] : [...groupNumbers(numbers, total, most), ...groupNames(names, most)];
  const bars = groups.map((group): Bar => {
    const first = group[0]?.value;
    const chance = ratio(waysIn(group), total);
    const atLeast = ratio(all - below, total);
    below += waysIn(group);
    const several = isRational(first) ? `${text(first)} to ${text(group.at(-1)?.value)}` : `${group.length} others`;
    return {
      label: group[1] ? several : text(first),
      share: approximate(chance),
      chance: chanceFigure(chance),
      ...(isRational(first) && {
        at: approximate(first),
        atLeast: chanceFigure(atLeast),
        atMost: chanceFigure(ratio(below, total)),
      }),
    };
  });

  const mean = names.length > 0 ? undefined : (odds.mean ?? meanOf(odds));
  const shownMean = mean === undefined ? undefined : meanFigure(mean, step, program);
  // The mean of what was listed is only close when some was left out.
  if (shownMean && odds.mean === undefined) shownMean.fill(`about ${shownMean[0]}`);
  const [likeliest] = outcomes.toSorted((a, b) => Number(b.ways - a.ways));
  const told = outcomes.find(({ value }) => value === true) ?? likeliest;
  const summary =
    told?.ways === total
      ? text(told.value)
      : shownMean
        ? `mean ${shownMean[0]}`
        : `${text(told?.value)}: ${formatChance(ratio(told?.ways ?? 0n, total))}`;
  const measured =
    step.type.kind === 'boolean' ? ratio(waysIn(outcomes.filter(({ value }) => value === true)), total) : mean;
  return {
    summary,
    bars,
    results: outcomes.length,
    mean: shownMean,
    measure:
      measured === undefined
        ? undefined
        : { size: approximate(measured), text: shownMean?.[0] ?? formatChance(measured) },
    leftOut: leftOut === 0 ? undefined : chanceFigure(leftOut),
  };
}

/** Stretches of one round width. A thin tail joins the last stretch, and a spike at an end stands alone. */
function groupNumbers(outcomes: Outcomes, total: bigint, most: number): Outcomes[] {
  if (outcomes.length <= most) return outcomes.map((outcome) => [outcome]);
  const sizeOf = (outcome?: Outcomes[number]): number => approximate(outcome?.value as Rational);
  const [low = 0, high = 0] = [outcomes, outcomes.toReversed()].map((fromEnd) => {
    let passed = 0n;
    return sizeOf(fromEnd.find(({ ways }) => (passed += ways) * 500n > total) ?? fromEnd[0]);
  });
  const width = roundStride((high - low) / (most * 0.7) || 1);
  const groups = Map.groupBy(outcomes, (outcome, position) => {
    const neighbour = position === 0 ? outcomes[1] : position === outcomes.length - 1 && outcomes.at(-2);
    if (neighbour && outcome.ways > neighbour.ways * 3n && outcome.ways * 20n > total) return outcome;
    // The nudge keeps 0.3 out of the stretch that ends just below it.
    return Math.floor(Math.min(high, Math.max(low, sizeOf(outcome))) / width + 1e-9);
  });
  return [...groups.values()];
}

/** The first of 1, 2, 5, 10, 20 and so on, or of their tenths, that reaches a number. */
export function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/** Names keep their order. When there are too many, the likeliest stand alone. */
function groupNames(outcomes: Outcomes, most: number): Outcomes[] {
  const rare = new Set(outcomes.toSorted((a, b) => Number(b.ways - a.ways)).slice(most));
  const alone = outcomes.filter((outcome) => !rare.has(outcome)).map((outcome) => [outcome]);
  return rare.size > 0 ? [...alone, [...rare]] : alone;
}
