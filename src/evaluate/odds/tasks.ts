import type { Span } from '../../diagnostics/source-text.ts';
import type { Expression, Formula, NameNode, Step } from '../../model/bundle.generated.ts';
import { nodesUnder, rootsOfStep, slotsRead } from '../../model/expression.ts';
import { nodeTraits } from '../../model/nodes.ts';
import type { Program } from '../program.ts';
import type { Solver } from './solver.ts';

/** A step, or a pass over some pools. That has a solver of its own, and its formula only shows what it reads. */
export interface Job extends Pick<Step, 'slot' | 'when' | 'formula'> {
  solve?: Solver;
}

/** A job, or a part of one, that fills a slot. */
export interface Task {
  slot: number;
  node: Expression;
  formula: Formula;
  when?: Formula;
  solve?: Solver;
  /** Whether it rolls dice of its own. */
  rolls: boolean;
  /** The slots it reads that chance has a hand in. */
  needs: number[];
  /** The fields of its result that anything reads. */
  fields: number[];
}

/** These cannot fail, so working one out early is safe even where its branch is never taken. */
const harmless = new Set([
  'add',
  'subtract',
  'multiply',
  'negate',
  'min',
  'max',
  'less',
  'atMost',
  'more',
  'atLeast',
  'equal',
  'unequal',
  'not',
]);

/**
 * The work of some jobs. A formula that reads several rolls is cut into parts, so that `a + b + c` can
 * forget `a` and `b` before `c` is rolled. Parts get slots from `spare`.
 */
export function tasksFor(steps: readonly Job[], spare: () => number, program: Program): Task[] {
  const optional = new Set(steps.filter((step) => step.when).map((step) => step.slot));
  const chancy = new Set<number>();
  const tasks: Task[] = [];

  const needsOf = (roots: Expression[]): number[] => [...slotsRead(roots).intersection(chancy)];

  function addTask(slot: number, node: Expression, formula: Formula, when?: Formula, solve?: Solver): void {
    const roots = when ? [when.root, node] : [node];
    const task = {
      slot,
      node,
      formula,
      when,
      solve,
      rolls: solve !== undefined || roots.some((root) => program.rolls(root)),
      needs: needsOf(roots),
      fields: [],
    };
    if (task.rolls || task.needs.length > 0) chancy.add(slot);
    tasks.push(task);
  }

  function isHarmless(node: Expression): boolean {
    if (node.kind === 'name') return !optional.has(node.slot);
    if (node.kind === 'number' || node.kind === 'constant') return true;
    return (
      (node.kind === 'if' || (node.kind === 'operation' && harmless.has(node.name))) && node.args.every(isHarmless)
    );
  }

  /** `always` is whether the node is worked out whatever the dice show. */
  function cut(node: Expression, formula: Formula, always: boolean): Expression {
    if (!('args' in node) || needsOf([node]).length < 2) return node;
    const args = node.args.map((arg, position): Expression => {
      const runs = always && position < nodeTraits[node.kind].once;
      const part = cut(arg, formula, runs);
      if (!('args' in part) || part.kind === 'call' || needsOf([part]).length === 0) return part;
      // A list that is left in place need never be held whole.
      if ((!runs && !isHarmless(part)) || part.type?.kind === 'list') return part;
      const slot = spare();
      addTask(slot, part, formula);
      return spareName(slot, arg.span);
    });
    return { ...node, args };
  }

  for (const { slot, formula, when, solve } of steps) {
    addTask(slot, solve ? formula.root : cut(formula.root, formula, !when), formula, when, solve);
  }

  const bySlot = new Map(tasks.map((task) => [task.slot, task]));
  for (const node of steps.flatMap(rootsOfStep).flatMap((root) => nodesUnder(root))) {
    if (node.kind !== 'field' || node.args[0]?.kind !== 'name') continue;
    const fields = bySlot.get(node.args[0].slot)?.fields;
    if (fields && !fields.includes(node.index)) fields.push(node.index);
  }
  return tasks;
}

/** Reads a slot that holds a part of a formula. */
export function spareName(slot: number, span: Span): NameNode {
  return { kind: 'name', span, name: '', slot, optional: true };
}
