// The checker gives inputs through the same form as a player does, so that no witness has one that would be refused.
import { known } from '../../diagnostics/rule-error.ts';
import type { Field } from '../../evaluate/field.ts';
import { holdsRecords } from '../../evaluate/input-source.ts';
import { fillIn, type Given } from '../../evaluate/inputs.ts';
import type { Program } from '../../evaluate/program.ts';
import { writeValue } from '../../evaluate/types/all.ts';
import type { Input, Rule } from '../../model/bundle.generated.ts';
import { add, divide, floor, isRational, multiply, subtract } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import { nearestZero } from '../proof/range.ts';

/** A value for each of the first inputs of a rule. One that is missing takes its default. */
export type Inputs = readonly (Value | undefined)[];

export function fieldsFor(values: Inputs, rule: Rule, program: Program): Field[] {
  const named = (inputs: readonly Input[], given: Inputs): Given =>
    Object.fromEntries(inputs.map((input, at) => [input.name, typed(given[at] ?? undefined, input)]));
  function typed(value: Value | undefined, input: Input): unknown {
    const { type, each } = input;
    if (!each || value === undefined) return isRational(value) ? writeValue(value, type, program.notation) : value;
    return (value as Value[]).map((row) =>
      holdsRecords(input) ? named(each, row as Value[]) : typed(row ?? undefined, known(each[0])),
    );
  }
  return fillIn(program, rule, named(rule.inputs, values)).fields;
}

/** The allowed number that is nearest to zero, the first choice, no, or an empty list. */
export function smallest({ input: { type }, min, max, step }: Field): Value {
  if (type.kind === 'boolean') return false;
  if (type.kind === 'set' || type.kind === 'list') return [];
  if (type.kind !== 'number') return choicesOf(type)?.[0] ?? 'Anything';
  const near = nearestZero({ min, max });
  return step === undefined || step === 0
    ? near
    : add(min ?? 0, multiply(step, floor(divide(subtract(near, min ?? 0), step))));
}
