import type { Expression, Formula, Step } from '../../model/bundle.generated.ts';
import { nodesUnder, rootsOfStep, slotsNeeded, slotsRead } from '../../model/expression.ts';
import { nodeTraits } from '../../model/nodes.ts';
import type { Program } from '../program.ts';

/** A step, or a part of one, that fills a slot. */
export interface Task {
  slot: number;
  node: Expression;
  formula: Formula;
  when?: Formula;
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
 * The work that the wanted slots need. A formula that reads several rolls is cut into parts, so that `a + b + c` can
 * forget `a` and `b` before `c` is rolled. Parts get slots from `firstSpare` on.
 */
export function tasksFor(
  steps: readonly Step[],
  wanted: readonly number[],
  firstSpare: number,
  program: Program,
): Task[] {
  const needed = slotsNeeded(steps, wanted);
  const optional = new Set(steps.filter((step) => step.when).map((step) => step.slot));
  const chancy = new Set<number>();
  const tasks: Task[] = [];
  let spare = firstSpare;

  const needsOf = (roots: Expression[]): number[] => [...slotsRead(roots).intersection(chancy)];

  function addTask(slot: number, node: Expression, formula: Formula, when?: Formula): void {
    const roots = when ? [when.root, node] : [node];
    const task = {
      slot,
      node,
      formula,
      when,
      rolls: roots.some((root) => program.rolls(root)),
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
      if (!runs && !isHarmless(part)) return part;
      addTask(spare, part, formula);
      return { kind: 'name', span: arg.span, name: '', slot: spare++, optional: true };
    });
    return { ...node, args };
  }

  const used = steps.filter((step) => needed.has(step.slot));
  for (const { slot, formula, when } of used) addTask(slot, cut(formula.root, formula, !when), formula, when);

  const bySlot = new Map(tasks.map((task) => [task.slot, task]));
  for (const node of used.flatMap(rootsOfStep).flatMap((root) => nodesUnder(root))) {
    if (node.kind !== 'field' || node.args[0]?.kind !== 'name') continue;
    const fields = bySlot.get(node.args[0].slot)?.fields;
    if (fields && !fields.includes(node.index)) fields.push(node.index);
  }
  return tasks;
}
