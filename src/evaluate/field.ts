import { fail, RuleError, type Problem } from '../diagnostics/rule-error.ts';
import { counted } from '../diagnostics/wording.ts';
import type { Budget } from '../dice/budget.ts';
import type { Expression, Formula, Input, Rule } from '../model/bundle.generated.ts';
import { childrenOf, formulasOfInput } from '../model/expression.ts';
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
import { holdsRecords, workedOut, type Source } from './input-source.ts';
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
  /** For a list: the fields of each row. `min` and `max` then count the rows. */
  rows?: Field[][];
  /** Its `when` does not hold and it stands at its default, so a form need not show it. */
  idle?: boolean;
}

/** Goes down some inputs in order, since the limits and default of each can read those above it. */
export function fieldsOf(
  program: Program,
  { inputs }: Pick<Rule, 'inputs'>,
  budget: Budget,
  source: Source,
  above: readonly Value[] = [],
): Field[] {
  const frame = stillFrame([...above], budget);
  const unknown: number[] = [];
  return inputs.map((input) => {
    const field: Field = {
      input,
      min: undefined,
      max: undefined,
      step: undefined,
      value: undefined,
      problem: undefined,
    };
    try {
      if (unknown.length > 0 && readsAny(input, unknown, frame.slots.length)) source.value(input);
      else field.value = settle(field, source, frame, program);
    } catch (caught) {
      const [problem] = caught instanceof RuleError ? caught.problems : [];
      if (!problem) throw caught;
      field.problem = { ...problem, place: problem.place ?? input.place, input: input.name };
    }
    if (field.value === undefined) unknown.push(frame.slots.length);
    frame.slots.push(field.value ?? null);
    return field;
  });
}

/** The fields of a row read each other by how far back they stand from `own`. */
function readsAny(input: Input, slots: readonly number[], own: number): boolean {
  const reads = (node: Expression, depth: number): boolean => {
    if (node.kind === 'name') return slots.includes(node.slot);
    if (node.kind === 'item') return slots.includes(depth - 1 - node.up);
    return childrenOf(node).some((child, at) => reads(child, depth + Number(node.kind === 'each' && at > 0)));
  };
  return (
    formulasOfInput({ ...input, each: [] }).some(({ root }) => reads(root, own)) ||
    (input.each ?? []).some((field, at) => readsAny(field, slots, own + at))
  );
}

function settle(field: Field, source: Source, frame: Frame, program: Program): Value {
  const { input } = field;
  const work = (formula: Formula | undefined): Value | undefined => formula && program.runner(formula)(frame);
  field.min = work(input.min) as Rational | undefined;
  field.max = work(input.max) as Rational | undefined;
  field.step = work(input.step) as Rational | undefined;

  function byDefault(into: Field): Value | undefined {
    if (!input.each) return work(input.default);
    const rows = workedOut(() => work(input.default), program.notation).rows(input);
    return rows && settleRows(into, rows, frame, program);
  }
  const rows = input.each && source.rows(input);
  const value = rows ? settleRows(field, rows, frame, program) : (source.value(input) ?? byDefault(field));
  if (value === undefined) {
    fail('missing-input', `"${input.name}" needs a value.`, { hint: `Give ${describeAllowed(field, program)}.` });
  }
  if (isRational(value) && !allows(field, value)) {
    const shown = formatValue(value, unitOf(input.type), program.notation);
    fail('out-of-range', `"${input.name}" cannot be ${shown}.`, { hint: `Give ${describeAllowed(field, program)}.` });
  }
  if (work(input.when) === false) field.idle = equal(value, byDefault({ input }) ?? null);
  return value;
}

function settleRows(field: Field, sources: readonly Source[], { slots, budget }: Frame, program: Program): Value[] {
  const { name, each: inputs = [] } = field.input;
  budget.spend(sources.length * (10 * inputs.length + slots.length));
  field.rows = sources.map((source) => fieldsOf(program, { inputs }, budget, source, slots));
  if (!allows(field, sources.length)) {
    fail('out-of-range', `"${name}" cannot have ${counted(sources.length, 'row')}.`, {
      hint: `Give ${describeAllowed(field, program)}.`,
    });
  }
  return field.rows.map((row, at) => {
    const problem = row.find((cell) => cell.problem)?.problem;
    if (problem) fail(problem.code, `In row ${at + 1} of "${name}", ${problem.message}`, { hint: problem.hint });
    const values = row.map(({ value = null }) => value);
    return holdsRecords(field.input) ? values : (values[0] ?? null);
  });
}

function allows({ min, max, step }: Field, value: Rational): boolean {
  if ((min !== undefined && compare(value, min) < 0) || (max !== undefined && compare(value, max) > 0)) return false;
  return step === undefined || isWhole(divide(subtract(value, min ?? 0), step));
}

/** "a whole number from 1 to 60", "40% to 60%, in steps of 5%", "one of Sloop, Brig". */
function describeAllowed({ input, min, max, step }: Field, { notation }: Program): string {
  const { type, each } = input;
  const unit = type.kind === 'number' ? type.unit : undefined;
  const [from, to, apart] = [min, max, step].map((end) =>
    end === undefined ? undefined : formatValue(end, unit, notation),
  );
  const range = from && to ? ` from ${from} to ${to}` : from ? ` of ${from} or more` : to ? ` of ${to} or less` : '';
  if (each) {
    const row = holdsRecords(input) && each.map(({ name }) => `${name}: …`).join(', ');
    return `a number of rows${range}, as in "${row ? `${row}; ${row}` : '…, …'}"`;
  }
  if (type.kind === 'boolean') return 'yes or no';
  if (type.kind !== 'number') {
    const choices = choicesOf(type);
    return choices ? `${type.kind === 'set' ? 'any' : 'one'} of ${choices.join(', ')}` : 'a name';
  }
  const whole = apart === '1' && isWhole(min ?? 0);
  const noun = whole ? 'a whole number' : unit === '%' ? 'a percentage' : unit ? 'an amount' : 'a number';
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
