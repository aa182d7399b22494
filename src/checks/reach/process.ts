import { known } from '../../diagnostics/rule-error.ts';
import type { ProcessNode } from '../../model/bundle.generated.ts';
import { divide, isWhole, type Rational } from '../../model/rational.ts';
import { commonMeasure } from '../common-measure.ts';
import { never, type Statement } from '../proof/statements.ts';
import { constant, grainOf, plus, type Sum } from '../proof/sum.ts';
import { anyOfType } from './any-value.ts';
import { follow, followStep } from './follow.ts';
import { invariantOf, type State } from './invariants.ts';
import { statementOf, number, record, sumOf, type Possible } from './possible.ts';
import { needsWhole, under, type Hazard, type FormulaScope } from './scope.ts';

type Grain = Rational | undefined;

/** A state whose fractions keep getting finer is taken to hold any fraction. */
const mostRefinements = 2;

/** What a process can end in. One round is followed from any state at all, and then narrowed by what every round keeps true. */
export function process(node: ProcessNode, scope: FormulaScope): Possible {
  const { algebra } = scope;
  const limit = node.rounds && sumOf(follow(node.rounds, scope));
  if (limit) needsWhole(limit, 'the number of rounds', node, scope);
  const start: State = { parts: node.start.map((step) => followStep(step, scope)), rounds: constant(0) };

  let grains = start.parts.map((part): Grain => grainOf(numberIn(part)));
  for (let refinements = 0; ; refinements++) {
    const hazards: Hazard[] = [];
    const quiet: FormulaScope = { ...scope, slots: [...scope.slots], report: (hazard) => hazards.push(hazard) };
    const before = anyState(node, grains, scope);
    const goesOn = algebra.not(isOver(node, before, limit, quiet));
    for (const step of node.round) followStep(step, under(quiet, goesOn));
    const after: State = {
      parts: node.next.map((slot) => known(quiet.slots[slot])),
      rounds: plus(before.rounds, constant(1)),
    };

    const finer = grains.map((grain, at) => refined(grain, numberIn(after.parts[at]), refinements < mostRefinements));
    if (finer.some((grain, at) => grain !== grains[at])) {
      grains = finer;
      continue;
    }

    const invariant = invariantOf({ node, start, before, after, goesOn, limit }, scope);
    // Invariants are dear to find, so they hang on a variable that only a proof in need of them will meet.
    const isReached = algebra.toss(() => invariant(before));
    for (const hazard of hazards) scope.report({ ...hazard, statement: algebra.all([hazard.statement, isReached]) });

    const silent: FormulaScope = { ...scope, slots: [...scope.slots], report: () => undefined };
    const end: State = anyState(node, grains, scope, () =>
      algebra.all([invariant(end), isOver(node, end, limit, silent)]),
    );
    return record([...end.parts, number(end.rounds)]);
  }
}

/** A number, or any number in a list. */
function numberIn(part: Possible | undefined): Sum {
  return sumOf(part?.kind === 'list' ? part.list.member().item : part);
}

function refined(grain: Grain, next: Sum, mayRefine: boolean): Grain {
  const nextGrain = grainOf(next);
  if (grain === undefined || nextGrain === undefined) return undefined;
  if (nextGrain === 0 || (grain !== 0 && isWhole(divide(nextGrain, grain)))) return grain;
  const finer = commonMeasure(grain, nextGrain);
  return mayRefine || isWhole(finer) ? finer : undefined;
}

function anyState(
  { start }: ProcessNode,
  grains: readonly Grain[],
  { algebra, program }: FormulaScope,
  facts?: () => Statement,
): State {
  const parts = start.map(({ type }, at) => anyOfType(type, { algebra, program }, { grain: grains[at], facts }));
  return { parts, rounds: algebra.unknown({ range: { min: 0 }, grain: 1, facts }) };
}

/** Loads a state into the slots, and says when it is the last. */
function isOver({ start, until }: ProcessNode, state: State, limit: Sum | undefined, scope: FormulaScope): Statement {
  const { algebra } = scope;
  start.forEach(({ slot }, at) => (scope.slots[slot] = known(state.parts[at])));
  const isSpent = limit ? algebra.atLeast(state.rounds, limit) : never;
  return algebra.any([isSpent, until ? statementOf(follow(until, under(scope, algebra.not(isSpent)))) : never]);
}
