import { RuleError, type Problem } from '../../src/diagnostics/rule-error.ts';
import type { Budget } from '../../src/dice/budget.ts';
import { DieNeeded, fixedDice } from '../../src/dice/source.ts';
import { compareOptions } from '../../src/evaluate/decision.ts';
import { readInputs, type Given } from '../../src/evaluate/inputs.ts';
import { oddsOfStep } from '../../src/evaluate/odds/step-odds.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program, stepNamed } from '../../src/evaluate/program.ts';
import type { StepTrace } from '../../src/evaluate/trace.ts';
import { asText } from '../../src/evaluate/types/all.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import { approximate } from '../../src/model/rational.ts';
import type { Value } from '../../src/model/value.ts';
import { resumed } from './resumed.ts';
import { chartOf, meanFigure, type Chart, type Figure } from './chart.ts';

/** The odds of a step in about so many bars or, without a step, the options of the rule's decision. */
export interface Question {
  given: Given;
  step?: string;
  bars?: number;
  /** The dice of a fight so far, to get the odds from where it stands. */
  faces?: number[];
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
  /** Whether the faces that were given could be taken into account. */
  isResumed?: boolean;
  options?: Option[];
  problem?: Problem;
}

/** Writing a bar's chances in lowest terms is work too. */
const workPerBar = 1000;

export function answer(
  program: Program,
  rule: Rule,
  { given, step: name, bars = 0, faces }: Question,
  budget: Budget,
): Answer {
  try {
    if (name === undefined) return { options: optionsOf(program, rule, given, budget) };
    const inputs = readInputs(program, rule, given);
    const rules = faces && restOf(program, rule, inputs, faces);
    const { ruleset } = program;
    const [solving, rest = rule] = rules
      ? [new Program({ ...ruleset, rules: [...ruleset.rules, ...rules] }), rules[0]]
      : [program];
    const step = stepNamed(rest, name);
    const odds = oddsOfStep(solving, rest, inputs, step, budget);
    budget.spend(Math.min(bars, odds.outcomes.length) * workPerBar);
    return { chart: chartOf(odds, step, program, bars), isResumed: rules !== undefined };
  } catch (caught) {
    return { problem: problemOf(caught) };
  }
}

function restOf(program: Program, rule: Rule, inputs: Value[], faces: number[]): Rule[] | undefined {
  const trace: StepTrace[] = [];
  try {
    play(program, rule, inputs, fixedDice(faces).source, trace);
    return undefined;
  } catch (caught) {
    if (caught instanceof DieNeeded) return resumed(rule, trace);
    throw caught;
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
