import { fail } from '../../diagnostics/rule-error.ts';
import type { Formula, Step } from '../../model/bundle.generated.ts';
import { labelOf } from '../../model/names.ts';
import type { StepDeclaration } from '../../parse/frontmatter.generated.ts';
import { isScalar, isUnreadable, keyPlace, type Keyed, type Located } from '../../parse/located.ts';
import { attemptAll, attemptEach, giveUp, type Attempt } from '../attempt.ts';
import { checkName, entriesOf, placeOf, placeOfText } from '../declared-names.ts';
import { compileFormula, compileRange, compileText, type TypedFormula } from '../formula/formula.ts';
import { describe, storedType, unify, yesOrNo, type ResultType, type StaticType } from '../formula/types.ts';
import type { Block } from './block.ts';
import { compileProcess } from './process.ts';

export type Steps = Record<string, Located<StepDeclaration>> & Keyed;
export type StepDetails = Located<Exclude<StepDeclaration, string>>;

export interface CompiledStep {
  step: Step;
  type: StaticType;
  /** What it is declared to stay within. */
  range?: { min?: Formula; max?: Formula };
  /** For a process: the steps of its start and its round. */
  inner?: CompiledStep[];
}

/** The steps, and all that lie inside their processes. */
export function withInnerSteps(steps: readonly CompiledStep[]): CompiledStep[] {
  return steps.flatMap((step) => [...withInnerSteps(step.inner ?? []), step]);
}

/** A step that is written as just its formula, in the long form. */
export function detailsOf(step: Keyed): StepDetails {
  return isScalar(step) ? { formula: step, [keyPlace]: placeOf(step) } : step;
}

export function compileSteps(steps: Steps | undefined, block: Block, each: Attempt = attemptEach): CompiledStep[] {
  const entries = entriesOf(steps);
  block.announce(entries.map(([name]) => name));
  return each(entries, ([name, declaration]) => defineStep(name, declaration, block));
}

export function defineStep(name: string, declaration: Keyed, block: Block): CompiledStep {
  const details = detailsOf(declaration);
  const { slot, type, formula, when, range, inner } = block.define(name, placeOf(details), () =>
    compileStep(name, details, block),
  );
  return {
    step: { name, label: details.label?.text ?? labelOf(name), slot, type: storedType(type), when, formula },
    type,
    range,
    inner,
  };
}

function compileStep(
  name: string,
  details: StepDetails,
  block: Block,
): TypedFormula & Pick<CompiledStep, 'range' | 'inner'> & { when?: Formula; optional: boolean } {
  if (isUnreadable(details)) giveUp();
  checkName(name, placeOf(details));
  const { scope } = block;
  const [when, range, result] = attemptAll(
    () => details.when && compileFormula(details.when, scope, { fits: yesOrNo }).formula,
    () => details.range && compileRange(details.range, scope),
    () => compileResult(name, details, block),
  );
  if (details.range && range && !unify(range.type, result.type)) {
    fail('mixed-units', `"${name}" is ${describe(result.type)}, but its range is of ${describe(range.type)}.`, {
      place: placeOfText(details.range),
      hint: 'Write the range in the same unit as the step.',
    });
  }
  return { ...result, when, range, optional: when !== undefined };
}

function compileResult(name: string, details: StepDetails, block: Block): TypedFormula & Pick<CompiledStep, 'inner'> {
  const { formula, text, start, round, until, rounds } = details;
  const repeats = [start, round, until, rounds].some((part) => part !== undefined);
  if (text && !formula && !repeats) return compileText(text, block.scope);
  if (text) {
    fail('bad-step', `"${name}" has "text" beside ${formula ? 'a formula' : 'the parts of a process'}.`, {
      place: placeOf(text),
      hint: 'Make the text a step of its own.',
    });
  }
  if (repeats && !formula) return compileProcess(name, details, block);
  if (formula && !repeats) {
    // In a round, a step that replaces part of the state can name that part's choices bare.
    const replaced = block.scope.locals.get(name);
    return compileFormula(formula, block.scope, { like: replaced?.state === 'ready' ? replaced.type : undefined });
  }
  return fail('bad-step', `"${name}" has ${formula ? 'both a formula and the parts of a process' : 'no formula'}.`, {
    place: placeOf(details),
    hint: 'A step has either "formula" or "text", or else "start", "round" and "until".',
  });
}

/** The type of a result whose fields are these steps. */
export function resultOf(steps: readonly CompiledStep[], rule?: string): ResultType {
  const fields = steps.map(
    ({ step, type }, index) => [step.name, { index, type, optional: step.when !== undefined }] as const,
  );
  return { kind: 'result', rule, fields: new Map(fields.filter(([, { type }]) => type.kind !== 'result')) };
}
