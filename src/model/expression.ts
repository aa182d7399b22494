import { known } from '../diagnostics/rule-error.ts';
import type { Expression, Formula, Input, ProcessNode, Row, Rule, Step, Table } from './bundle.generated.ts';

export function argumentAt(node: { args: Expression[] }, position: number): Expression {
  return known(node.args[position]);
}

/** The nodes directly under one. Those of a process are the roots of its formulas. */
export function childrenOf(node: Expression): Expression[] {
  if (node.kind === 'process') return formulasOfProcess(node).map((formula) => formula.root);
  return 'args' in node ? node.args : [];
}

/** A node and all that lies under it. */
export function nodesUnder(node: Expression, found: Expression[] = []): Expression[] {
  found.push(node);
  for (const child of childrenOf(node)) nodesUnder(child, found);
  return found;
}

export function slotsRead(roots: readonly Expression[]): Set<number> {
  return new Set(
    roots.flatMap((root) => nodesUnder(root)).flatMap((node) => (node.kind === 'name' ? [node.slot] : [])),
  );
}

/** How many of the items of the comprehensions around a node it reaches back to. */
export function itemsRead(node: Expression): number {
  if (node.kind === 'item') return node.up + 1;
  const own = (position: number): number => Number(node.kind === 'each' && position > 0);
  return Math.max(0, ...childrenOf(node).map((child, position) => itemsRead(child) - own(position)));
}

type Worked = Pick<Step, 'slot' | 'when' | 'formula'>;

export function formulasOfStep({ when, formula }: Worked): Formula[] {
  return when ? [when, formula] : [formula];
}

export function rootsOfStep(step: Worked): Expression[] {
  return formulasOfStep(step).map((formula) => formula.root);
}

export function formulasOfInput(input: Input): Formula[] {
  const own = [input.min, input.max, input.step, input.default, input.when].filter((formula) => formula !== undefined);
  return [...own, ...(input.each ?? []).flatMap(formulasOfInput)];
}

export function formulasOfRule(rule: Rule): Formula[] {
  return [...rule.inputs.flatMap(formulasOfInput), ...rule.steps.flatMap(formulasOfStep)];
}

export function formulasOfTable({ rows }: Table): Formula[] {
  return rows.flatMap(({ formulas = {} }) => Object.values(formulas));
}

export function formulasOfProcess({ start, round, until, rounds }: ProcessNode): Formula[] {
  const ends = [rounds, until].filter((formula) => formula !== undefined);
  return [...start.flatMap(formulasOfStep), ...round.flatMap(formulasOfStep), ...ends];
}

/** The given slots, and all that the steps which fill them read, directly or not. */
export function slotsNeeded(steps: readonly Worked[], wanted: Iterable<number>): Set<number> {
  const needed = new Set(wanted);
  for (const step of steps.toReversed()) {
    if (needed.has(step.slot)) for (const slot of slotsRead(rootsOfStep(step))) needed.add(slot);
  }
  return needed;
}

/** The formula of a cell that is worked out when read, such as one that holds dice. */
export function formulaIn({ formulas }: Row, column: string): Formula | undefined {
  return formulas && Object.hasOwn(formulas, column) ? formulas[column] : undefined;
}
