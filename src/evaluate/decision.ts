import { fail, known } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import type { Input, Rule, Step } from '../model/bundle.generated.ts';
import { compare, larger, type Rational } from '../model/rational.ts';
import type { Value } from '../model/value.ts';
import { fieldOf, inputsAt, mostOptions, type Varied } from './across.ts';
import { optionsOf } from './field.ts';
import { inputNamed, type Given } from './inputs.ts';
import { meanOf, oddsOfStep } from './odds/step-odds.ts';
import { stepNamed, type Program } from './program.ts';

export interface Option {
  value: Value;
  /** The mean of the aim. For a yes-or-no aim, the chance of yes. */
  aim: Rational;
  cost?: Rational;
  /** False where the odds were cut off, so that the means are only close. */
  exact: boolean;
  best: boolean;
}

export interface Comparison {
  input: Input;
  aim: Step;
  /** With a cost in another unit there is a trade-off, and no option is called best. */
  cost?: Step;
  options: Option[];
}

/** Tries every option of the input that a rule leaves to the player. */
export function compareOptions(program: Program, rule: Rule, given: Given, budget = new Budget()): Comparison {
  const { decision } = rule;
  if (!decision) {
    fail('no-decision', `"${rule.title}" leaves nothing to decide.`, {
      place: rule.place,
      hint: 'Name an input and an aim under "decision".',
    });
  }
  const input = known(inputNamed(rule, decision.input));
  const aim = stepNamed(rule, decision.aim);
  const cost = decision.cost === undefined ? undefined : stepNamed(rule, decision.cost);
  const varied = { program, rule, input, given };

  const options = optionsFor(varied).map((value) => {
    const inputs = inputsAt(varied, value);
    const gained = weigh(program, rule, inputs, aim, budget);
    const spent = cost && weigh(program, rule, inputs, cost, budget);
    return { value, aim: gained.mean, cost: spent?.mean, exact: gained.exact && spent?.exact !== false };
  });
  const highest = options.map((option) => option.aim).reduce(larger);
  return {
    input,
    aim,
    cost,
    options: options.map((option) => ({ ...option, best: !cost && compare(option.aim, highest) === 0 })),
  };
}

function optionsFor(varied: Varied): Value[] {
  const { input } = varied;
  const options = optionsOf(fieldOf(varied), mostOptions);
  if (options && options.length > 0) return options;
  const message = options ? 'has no options' : `has more than the limit of ${mostOptions} options to compare`;
  return fail('bad-decision', `"${input.name}" ${message}.`, {
    place: input.place,
    hint: 'Change its range or its step.',
  });
}

function weigh(
  program: Program,
  rule: Rule,
  inputs: Value[],
  step: Step,
  budget: Budget,
): { mean: Rational; exact: boolean } {
  const odds = oddsOfStep(program, rule, inputs, step, budget);
  return { mean: odds.mean ?? known(meanOf(odds, budget)), exact: odds.mean !== undefined || odds.leftOut === 0 };
}
