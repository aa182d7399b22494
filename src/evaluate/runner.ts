import { known } from '../diagnostics/rule-error.ts';
import type { Budget } from '../dice/budget.ts';
import { checkCount, sureFaces, type Handful } from '../dice/handful.ts';
import { rollFaces, rollHandful } from '../dice/roll.ts';
import type { DiceSource } from '../dice/source.ts';
import type * as Bundle from '../model/bundle.generated.ts';
import { argumentAt, formulaIn } from '../model/expression.ts';
import type { Rational } from '../model/rational.ts';
import { restoreNumber } from '../model/stored.ts';
import { isList, type Value } from '../model/value.ts';
import { operationOf, picksItems } from './functions/all.ts';
import { inputsOfCall } from './inputs.ts';
import { operators } from './operators.ts';
import { drawRunner } from './run-draw.ts';
import { runProcess, runSteps } from './run-steps.ts';
import * as meaning from './semantics.ts';
import type { Context } from './semantics.ts';
import type { ItemTrace, StepTrace, TraceEvent } from './trace.ts';

/** The state of one run of one rule. */
export interface Frame {
  /** Its inputs, then its steps. */
  slots: Value[];
  dice: DiceSource;
  budget: Budget;
  /** Where to record what happens, if anyone will ask. */
  events: TraceEvent[] | undefined;
}

export type Runner = (frame: Frame) => Value;

/** Turns a node into a function once, so that running it looks nothing up by name. */
export function runnerOf(node: Bundle.Expression, context: Context): Runner {
  switch (node.kind) {
    case 'number': {
      const value = restoreNumber(node.value);
      return () => value;
    }
    case 'constant':
      return () => node.value;
    case 'name':
      return (frame) => {
        const value = frame.slots[node.slot] ?? absent(node, context);
        frame.events?.push({ kind: 'value', node, value });
        return value;
      };
    case 'item':
      return traced(node, context, ({ slots }) => slots[slots.length - 1 - node.up] ?? null);
    case 'value': {
      const { formula } = context.program.value(node.name);
      return traced(node, context, (frame) => runFormula(formula, frame, context));
    }
    case 'operation':
      return operation(node, context);
    case 'if':
      return choice(node, context);
    case 'otherwise': {
      const [first, fallback] = [argument(node, 0, context), argument(node, 1, context)];
      return traced(node, context, (frame) => first(frame) ?? fallback(frame));
    }
    case 'dice':
    case 'faces':
      return traced(node, context, dice(node, context));
    case 'each':
      return traced(node, context, each(node, context));
    case 'draw':
      return traced(node, context, drawRunner(node, argumentsOf(node, context), context.program));
    case 'phrase': {
      const args = argumentsOf(node, context);
      return traced(node, context, (frame) =>
        meaning.phraseOf(
          node,
          args.map((arg) => arg(frame)),
          context.program,
        ),
      );
    }
    case 'repeat':
      return traced(node, context, repeat(node, context));
    case 'lookup':
      return traced(node, context, lookup(node, context));
    case 'cell':
      return traced(node, context, cell(node, context));
    case 'call':
      return traced(node, context, call(node, context));
    case 'field': {
      const record = argument(node, 0, context);
      return traced(node, context, (frame) => meaning.fieldOf(record(frame), node));
    }
    case 'process':
      return traced(node, context, (frame) => runProcess(node, frame, context.program));
  }
}

function argument(node: { args: Bundle.Expression[] }, position: number, context: Context): Runner {
  return runnerOf(argumentAt(node, position), context);
}

function argumentsOf({ args }: { args: Bundle.Expression[] }, context: Context): Runner[] {
  return args.map((arg) => runnerOf(arg, context));
}

/** Records what a node comes to, and points its errors at it. */
function traced(node: Bundle.Expression, context: Context, run: Runner): Runner {
  return (frame) => {
    try {
      const value = run(frame);
      frame.events?.push({ kind: 'value', node, value });
      return value;
    } catch (caught) {
      throw meaning.blame(caught, node, context);
    }
  };
}

function absent(node: Bundle.NameNode, context: Context): Value {
  try {
    return meaning.present(null, node);
  } catch (caught) {
    throw meaning.blame(caught, node, context);
  }
}

function runFormula(formula: Bundle.Formula, frame: Frame, { program }: Context): Value {
  frame.budget.spend(formula.text.length);
  frame.events?.push({ kind: 'formula', formula });
  return program.runner(formula)(frame);
}

function operation(node: Bundle.OperationNode, context: Context): Runner {
  const apply = operationOf(node);
  const args = argumentsOf(node, context);
  const [left, right, third] = args;
  const isOnLists = node.type !== undefined || node.args.some(({ type }) => type);
  const picks = picksItems(node);

  function onLists(frame: Frame): Value {
    const values = args.map((arg) => paidFor(arg(frame), frame.budget));
    const value = apply(...values);
    if (picks && frame.events) {
      const picked = node.type?.kind === 'list' ? (value as Value[]) : [value];
      frame.events.push({ kind: 'picked', node, formula: context.formula, items: values[0] as Value[], picked });
    }
    return value;
  }

  return (frame) => {
    try {
      if (isOnLists) return frame.budget.paid(onLists(frame));
      return frame.budget.paid(
        left && right && !third ? apply(left(frame), right(frame)) : apply(...args.map((arg) => arg(frame))),
      );
    } catch (caught) {
      throw meaning.blame(caught, node, context);
    }
  };
}

function choice(node: Bundle.IfNode, context: Context): Runner {
  const [condition, then, otherwise] = [
    argument(node, 0, context),
    argument(node, 1, context),
    argument(node, 2, context),
  ];
  return (frame) => {
    const holds = condition(frame) === true;
    frame.events?.push({ kind: 'branch', node, holds });
    return holds ? then(frame) : otherwise(frame);
  };
}

function dice(node: Bundle.DiceNode | Bundle.FacesNode, context: Context): Runner {
  const [count, sides] = [argument(node, 0, context), argument(node, 1, context)];
  const notation = node.kind === 'faces' ? node.notation : meaning.textOf(node, context);
  const roll = node.kind === 'faces' ? rollFaces : rollHandful;
  const fixed = node.args.every((arg) => arg.kind === 'number');
  let handful: Handful | undefined;
  return (frame) => {
    if (!fixed || !handful) handful = meaning.handfulOf(node, count(frame), sides(frame));
    const { events, budget } = frame;
    // For a total, each die that counts is compared with each that does not.
    budget.spend(node.kind === 'faces' ? 8 * handful.count : (handful.kept * (handful.count - handful.kept)) >> 3);
    const faces: number[] | undefined = events && [];
    let sure = sureFaces(handful);
    const rolled = roll(handful, (low, high) => {
      budget.spend(faces ? 40 : 2);
      const face = frame.dice(low, high, notation, sure > 1 ? sure-- : 1);
      faces?.push(face);
      return face;
    });
    if (faces) events?.push({ kind: 'dice', notation, handful, faces, rolled });
    return rolled;
  };
}

function each(node: Bundle.EachNode, context: Context): Runner {
  const [list, value] = [argument(node, 0, context), argument(node, 1, context)];
  const test = node.args[2] && argument(node, 2, context);
  const work = 5 + meaning.textOf(node, context).length;
  return (frame) => {
    const { slots, budget, events } = frame;
    const items = list(frame) as readonly Value[];
    budget.spend(slots.length + items.length * work * (events ? 10 : 1));
    const inner = { ...frame, slots: [...slots, null] };
    const made: Value[] = [];
    const turns: ItemTrace[] = [];
    for (const item of items) {
      const from = events?.length ?? 0;
      inner.slots[slots.length] = item;
      const counted = !test || test(inner) === true;
      if (counted) made.push(value(inner));
      if (events) turns.push({ item, counted, events: events.slice(from) });
    }
    events?.push({ kind: 'each', node, formula: context.formula, turns });
    return paidFor(made, budget);
  };
}

/** A list that holds another many times over is cheap to make, but not to compare or show. */
function paidFor(value: Value, budget: Budget): Value {
  if (!isList(value)) return budget.paid(value);
  budget.spend(4 * value.length);
  for (const item of value) if (isList(item)) paidFor(item, budget);
  return value;
}

function repeat(node: Bundle.RepeatNode, context: Context): Runner {
  const [times, body] = [argument(node, 0, context), argument(node, 1, context)];
  const work = 10 * meaning.textOf(node, context).length;
  return (frame) => {
    const count = meaning.wholeNumber(times(frame), 'The number of repeats');
    checkCount(count);
    frame.budget.spend(count * work);
    let total: Rational = 0;
    for (let done = 0; done < count; done++) {
      total = frame.budget.paid(operators.add(total, meaning.asNumber(body(frame))));
    }
    return total;
  };
}

function lookup(node: Bundle.LookupNode, context: Context): Runner {
  const index = context.program.table(node.table);
  const args = argumentsOf(node, context);
  return (frame) => {
    frame.budget.spend(index.table.rows.length / 4);
    const keys = args.map((arg) => arg(frame));
    const rows = meaning.rowsFor(index, node, keys);
    if (keys.length > 0) frame.events?.push({ kind: 'rows', node, keys, rows: meaning.rowsIn(rows) });
    return rows;
  };
}

function cell(node: Bundle.CellNode, context: Context): Runner {
  const index = context.program.table(node.table);
  const column = index.column(node.column);
  const found = argument(node, 0, context);
  return (frame) => {
    const value = found(frame);
    const plain = typeof value === 'number' ? known(column[value]) : null;
    if (plain !== null) return plain;
    const rows = meaning.rowsIn(value);
    const cells = rows.map((row) => {
      const formula = formulaIn(index.row(row), node.column);
      return formula ? runFormula(formula, frame, context) : known(column[row]);
    });
    return meaning.combineCells(cells, rows, node, index);
  };
}

function call(node: Bundle.CallNode, context: Context): Runner {
  const { program } = context;
  const rule = program.rule(node.rule);
  const args = argumentsOf(node, context);
  return (frame) => {
    const inputs = inputsOfCall(
      program,
      node,
      args.map((arg) => arg(frame)),
      frame.budget,
    );
    const steps: StepTrace[] | undefined = frame.events && [];
    if (steps) frame.events?.push({ kind: 'call', rule, inputs, steps });
    return runSteps(rule.steps, { ...frame, slots: [...inputs] }, program, steps);
  };
}
