import { fail } from '../../diagnostics/rule-error.ts';
import type { ProcessNode } from '../../model/bundle.generated.ts';
import { attemptAll } from '../attempt.ts';
import { placeOf } from '../declared-names.ts';
import { compileFormula, formulaOf, type TypedFormula } from '../formula/formula.ts';
import { describe, isChoice, plainNumber, storedType, unify, yesOrNo, type StaticType } from '../formula/types.ts';
import type { Block } from './block.ts';
import { compileSteps, resultOf, type CompiledStep, type StepDetails, type Steps } from './steps.ts';

export const deepestProcess = 2;

/** A process is a step with a starting state, the steps of one round, and an end. */
export function compileProcess(
  name: string,
  details: StepDetails,
  outer: Block,
): TypedFormula & Pick<CompiledStep, 'inner'> {
  const place = placeOf(details);
  const { start, round, until, rounds } = details;
  if (!start || !round || (!until && !rounds)) {
    const missing = start ? (round ? '"until" or "rounds"' : '"round"') : '"start"';
    fail('bad-step', `The process "${name}" has no ${missing}.`, {
      place,
      hint: 'A process needs "start", "round", and "until" or "rounds".',
    });
  }
  if (outer.depth >= deepestProcess) {
    fail('too-deep', `Processes lie more than the limit of ${deepestProcess} deep here.`, {
      place,
      hint: 'Move the inner one to a rule of its own.',
    });
  }

  const block = outer.inside(name);
  const state = compileSteps(start, block);
  state.forEach(checkStatePart);
  const [played, end, limit] = attemptAll(
    () => settleTypes(state, round, block),
    () => until && compileFormula(until, withState(state, block).scope, { fits: yesOrNo }).formula,
    () => rounds && compileFormula(rounds, outer.scope, { fits: plainNumber }).formula,
  );
  outer.nextSlot = played.nextSlot;

  const node: ProcessNode = {
    kind: 'process',
    span: [0, name.length],
    start: state.map(({ step, type }) => ({ ...step, type: storedType(type) })),
    round: played.steps.map(({ step }) => step),
    next: state.map((part) => (replacement(part, played.steps) ?? part).step.slot),
    until: end,
    rounds: limit,
  };
  const fields = new Map(resultOf(state).fields).set('rounds', {
    index: state.length,
    type: plainNumber,
    optional: false,
  });
  return {
    formula: formulaOf({ text: name, place }, node),
    type: { kind: 'result', owner: block.scope.owner, fields },
    inner: [...state, ...played.steps],
  };
}

function checkStatePart({ step: { name, when, formula }, type }: CompiledStep): void {
  const { place } = formula;
  if (name === 'rounds') {
    fail('bad-name', 'A process counts its "rounds" by itself.', { place, hint: 'Pick another name.' });
  }
  if (when || type.kind === 'result') {
    fail('bad-step', `"${name}" is part of a process's state, so it needs one value at all times.`, {
      place,
      hint: 'Use "if … then … else".',
    });
  }
}

function replacement(part: CompiledStep, round: readonly CompiledStep[]): CompiledStep | undefined {
  return round.find(({ step }) => step.name === part.step.name);
}

function withState(state: readonly CompiledStep[], block: Block, growing = false): Block {
  const inner = block.branch();
  for (const { step, type } of state) {
    inner.bind(step.name, step.slot, { type: growing && isChoice(type) ? { ...type, growing } : type });
  }
  return inner;
}

/**
 * A part of the state can hold all that any round puts in it: one that starts as "ready" may become "frightened". So
 * the round is compiled until the types stop widening, and then once more to check its choices against the full lists.
 */
function settleTypes(state: CompiledStep[], round: Steps, block: Block): { steps: CompiledStep[]; nextSlot: number } {
  for (let widened = true; widened;) {
    widened = false;
    const steps = compileSteps(round, withState(state, block, true));
    for (const part of state) {
      const next = replacement(part, steps);
      if (!next) continue;
      checkStatePart(next);
      const type = widen(part, next);
      widened ||= signatureOf(type) !== signatureOf(part.type);
      part.type = type;
    }
  }
  const last = withState(state, block);
  return { steps: compileSteps(round, last), nextSlot: last.nextSlot };
}

/** A written 0 that becomes a count has widened too, although both are stored as plain numbers. */
function signatureOf(type: StaticType): string {
  return JSON.stringify(type, ['kind', 'unit', 'loose', 'choices', 'table', 'of', 'fields', 'type']);
}

function widen(part: CompiledStep, next: CompiledStep): StaticType {
  const type = unify(part.type, next.type);
  if (!type) {
    fail(
      'wrong-type',
      `"${part.step.name}" starts as ${describe(part.type)}, but a round makes it ${describe(next.type)}.`,
      {
        place: next.step.formula.place,
        related: [{ place: part.step.formula.place, label: 'It starts here' }],
        hint: 'Make both the same kind of thing.',
      },
    );
  }
  return isChoice(type) ? { kind: type.kind, choices: type.choices } : type;
}
