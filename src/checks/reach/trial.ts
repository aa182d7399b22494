import { optionally } from '../../compile/attempt.ts';
import { known, type Problem } from '../../diagnostics/rule-error.ts';
import { seededDice, type DiceSource } from '../../dice/source.ts';
import type { Field } from '../../evaluate/field.ts';
import type { Program } from '../../evaluate/program.ts';
import { runSteps } from '../../evaluate/run-steps.ts';
import type { Frame } from '../../evaluate/runner.ts';
import type { StepTrace } from '../../evaluate/trace.ts';
import type { Value } from '../../model/value.ts';
import { everyRoll } from '../every-roll.ts';
import type { Allowance } from '../proof/allowance.ts';
import { fieldsFor, type Inputs } from './form.ts';
import type { RuleHazard } from './hazards.ts';
import { stopOf } from './scope.ts';

/** A run of the real evaluator that shows a fault. */
export interface Witness {
  inputs: Inputs;
  faces: readonly number[];
  fault: Problem;
}

export interface Trial {
  hazard: RuleHazard;
  program: Program;
  budget: Allowance;
}

/** How many rolls to try on one set of inputs. */
export const rolls = { thorough: 400, quick: 24 };

/** One input of the form, given those above it. */
export function fieldAt(at: number, inputs: Inputs, { hazard: { rule }, program, budget }: Trial): Field {
  budget.spend(30 * rule.inputs.length);
  return known(fieldsFor(inputs.slice(0, at + 1), rule, program)[at]);
}

/** Dice that always show their highest face can explode for ever. */
const workForOneRun = 20_000;
const workForTracedRun = 100_000;

/** Runs the rule on some inputs with about `tries` rolls, the lowest first, until one shows the fault. `earlier` are faces that did. */
export function tryInputs(
  inputs: Inputs,
  tries: number,
  { hazard, program, budget }: Trial,
  earlier: readonly number[] = [],
): Witness | undefined {
  const { rule, extent } = hazard;
  budget.spend(30 * rule.inputs.length);
  const fields = fieldsFor(inputs, rule, program);
  const values = fields.slice(0, extent.inputs).map(({ value }) => value);
  if (!values.every((value) => value !== undefined)) return undefined;

  let witness: Witness | undefined;
  function shows(source: DiceSource): boolean {
    budget.spend(20);
    const faces: number[] = [];
    const dice: DiceSource = (...die) => (faces[faces.length] = source(...die));
    const frame: Frame = { slots: [...(values as Value[])], dice, budget, events: undefined };
    const trace: StepTrace[] | undefined = hazard.needsTrace ? [] : undefined;
    const run = (): unknown => runSteps(rule.steps.slice(0, extent.steps), frame, program, trace);
    const fault = optionally(() =>
      budget.within(trace ? workForTracedRun : workForOneRun, () =>
        hazard.faultIn({ frame, trace, problem: fields[extent.inputs]?.problem ?? stopOf(run) }),
      ),
    );
    if (fault) witness = { inputs, faces, fault };
    return fault !== undefined;
  }

  if (everyRoll(shows, tries)) return witness;
  let used = 0;
  if (shows((low, high) => Math.max(low, Math.min(high, earlier[used++] ?? high))) || shows((_, high) => high)) {
    return witness;
  }
  const random = seededDice(1);
  // Faults lie at the ends of a roll far more often than chance would find them.
  const leaning =
    (toEnds: number, toHigh: number): DiceSource =>
    (low, high, notation) => {
      if (random(1, 10, '') > toEnds) return random(low, high, notation);
      return random(1, 10, '') <= toHigh ? high : low;
    };
  for (let tried = 0; tried < tries && !witness; tried++) shows(leaning(random(0, 1, '') * 9, random(0, 10, '')));
  return witness;
}
