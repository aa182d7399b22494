import { optionally } from '../../compile/attempt.ts';
import type { Field } from '../../evaluate/field.ts';
import { add, compare, divide, floor, isRational, multiply, subtract, type Rational } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import { equal, isList, type Value } from '../../model/value.ts';
import { smallest } from './form.ts';
import { fieldAt, rolls, tryInputs, type Trial, type Witness } from './trial.ts';

const workForShrinking = 1_500_000;

/** The same fault with the smallest inputs and dice that are found before the work runs out. */
export function simplest(found: Witness, trial: Trial): Witness {
  let witness = found;
  optionally(() =>
    trial.budget.within(workForShrinking, () => {
      for (let before; witness !== before;) {
        before = witness;
        for (const at of witness.inputs.keys()) witness = shrunk(witness, at, trial);
      }
      witness = tryInputs(witness.inputs, rolls.thorough, trial, witness.faces) ?? witness;
    }),
  );
  return witness;
}

/** The same fault with one input made smaller, or left to its default where it plays no part. */
function shrunk(witness: Witness, at: number, trial: Trial): Witness {
  const field = fieldAt(at, witness.inputs, trial);
  const { value } = field;
  const attempt = (smaller: Value | undefined, from = witness): Witness | undefined =>
    tryInputs(from.inputs.with(at, smaller), rolls.quick, trial, from.faces);
  if (value === undefined) return witness;
  if (!trial.hazard.reads.has(at)) {
    const plain = witness.inputs[at] === undefined ? witness : attempt(undefined);
    if (plain) return plain;
  }
  const least = smallest(field);
  if (equal(value, least)) return witness;
  if (isRational(value)) return attempt(least) ?? nearer(witness, value, least as Rational, field.step, attempt);

  for (const option of simplerThan(value, field)) {
    const smaller = attempt(option);
    if (smaller) return smaller;
  }
  return witness;
}

/** A list without one of its items, an earlier choice, or no. */
function simplerThan(value: Value, field: Field): Value[] {
  if (isList(value)) return value.map((_, dropped) => value.toSpliced(dropped, 1));
  if (typeof value !== 'string') return [smallest(field)];
  const choices = choicesOf(field.input.type) ?? [];
  return choices.slice(0, Math.max(0, choices.indexOf(value)));
}

const firstSteps = 8;

/** Tries the first few steps from the harmless end, and then halves what is left. */
function nearer(
  witness: Witness,
  faulty: Rational,
  harmless: Rational,
  step: Rational | undefined,
  attempt: (value: Rational, from: Witness) => Witness | undefined,
): Witness {
  const stride = multiply(step ?? 1, compare(faulty, harmless) > 0 ? 1 : -1);
  const steps = floor(divide(subtract(faulty, harmless), stride));
  let [low, high] = [0, typeof steps === 'number' ? steps : 0];
  while (high - low > 1) {
    const taken = low < firstSteps ? low + 1 : Math.floor((low + high) / 2);
    const smaller = attempt(add(harmless, multiply(stride, taken)), witness);
    if (smaller) [witness, high] = [smaller, taken];
    else low = taken;
  }
  return witness;
}
