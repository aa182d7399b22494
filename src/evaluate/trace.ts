import type { DrawNode, Expression, Formula, IfNode, LookupNode, Rule, Step } from '../model/bundle.generated.ts';
import type { Value } from '../model/value.ts';

/** What happened in one step. It is recorded as the step runs, so an unfinished step has no value yet. */
export interface StepTrace {
  step: Step;
  value?: Value;
  events: TraceEvent[];
}

export type TraceEvent =
  /** A name, cell or roll came to this. */
  | { kind: 'value'; node: Expression; value: Value }
  | { kind: 'branch'; node: IfNode; holds: boolean }
  | { kind: 'dice'; notation: string; faces: number[]; total: number }
  | { kind: 'rows'; node: LookupNode | DrawNode; keys: Value[]; rows: readonly number[] }
  /** A named value or a cell was worked out. */
  | { kind: 'formula'; formula: Formula }
  | { kind: 'call'; rule: Rule; inputs: Value[]; steps: StepTrace[] }
  /** Round 0 is the start of a process. */
  | { kind: 'round'; round: number; steps: StepTrace[] };
