import type { Problem } from '../../src/diagnostics/rule-error.ts';
import { DieNeeded, fixedDice, randomDice, type DiceSource, type Die } from '../../src/dice/source.ts';
import { play } from '../../src/evaluate/play.ts';
import type { Program } from '../../src/evaluate/program.ts';
import type { StepTrace, TraceEvent } from '../../src/evaluate/trace.ts';
import { asJson } from '../../src/evaluate/types/all.ts';
import { explain, type Explanation } from '../../src/explain/explain.ts';
import type { Rule, Step } from '../../src/model/bundle.generated.ts';
import type { Value } from '../../src/model/value.ts';
import { problemOf } from './question.ts';

/** How far to roll once the known faces run out: not at all, to the end of the round, or to the end of the rule. */
export type Reach = 'none' | 'round' | 'all';

/** One use of a rule, finished or not. It is always played again from its faces, whoever rolled them. */
export interface Turn {
  faces: number[];
  steps: Explanation[];
  /** The value of each step, once it is finished. */
  results?: Value[];
  waiting?: Die;
  problem?: Problem;
}

export function playTurn(program: Program, rule: Rule, inputs: Value[], known: number[], reach: Reach): Turn {
  const trace: StepTrace[] = [];
  const turn: Turn = { faces: [], steps: [] };
  const { source: replay, finish } = fixedDice(known);
  let roundBegun: TraceEvent | undefined;

  const mayRoll = (): boolean => {
    if (reach !== 'round') return reach === 'all';
    const round = roundInPlay(trace);
    return !round || round === (roundBegun ??= round);
  };
  const dice: DiceSource = (...die) => {
    const face = (turn.faces.length >= known.length && mayRoll() ? randomDice : replay)(...die);
    turn.faces.push(face);
    return face;
  };
  try {
    const results = play(program, rule, inputs, dice, trace);
    finish();
    turn.results = results;
  } catch (caught) {
    if (caught instanceof DieNeeded) turn.waiting = caught.die;
    else turn.problem = problemOf(caught);
  }
  return { ...turn, steps: explain(trace, program) };
}

/** A finished turn as a host page is told of it, with the values of some steps. */
export function resultOf(
  program: Program,
  rule: Rule,
  steps: Step[],
  inputs: Value[],
  { results = [], faces }: Turn,
): object {
  const named = ({ name, type }: Pick<Step, 'name' | 'type'>, value: Value = null): [string, unknown] => [
    name,
    asJson(value, type, program),
  ];
  return {
    rule: `${program.ruleset.id}/${rule.id}`,
    inputs: Object.fromEntries(rule.inputs.map((input, at) => named(input, inputs[at]))),
    values: Object.fromEntries(steps.map((step) => named(step, results[rule.steps.indexOf(step)]))),
    faces,
  };
}

/** The start of a process is no round of its own: it is played with the first. */
function roundInPlay(trace: StepTrace[]): TraceEvent | undefined {
  const event = trace.at(-1)?.events.at(-1);
  if (event?.kind === 'call') return roundInPlay(event.steps);
  return event?.kind === 'round' && event.round > 0 ? event : undefined;
}
