// What a rule says its inputs and steps are for: which to show, which is the player's decision, and which are carried on.
import { advise } from '../../diagnostics/advice.ts';
import type { Place } from '../../diagnostics/finding.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import type { Decision, Input, Tracked } from '../../model/bundle.generated.ts';
import { formulasOfInput, slotsRead } from '../../model/expression.ts';
import type { RuleDeclaration } from '../../parse/frontmatter.generated.ts';
import { isScalar, itemsOf, type Located, type Scalar } from '../../parse/located.ts';
import { attemptEach, giveUp } from '../attempt.ts';
import { entriesOf, placeOf, placeOfText } from '../declared-names.ts';
import { describe, unify, type StaticType } from '../formula/types.ts';
import type { CompiledStep } from './steps.ts';

type Declaration = Located<RuleDeclaration>;

export interface Parts {
  inputs: readonly Input[];
  steps: readonly CompiledStep[];
  /** Those that have a fault of their own. */
  broken: ReadonlySet<string>;
}

function stepCalled(name: Scalar, { steps, broken }: Parts): CompiledStep {
  const found = steps.find(({ step }) => step.name === name.text);
  if (found || broken.has(name.text)) return found ?? giveUp();
  const names = steps.map(({ step }) => step.name);
  return fail('unknown-step', `This rule has no step called "${name.text}".`, {
    place: placeOfText(name),
    ...advise(name.text, names),
  });
}

function inputCalled(name: string, place: Place, { inputs, broken }: Parts): Input {
  const found = inputs.find((input) => input.name === name);
  if (found || broken.has(name)) return found ?? giveUp();
  const names = inputs.map((input) => input.name);
  return fail('unknown-input', `This rule has no input called "${name}".`, { place, ...advise(name, names) });
}

/** A step that always has a value, of a type that passes `test`. */
function stepFor(name: Scalar, parts: Parts, wanted: string, test: (type: StaticType) => boolean): string {
  const { step, type } = stepCalled(name, parts);
  if (test(type) && !step.when) return step.name;
  const found = test(type) ? 'sometimes has no value' : `is ${describe(type)}`;
  return fail('wrong-type', `"${step.name}" ${found}, but ${wanted} is needed here.`, {
    place: placeOfText(name),
    hint: 'Name another step.',
  });
}

/** Without `show`, the last step is the main one and the others follow. */
export function shownSteps({ show }: Declaration, parts: Parts): string[] {
  const named = attemptEach(itemsOf(show), (name) => {
    const { step, type } = stepCalled(name, parts);
    if (type.kind !== 'result') return step.name;
    return fail('wrong-type', `"${step.name}" has several results.`, {
      place: placeOfText(name),
      hint: 'Add a step that reads one of them, and show that.',
    });
  });
  if (named.length > 0) return [...new Set(named)];
  const names = parts.steps.filter(({ type }) => type.kind !== 'result').map(({ step }) => step.name);
  if (names.length > 0) return [...names.slice(-1), ...names.slice(0, -1)];
  if (parts.broken.size > 0) giveUp();
  return fail('bad-step', 'This rule has no step with a single value to show.', {
    hint: 'Add a step that reads a part of the result, with a dot.',
  });
}

export function decisionOf({ decision }: Declaration, parts: Parts): Decision | undefined {
  if (!decision) return undefined;
  const place = placeOfText(decision.input);
  const input = inputCalled(decision.input.text, place, parts);
  const { type, min, max, step } = input;
  if (!(type.kind === 'boolean' || (type.kind === 'text' && type.choices) || (min && max && step))) {
    fail('bad-decision', `The options of "${input.name}" cannot be listed.`, {
      place,
      hint: 'Give it choices, or a range with two ends.',
    });
  }
  const dependent = parts.inputs.find((other) =>
    slotsRead(formulasOfInput(other).map(({ root }) => root)).has(parts.inputs.indexOf(input)),
  );
  if (dependent) {
    fail(
      'bad-decision',
      `"${dependent.name}" depends on "${input.name}", so the options cannot be compared like for like.`,
      { place, hint: 'Make that a step instead.' },
    );
  }
  const weighed = (name: Scalar): string =>
    stepFor(name, parts, 'a number or yes or no', ({ kind }) => kind === 'number' || kind === 'boolean');
  return { input: input.name, aim: weighed(decision.aim), cost: decision.cost && weighed(decision.cost) };
}

export function trackedInputs({ track, inputs }: Declaration, parts: Parts): Tracked[] | undefined {
  if (!track) return undefined;
  return attemptEach(entriesOf(track), ([name, declared]) => {
    const input = inputCalled(name, placeOf(declared), parts);
    const { next, per, reset } = isScalar(declared) ? { next: declared, per: undefined, reset: undefined } : declared;
    const type = input.type as StaticType;
    if (input.field) {
      // House rules may still restate it from a time when the input was on no sheet.
      if (inputs?.[name]?.field?.place.file !== placeOf(declared).file) return [];
      fail('bad-setting', `"${name}" is kept on a sheet, so it is not tracked as well.`, {
        place: placeOf(declared),
        hint: `Under "apply", write ${input.field.role}.${input.field.part}: ${next.text}.`,
      });
    }
    if (reset && !input.default) {
      fail('bad-setting', `"${name}" has no default to be reset to.`, {
        place: placeOf(reset),
        hint: 'Give the input a default.',
      });
    }
    return {
      input: name,
      next: stepFor(next, parts, describe(type), (found) => unify(found, type) !== undefined),
      per: per && inputCalled(per.text, placeOfText(per), parts).name,
      reset: reset && stepFor(reset, parts, 'yes or no', ({ kind }) => kind === 'boolean'),
    };
  }).flat();
}
