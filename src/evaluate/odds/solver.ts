import { known } from '../../diagnostics/rule-error.ts';
import type { Budget } from '../../dice/budget.ts';
import { checkCount } from '../../dice/handful.ts';
import { weightsOf } from '../../dice/odds.ts';
import type * as Bundle from '../../model/bundle.generated.ts';
import { argumentAt, formulaIn } from '../../model/expression.ts';
import { identity, type Identity, type Value } from '../../model/value.ts';
import { operationOf } from '../functions/all.ts';
import { inputsOfCall } from '../inputs.ts';
import type { Program } from '../program.ts';
import { remembered } from '../remembered.ts';
import { stillFrame } from '../run-steps.ts';
import { runnerOf } from '../runner.ts';
import * as meaning from '../semantics.ts';
import {
  added,
  certain,
  followed,
  fromWeights,
  mapped,
  repeated,
  together,
  type Distribution,
} from './distribution.ts';
import { jointSolver } from './joint.ts';
import { drawOdds, eachOdds } from './lists.ts';
import { poolSolver } from './pools/solve.ts';
import { processSolver } from './process.ts';

/** What all the solvers for one question share. */
export interface Question {
  program: Program;
  budget: Budget;
  /** A process that is to give its mean length in place of the odds of each length. */
  meanLengthOf?: Bundle.ProcessNode;
  /** Whether the answer is the same however lists are ordered. Without it, it may not be. */
  isOrderBlind?: () => boolean;
}

export type Context = Question & meaning.Context;

/** The odds of a node when the steps that it reads have these values. Its own dice are then all separate. */
export type Solver = (slots: Value[]) => Distribution;

/** Of a rule's or a process's result only `fields` are worked out; the others are null. */
export function solverOf(node: Bundle.Expression, context: Context, fields: readonly number[] = []): Solver {
  if (!context.program.rolls(node)) {
    const run = runnerOf(node, context);
    return (slots) => certain(run(stillFrame(slots, context.budget)));
  }
  const solve = poolSolver(node, context) ?? rollingSolver(node, context, fields);
  return (slots) => {
    try {
      return solve(slots);
    } catch (caught) {
      throw meaning.blame(caught, node, context);
    }
  };
}

export function formulaSolver(formula: Bundle.Formula, question: Question): Solver {
  return solverOf(formula.root, { ...question, formula });
}

function rollingSolver(node: Bundle.Expression, context: Context, fields: readonly number[]): Solver {
  const { program, budget } = context;
  switch (node.kind) {
    case 'value':
      return namedValue(program.value(node.name).formula, context);
    case 'operation':
      return operation(node, context);
    case 'if':
      return branching(node, context, (holds, branch) => branch(holds ? 1 : 2));
    case 'otherwise':
      return branching(node, context, (value, branch) => (value === null ? branch(1) : certain(value)));
    case 'dice':
      return byArguments(node, context, ([count = null, sides = null]) =>
        fromWeights(weightsOf(meaning.handfulOf(node, count, sides), budget)),
      );
    case 'faces':
      throw new Error('Faces are always a pool.');
    case 'draw':
      return byArguments(node, context, (args) => drawOdds(node, args, context));
    case 'each': {
      const [list, value, test] = node.args.map((arg) => solverOf(arg, context));
      return (slots) =>
        followed(known(list)(slots), (items) => eachOdds(items as Value[], slots, known(value), test, budget), budget);
    }
    case 'phrase':
      return byArguments(node, context, (values) => certain(meaning.phraseOf(node, values, program)));
    case 'repeat':
      return branching(node, context, (times, branch) => {
        const count = meaning.wholeNumber(times, 'The number of repeats');
        checkCount(count);
        return count === 0 ? certain(0) : repeated(count, mapped(branch(1), meaning.asNumber, budget), budget);
      });
    case 'lookup': {
      const index = program.table(node.table);
      return byArguments(node, context, (keys) => {
        budget.spend(index.table.rows.length / 4);
        return certain(meaning.rowsFor(index, node, keys));
      });
    }
    case 'cell':
      return cell(node, context);
    case 'call':
      return call(node, context, fields);
    case 'field': {
      const record = solverOf(argumentAt(node, 0), context, [node.index]);
      return (slots) => mapped(record(slots), (value) => meaning.fieldOf(value, node), budget);
    }
    case 'process':
      return processSolver(node, context, fields);
    case 'number':
    case 'constant':
    case 'name':
    case 'item':
      throw new Error(`A ${node.kind} rolls nothing.`);
  }
}

/** Its solver is made only once paid for: values that each use the next several times would fill the memory. */
function namedValue(formula: Bundle.Formula, context: Context): Solver {
  let solved: Distribution | undefined;
  return (slots) => {
    if (!solved) context.budget.spend(100 + 20 * formula.text.length);
    return (solved ??= formulaSolver(formula, context)(slots));
  };
}

function operation(node: Bundle.OperationNode, context: Context): Solver {
  const { budget } = context;
  const apply = operationOf(node);
  const args = node.args.map((arg) => solverOf(arg, context));
  return (slots) => {
    const parts = args.map((arg) => arg(slots));
    const [left, right, third] = parts;
    if (!left || !right || third) {
      return mapped(together(parts, budget), (values) => apply(...(values as Value[])), budget);
    }
    if (node.name === 'add' || node.name === 'subtract') {
      return added(left, right, budget, node.name === 'add' ? 1 : -1);
    }
    return followed(left, () => right, budget, apply);
  };
}

/** For a node whose first argument decides which of the others are worked out at all. */
function branching(
  node: { args: Bundle.Expression[] },
  context: Context,
  choose: (first: Value, branch: (position: number) => Distribution) => Distribution,
): Solver {
  const args = node.args.map((arg) => solverOf(arg, context));
  return (slots) => {
    const solved: Distribution[] = [];
    const branch = (position: number): Distribution => (solved[position] ??= known(args[position])(slots));
    return followed(branch(0), (first) => choose(first, branch), context.budget);
  };
}

/** For a node whose odds depend on the values of its arguments and on nothing else. */
function byArguments(
  node: { args: Bundle.Expression[] },
  context: Context,
  solve: (args: Value[]) => Distribution,
): Solver {
  const { budget } = context;
  const args = node.args.map((arg) => solverOf(arg, context));
  const solved = new Map<Identity, Distribution>();
  const solveOnce = (values: Value): Distribution =>
    remembered(solved, identity(values), () => solve(values as Value[]));
  return (slots) => {
    const lists = together(
      args.map((arg) => arg(slots)),
      budget,
    );
    const [only] = lists.outcomes;
    return only && lists.total === 1n ? solveOnce(only.value) : followed(lists, solveOnce, budget);
  };
}

function cell(node: Bundle.CellNode, context: Context): Solver {
  const { budget } = context;
  const index = context.program.table(node.table);
  return byArguments(node, context, ([found = null]) => {
    const rows = meaning.rowsIn(found);
    const cells = rows.map((row) => {
      const formula = formulaIn(index.row(row), node.column);
      return formula ? formulaSolver(formula, context)([]) : certain(known(index.column(node.column)[row]));
    });
    const combine = (values: Value): Value => meaning.combineCells(values as Value[], rows, node, index);
    if (node.combine !== 'sum') return mapped(together(cells, budget), combine, budget);
    return cells.reduce(
      (sum, part) =>
        added(
          sum,
          mapped(part, (value) => value ?? 0, budget),
          budget,
        ),
      certain(0),
    );
  });
}

function call(node: Bundle.CallNode, context: Context, fields: readonly number[]): Solver {
  const { program, budget } = context;
  const { steps } = program.rule(node.rule);
  let solve: Solver | undefined;
  return byArguments(node, context, (args) => {
    solve ??= jointSolver(
      steps,
      fields.map((field) => known(steps[field]).slot),
      context,
    );
    const spread = (values: Value): Value =>
      steps.map((_, field) => (values as Value[])[fields.indexOf(field)] ?? null);
    return mapped(solve(inputsOfCall(program, node, args, budget)), spread, budget);
  });
}
