import type { Handful } from '../dice/handful.ts';
import type {
  DrawNode,
  EachNode,
  Expression,
  Formula,
  IfNode,
  LookupNode,
  OperationNode,
  Rule,
  Step,
} from '../model/bundle.generated.ts';
import type { Value } from '../model/value.ts';

/** What happened in one step. It is recorded as the step runs, so an unfinished step has no value yet. */
export interface StepTrace {
  step: Step;
  value?: Value;
  events: TraceEvent[];
}

export interface ItemTrace {
  item: Value;
  /** Whether it passed the test, if there is one. */
  counted: boolean;
  events: TraceEvent[];
}

export type TraceEvent =
  /** A name, cell or roll came to this. */
  | { kind: 'value'; node: Expression; value: Value }
  | { kind: 'branch'; node: IfNode; holds: boolean }
  /** `rolled` is the total, or the dice that were kept. */
  | { kind: 'dice'; notation: string; handful: Handful; faces: number[]; rolled: number | number[] }
  /** A list was gone through. Each turn's events stand before this one too. */
  | { kind: 'each'; node: EachNode; formula: Formula; turns: ItemTrace[] }
  /** Some items of a list were kept, as by `highest`. */
  | { kind: 'picked'; node: OperationNode; formula: Formula; items: readonly Value[]; picked: readonly Value[] }
  | { kind: 'rows'; node: LookupNode | DrawNode; keys: Value[]; rows: readonly number[] }
  /** A named value or a cell was worked out. */
  | { kind: 'formula'; formula: Formula }
  | { kind: 'call'; rule: Rule; inputs: Value[]; steps: StepTrace[] }
  /** Round 0 is the start of a process. */
  | { kind: 'round'; round: number; steps: StepTrace[] };
