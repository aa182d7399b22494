import type { Expression, Rule, Step } from '../../../model/bundle.generated.ts';
import { childrenOf, rootsOfStep } from '../../../model/expression.ts';
import type { Program } from '../../program.ts';

/** These give the same, or the same items, for a list in any order. Any other operation may not. */
const blindOperations = new Set(
  'count sum least most any all highest lowest distinct sets pairs join without among notAmong sameItems'.split(' '),
);

/** Whether the odds of a step are the same however its lists are ordered, so that each can be kept sorted. */
export function isOrderBlind(rule: Rule, step: Step, program: Program): boolean {
  const nodes = new Set(rule.steps.flatMap(rootsOfStep));
  for (const node of nodes) for (const next of [...childrenOf(node), ...program.reached(node)]) nodes.add(next);
  return step.type.kind !== 'list' && ![...nodes].some(seesOrder);
}

function seesOrder(node: Expression): boolean {
  const takesList = (args: readonly Expression[]): boolean => args.some(({ type }) => type?.kind === 'list');
  if (node.kind === 'each') return takesList(node.args.slice(1));
  if (node.kind === 'operation') return !blindOperations.has(node.name) && takesList(node.args);
  return node.kind === 'phrase' && takesList(node.args);
}
