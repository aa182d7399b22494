import { fail, RuleError, type Problem } from '../diagnostics/rule-error.ts';
import type { Budget } from '../dice/budget.ts';
import type { Formula, Input, Rule } from '../model/bundle.generated.ts';
import { formulasOfInput, slotsRead } from '../model/expression.ts';
import { formatValue } from '../model/format.ts';
import {
  add,
  compare,
  divide,
  floor,
  isRational,
  isWhole,
  multiply,
  subtract,
  type Rational,
} from '../model/rational.ts';
import { choicesOf, unitOf } from '../model/stored.ts';
import { equal, type Value } from '../model/value.ts';
import type { Program } from './program.ts';
import { stillFrame } from './run-steps.ts';
import type { Frame } from './runner.ts';

/** One input as a form shows it, once the inputs before it are known. */
export interface Field {
  input: Input;
  min?: Rational;
  max?: Rational;
  step?: Rational;
  /** Missing when the input has a problem, or depends on one that has. */
  value?: Value;
  problem?: Problem;
  /** Its `when` does not hold and it stands at its default, so a form need not show it. */
  idle?: boolean;
}

/** What was given for an input, if anything was. */
type Reader = (input: Input) => Value | undefined;

/** Goes down a rule's inputs in order, since the limits and default of each can read those above it. */
export function fieldsOf(program: Program, rule: Rule, budget: Budget, read: Reader): Field[] {
  const frame = stillFrame([], budget);
  const unknown: number[] = [];
  return rule.inputs.map((input, slot) => {
    const field: Field = {
      input,
      min: undefined,
      max: undefined,
      step: undefined,
      value: undefined,
      problem: undefined,
    };
    try {
      const waits =
        unknown.length > 0 &&
        !slotsRead(formulasOfInput(input).map(({ root }) => root)).isDisjointFrom(new Set(unknown));
      if (waits) read(input);
      else field.value = settle(field, read, frame, program);
    } catch (caught) {
      const [problem] = caught instanceof RuleError ? caught.problems : [];
      if (!problem) throw caught;
      field.problem = { ...problem, place: problem.place ?? input.place, input: input.name };
    }
    if (field.value === undefined) unknown.push(slot);
    frame.slots.push(field.value ?? null);
    return field;
  });
}

function settle(field: Field, read: Reader, frame: Frame, program: Program): Value {
  const { input } = field;
  const work = (formula: Formula | undefined): Value | undefined => formula && program.runner(formula)(frame);
  field.min = work(input.min) as Rational | undefined;
  field.max = work(input.max) as Rational | undefined;
  field.step = work(input.step) as Rational | undefined;
  const value = read(input) ?? work(input.default);
  if (value === undefined) {
    fail('missing-input', `"${input.name}" needs a value.`, { hint: `Give ${describeAllowed(field, program)}.` });
  }
  if (isRational(value) && !allows(field, value)) {
    const shown = formatValue(value, unitOf(input.type), program.notation);
    fail('out-of-range', `"${input.name}" cannot be ${shown}.`, { hint: `Give ${describeAllowed(field, program)}.` });
  }
  if (work(input.when) === false) field.idle = equal(value, work(input.default) ?? null);
  return value;
}

function allows({ min, max, step }: Field, value: Rational): boolean {
  if ((min !== undefined && compare(value, min) < 0) || (max !== undefined && compare(value, max) > 0)) return false;
  return step === undefined || isWhole(divide(subtract(value, min ?? 0), step));
}

/** "a whole number from 1 to 60", "40% to 60%, in steps of 5%", "one of Sloop, Brig". */
function describeAllowed({ input: { type }, min, max, step }: Field, { notation }: Program): string {
  if (type.kind === 'boolean') return 'yes or no';
  if (type.kind !== 'number') {
    const choices = choicesOf(type);
    return choices ? `${type.kind === 'list' ? 'any' : 'one'} of ${choices.join(', ')}` : 'a name';
  }
  const [from, to, apart] = [min, max, step].map((end) =>
    end === undefined ? undefined : formatValue(end, type.unit, notation),
  );
  const whole = apart === '1' && isWhole(min ?? 0);
  const noun = whole ? 'a whole number' : type.unit === '%' ? 'a percentage' : type.unit ? 'an amount' : 'a number';
  const range = from && to ? ` from ${from} to ${to}` : from ? ` of ${from} or more` : to ? ` of ${to} or less` : '';
  return noun + range + (apart && !whole ? `, in steps of ${apart}` : '');
}

/** Every value that a field allows, unless there are more than `most`. */
export function optionsOf({ input: { type }, min, max, step }: Field, most: number): Value[] | undefined {
  if (type.kind === 'boolean') return [false, true];
  if (type.kind === 'text') return type.choices;
  if (min === undefined || max === undefined || step === undefined) return undefined;
  const steps = floor(divide(subtract(max, min), step));
  if (typeof steps !== 'number' || steps >= most) return undefined;
  return Array.from({ length: steps + 1 }, (_, taken) => add(min, multiply(step, taken)));
}
