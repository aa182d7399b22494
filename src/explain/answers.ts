// The JSON that the library returns and that the command line prints.
import type { Across } from '../evaluate/across.ts';
import type { Comparison } from '../evaluate/decision.ts';
import { checkListable, type StepOdds } from '../evaluate/odds/step-odds.ts';
import { fractionsOf } from '../evaluate/odds/whole-numbers.ts';
import type { Program } from '../evaluate/program.ts';
import type { StepTrace } from '../evaluate/trace.ts';
import { asJson } from '../evaluate/types/all.ts';
import type { Step } from '../model/bundle.generated.ts';
import { partsOf, type Rational } from '../model/rational.ts';
import type { JsonValue } from '../model/stored.ts';
import { explain, type Explanation } from './explain.ts';

export interface Result<Values = Record<string, JsonValue>> {
  /** By step. A step whose `when` did not hold is left out, as is one with several results. */
  values: Values;
  trace: Explanation[];
}

/** Chances and means are exact fractions in lowest terms, such as "1/6" and "7/1". */
export interface Odds<Value = JsonValue> {
  outcomes: { value: Value; p: string }[];
  mean?: string;
  /** The chance of the outcomes that are not listed, where an endless list was cut off. */
  leftOut?: string;
}

/** The odds of a step at each value of one input. */
export interface OddsAcross<Value = JsonValue> {
  input: string;
  rows: ({ value: JsonValue } & Odds<Value>)[];
}

export interface Choices {
  input: string;
  aim: string;
  cost?: string;
  /** `aim` and `cost` are means. */
  options: { value: JsonValue; aim: string; cost?: string; exact: boolean; best: boolean }[];
}

function fraction(value: Rational): string {
  return partsOf(value).join('/');
}

export function resultAnswer(trace: readonly StepTrace[], program: Program): Result {
  const values: Record<string, JsonValue> = {};
  for (const { step, value = null } of trace) {
    if (value !== null && step.type.kind !== 'result') values[step.name] = asJson(value, step.type, program);
  }
  return { values, trace: explain(trace, program) };
}

export function oddsAnswer({ outcomes, total, mean, leftOut }: StepOdds, step: Step, program: Program): Odds {
  checkListable({ outcomes, total });
  const chance = fractionsOf(total);
  return {
    outcomes: outcomes.map(({ value, ways }) => ({ value: asJson(value, step.type, program), p: chance(ways) })),
    ...(mean !== undefined && { mean: fraction(mean) }),
    ...(leftOut !== 0 && { leftOut: fraction(leftOut) }),
  };
}

export function acrossAnswer({ input, step, rows }: Across, program: Program): OddsAcross {
  const outcomes = rows.flatMap(({ odds }) => odds.outcomes);
  for (const { odds } of rows) checkListable({ outcomes, total: odds.total });
  return {
    input: input.name,
    rows: rows.map(({ value, odds }) => ({
      value: asJson(value, input.type, program),
      ...oddsAnswer(odds, step, program),
    })),
  };
}

export function choicesAnswer({ input, aim, cost, options }: Comparison, program: Program): Choices {
  return {
    input: input.name,
    aim: aim.name,
    cost: cost?.name,
    options: options.map((option) => ({
      ...option,
      value: asJson(option.value, input.type, program),
      aim: fraction(option.aim),
      cost: option.cost === undefined ? undefined : fraction(option.cost),
    })),
  };
}
