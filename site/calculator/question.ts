import { RuleError, type Problem } from '../../src/diagnostics/rule-error.ts';
import type { Budget } from '../../src/dice/budget.ts';
import { compareOptions } from '../../src/evaluate/decision.ts';
import { readInputs } from '../../src/evaluate/inputs.ts';
import { oddsOfStep } from '../../src/evaluate/odds/step-odds.ts';
import { stepNamed, type Program } from '../../src/evaluate/program.ts';
import { asText } from '../../src/evaluate/types/all.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import { approximate } from '../../src/model/rational.ts';
import { chartOf, meanFigure, type Chart, type Figure } from './chart.ts';

/** The odds of a step in about so many bars or, without a step, the options of the rule's decision. */
export interface Question {
  given: Record<string, string>;
  step?: string;
  bars?: number;
}

export interface Option {
  label: string;
  /** The mean of the aim, for its bar. */
  size: number;
  aim: Figure;
  cost?: Figure;
  exact: boolean;
  best: boolean;
}

export interface Answer {
  chart?: Chart;
  options?: Option[];
  problem?: Problem;
}

/** Writing a bar's chances in lowest terms is work too. */
const workPerBar = 1000;

export function answer(
  program: Program,
  rule: Rule,
  { given, step: name, bars = 0 }: Question,
  budget: Budget,
): Answer {
  try {
    if (name === undefined) return { options: optionsOf(program, rule, given, budget) };
    const step = stepNamed(rule, name);
    const odds = oddsOfStep(program, rule, readInputs(program, rule, given), step, budget);
    budget.spend(Math.min(bars, odds.outcomes.length) * workPerBar);
    return { chart: chartOf(odds, step, program, bars) };
  } catch (caught) {
    return { problem: problemOf(caught) };
  }
}

function optionsOf(program: Program, rule: Rule, given: Question['given'], budget: Budget): Option[] {
  const { input, aim, cost, options } = compareOptions(program, rule, given, budget);
  return options.map((option) => ({
    ...option,
    value: undefined,
    label: asText(option.value, input.type, program),
    size: approximate(option.aim),
    aim: meanFigure(option.aim, aim, program),
    cost: cost && meanFigure(option.cost ?? 0, cost, program),
  }));
}

export function problemOf(caught: unknown): Problem {
  return (caught instanceof RuleError && caught.problems[0]) || { code: 'our-fault', message: String(caught) };
}
