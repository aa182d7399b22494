import type { ResultRange } from '../../compile/rulebook.ts';
import type { Code } from '../../diagnostics/codes.ts';
import { spotOf, type Place } from '../../diagnostics/finding.ts';
import { RuleError, type Problem } from '../../diagnostics/rule-error.ts';
import { placeWithin } from '../../diagnostics/source-text.ts';
import { shortened } from '../../diagnostics/wording.ts';
import type { Program } from '../../evaluate/program.ts';
import type { Frame } from '../../evaluate/runner.ts';
import type { StepTrace } from '../../evaluate/trace.ts';
import type { Expression, Formula, Table } from '../../model/bundle.generated.ts';
import type { Algebra } from '../proof/algebra.ts';
import type { Allowance } from '../proof/allowance.ts';
import { never, type Statement } from '../proof/statements.ts';
import type { Sum } from '../proof/sum.ts';
import type { Axis, NumberAxis } from '../tables/axis.ts';
import type { Possible } from './possible.ts';

/** Something that must never happen. */
export interface Hazard {
  /** When it would. */
  statement: Statement;
  place: Place;
  /** What is to be proven, as the end of "Not proven that …". */
  promise: string;
  /** The fault, if one real run of the rule shows it. */
  faultIn: (run: Run) => Problem | undefined;
  /** What it asks about is gone by the end of a run. */
  needsTrace?: boolean;
  /** For a lookup: its table, and the number that may leave it. */
  table?: Table;
  key?: { sum: Sum; axis: NumberAxis };
}

/** How far a real run of a rule got. */
export interface Run {
  frame: Frame;
  /** What stopped it. */
  problem?: Problem;
  trace?: readonly StepTrace[];
}

/** What stops a run, if anything does. */
export function stopOf(run: () => unknown): Problem | undefined {
  try {
    run();
    return undefined;
  } catch (caught) {
    if (caught instanceof RuleError) return caught.problems[0];
    throw caught;
  }
}

/** Where the analysis of a rule stands. */
export interface Scope {
  program: Program;
  algebra: Algebra;
  budget: Allowance;
  axesOf: (table: Table) => Axis[];
  /** Inputs and steps, as in a frame. */
  slots: Possible[];
  /** The declared ranges that are to be proven, by the slots of their steps. */
  ranges: ReadonlyMap<number, ResultRange>;
  /** What holds whenever this is reached. */
  path: Statement;
  report: (hazard: Hazard) => void;
}

/** A scope inside one formula. */
export interface FormulaScope extends Scope {
  formula: Formula;
}

export function under<Where extends Scope>(scope: Where, condition: Statement): Where {
  return { ...scope, path: scope.algebra.all([scope.path, condition]) };
}

export function quoted({ span }: Expression, { formula }: FormulaScope): string {
  return `"${shortened(formula.text.slice(...span), 60)}"`;
}

interface Stop extends Pick<Hazard, 'promise' | 'table' | 'key'> {
  /** When the evaluator stops. */
  when: Statement;
  /** The codes that it may stop with, each with the code of the finding. Without them, any code counts as it is. */
  codes?: Partial<Record<Code, Code>>;
}

/** Records that the evaluator may stop at a node. */
export function mayStop(node: Expression, scope: FormulaScope, { when, codes, ...rest }: Stop): void {
  const statement = scope.algebra.all([when, scope.path]);
  if (statement === never) return;
  const place = placeWithin(scope.formula, node.span);
  const faultIn = ({ problem }: Run): Problem | undefined => {
    if (!problem?.place || extentOf(problem.place) !== extentOf(place)) return undefined;
    const code = codes ? codes[problem.code] : problem.code;
    return code === undefined ? undefined : { ...problem, code };
  };
  scope.report({ statement, place, faultIn, ...rest });
}

/** The same text for the same part of a formula. In `a / b / c`, two divisions start at one spot. */
export function extentOf(place: Place): string {
  return `${place.length ?? 0} ${spotOf(place)}`;
}

/** Codes that a finding shares with the evaluator. */
export function same(...codes: Code[]): Partial<Record<Code, Code>> {
  return Object.fromEntries(codes.map((code) => [code, code]));
}

export function needsWhole(sum: Sum, what: string, node: Expression, scope: FormulaScope): void {
  const when = scope.algebra.not(scope.algebra.isWhole(sum));
  mayStop(node, scope, { when, codes: same('not-whole'), promise: `${what} is always whole` });
}
