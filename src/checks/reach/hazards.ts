import type { ResultRange } from '../../compile/rulebook.ts';
import type { Rule } from '../../model/bundle.generated.ts';
import { formulasOfInput, rootsOfStep, slotsNeeded, slotsRead } from '../../model/expression.ts';
import { always, never } from '../proof/statements.ts';
import { followStep } from './follow.ts';
import { anyInput, limitsOf } from './inputs.ts';
import type { Possible } from './possible.ts';
import { checkDefault, checkTracked } from './promises.ts';
import { endsOfRange } from './result-range.ts';
import type { Hazard, Scope } from './scope.ts';

/** A hazard, with the part of its rule that leads up to it. */
export interface RuleHazard extends Hazard {
  rule: Rule;
  /** All that the rule's inputs can be. */
  inputs: readonly Possible[];
  /** How many inputs and steps are needed to meet it. */
  extent: { inputs: number; steps: number };
  /** The slots that it depends on. */
  reads: ReadonlySet<number>;
}

/** Follows a rule for every input and roll, and lists what is not plainly safe. */
export function hazardsOf(
  rule: Rule,
  declared: readonly ResultRange[],
  tools: Omit<Scope, 'slots' | 'ranges' | 'path' | 'report'>,
): RuleHazard[] {
  const [hazards, slots, inputs]: [RuleHazard[], Possible[], Possible[]] = [[], [], []];
  const ranges = new Map(declared.map((range) => [range.step.slot, range]));
  const upTo = (extent: RuleHazard['extent'], read: () => Iterable<number>): Scope => ({
    ...tools,
    slots,
    ranges,
    path: always,
    report(hazard) {
      if (hazard.statement !== never) {
        hazards.push({ ...hazard, rule, inputs, extent, reads: slotsNeeded(rule.steps, read()) });
      }
    },
  });

  for (const [position, input] of rule.inputs.entries()) {
    const scope = upTo({ inputs: position, steps: 0 }, () => slotsRead(formulasOfInput(input).map(({ root }) => root)));
    const limits = limitsOf(input, scope);
    checkDefault(limits, rule, scope);
    inputs.push((slots[position] = anyInput(limits, tools)));
  }
  for (const [position, step] of rule.steps.entries()) {
    // The steps of a process have the slots just before its own.
    const previous = rule.steps[position - 1]?.slot ?? -1;
    const ends = declared.filter(({ step: { slot } }) => slot > previous && slot <= step.slot).flatMap(endsOfRange);
    const scope = upTo({ inputs: inputs.length, steps: position + 1 }, () =>
      slotsRead([...rootsOfStep(step), ...ends.map(({ root }) => root)]),
    );
    followStep(step, scope);
  }
  const carried = rule.steps.filter(({ name }) => rule.track?.some(({ next }) => next === name));
  checkTracked(
    rule,
    upTo({ inputs: inputs.length, steps: rule.steps.length }, () => carried.map(({ slot }) => slot)),
  );
  return hazards;
}
