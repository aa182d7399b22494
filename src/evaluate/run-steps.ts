import { fail, known } from '../diagnostics/rule-error.ts';
import { limits, type Budget } from '../dice/budget.ts';
import type { ProcessNode, Step } from '../model/bundle.generated.ts';
import type { Value } from '../model/value.ts';
import type { Program } from './program.ts';
import type { Frame } from './runner.ts';
import { roundLimit } from './semantics.ts';
import type { StepTrace } from './trace.ts';

/** A frame for formulas that roll nothing. */
export function stillFrame(slots: Value[], budget: Budget): Frame {
  return {
    slots,
    budget,
    events: undefined,
    dice: (_low, _high, notation) => fail('bad-dice', `${notation} cannot be rolled here.`),
  };
}

/** Works the steps in order into the frame's slots, and returns their values. */
export function runSteps(
  steps: readonly Step[],
  frame: Frame,
  program: Program,
  trace: StepTrace[] | undefined,
): Value[] {
  return steps.map((step) => {
    frame.budget.spend(step.formula.text.length + (trace ? 100 : 5));
    const record: StepTrace | undefined = trace && { step, value: undefined, events: [] };
    if (record) trace?.push(record);
    const inner = record
      ? { slots: frame.slots, dice: frame.dice, budget: frame.budget, events: record.events }
      : frame;
    const value = !step.when || program.runner(step.when)(inner) ? program.runner(step.formula)(inner) : null;
    if (record) record.value = value;
    return (frame.slots[step.slot] = value);
  });
}

function loadState({ start }: ProcessNode, state: readonly Value[], slots: Value[]): void {
  start.forEach((step, position) => (slots[step.slot] = known(state[position])));
}

/** Plays a process to its end. The result is its last state, then the number of rounds. */
export function runProcess(node: ProcessNode, frame: Frame, program: Program): Value[] {
  const quiet = { ...frame, events: undefined };
  const play = (steps: readonly Step[], round: number): Value[] => {
    const trace: StepTrace[] | undefined = frame.events && [];
    if (trace) frame.events?.push({ kind: 'round', round, steps: trace });
    return runSteps(steps, frame, program, trace);
  };

  const limit = node.rounds && roundLimit(program.runner(node.rounds)(quiet));
  let state = play(node.start, 0);
  for (let round = 0; ; round++) {
    if ((limit !== undefined && round >= limit) || (node.until && program.runner(node.until)(quiet))) {
      return [...state, round];
    }
    if (round === limits.rounds) {
      fail('endless-process', `This has not ended after the limit of ${limits.rounds} rounds.`, {
        place: node.until?.place,
        hint: 'Make sure that some roll leads to the end, or stop it with "rounds".',
      });
    }
    play(node.round, round + 1);
    state = node.next.map((slot) => known(frame.slots[slot]));
    loadState(node, state, frame.slots);
  }
}
