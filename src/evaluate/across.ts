// How the odds of a step move with one input.
import { fail, known, RuleError } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import type { Input, Rule, Step } from '../model/bundle.generated.ts';
import { onePercent } from '../model/quantity.ts';
import { unitOf } from '../model/stored.ts';
import type { Value } from '../model/value.ts';
import { optionsOf, type Field } from './field.ts';
import { fillIn, inputNamed, readInputs, type Given } from './inputs.ts';
import { oddsOfStep, type StepOdds } from './odds/step-odds.ts';
import type { Program } from './program.ts';
import { asText, writeValue } from './types/all.ts';

export const mostOptions = 200;

export interface Varied {
  program: Program;
  rule: Rule;
  input: Input;
  /** The other inputs. What it holds for `input` is passed over. */
  given: Given;
}

export interface Across {
  input: Input;
  step: Step;
  rows: { value: Value; inputs: Value[]; odds: StepOdds }[];
}

/** The odds at each of some values, within one budget. The limits and defaults of later inputs follow the value. */
export function oddsAcross(varied: Varied, values: readonly Value[], step: Step, budget = new Budget()): Across {
  const { program, rule, input } = varied;
  const rows = values.map((value) => {
    try {
      const inputs = inputsAt(varied, value);
      return { value, inputs, odds: oddsOfStep(program, rule, inputs, step, budget) };
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      const where = ` That is with ${input.name} = ${asText(value, input.type, program)}.`;
      throw new RuleError(
        ...caught.problems.map((problem) =>
          problem.input === input.name ? problem : { ...problem, message: problem.message + where },
        ),
      );
    }
  });
  return { input, step, rows };
}

export function inputsAt(varied: Varied, value: Value): Value[] {
  const { program, rule, input } = varied;
  return readInputs(program, rule, {
    ...othersOf(varied),
    [input.name]: writeValue(value, input.type, program.notation),
  });
}

/** The input as a form shows it, once the others are sound. */
export function fieldOf(varied: Varied): Field {
  const { program, rule, input } = varied;
  const { fields, problems } = fillIn(program, rule, othersOf(varied));
  const position = rule.inputs.indexOf(input);
  // A later input may be at fault only for this one's default.
  const blocking = problems.filter(
    ({ input: name }) => rule.inputs.findIndex((other) => other.name === name) < position,
  );
  if (blocking.length > 0) throw new RuleError(...blocking);
  return known(fields[position]);
}

/** Every value of a field, or of the stretch of it that its `min`, `max` and `step` have been cut down to. */
export function valuesOf(field: Field): Value[] {
  const { name, place, type } = field.input;
  const step = field.step ?? (unitOf(type) === '%' ? onePercent.value : 1);
  const values = optionsOf({ ...field, step }, mostOptions);
  if (values && values.length > 0) return values;
  const problem = values
    ? 'has no values in that range'
    : `has more than the limit of ${mostOptions} values to compare`;
  return fail('bad-input', `"${name}" ${problem}.`, {
    place,
    hint:
      type.kind === 'number'
        ? `Give the lowest, the highest and a step, as in ${name}=0..100..10.`
        : 'Give it one value.',
  });
}

function othersOf({ rule, input, given }: Varied): Given {
  return Object.fromEntries(Object.entries(given).filter(([name]) => inputNamed(rule, name) !== input));
}
