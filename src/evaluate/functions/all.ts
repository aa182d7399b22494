import { fail, known } from '../../diagnostics/rule-error.ts';
import type { OperationNode } from '../../model/bundle.generated.ts';
import type { Value } from '../../model/value.ts';
import { operators, type Apply } from '../operators.ts';
import { bounds } from './bounds.ts';
import type { FormulaFunction } from './formula-function.ts';
import { lists } from './lists.ts';
import { rounding } from './rounding.ts';
import { totals } from './totals.ts';

export const formulaFunctions: readonly FormulaFunction[] = [...rounding, ...bounds, ...totals, ...lists];

const operations = new Map<string, Pick<FormulaFunction, 'apply' | 'lacks' | 'picks'>>([
  ...Object.entries<Apply>(operators).map(([name, apply]) => [name, { apply }] as const),
  ...formulaFunctions.map((definition) => [definition.name, definition] as const),
]);

/** The operator or function behind an operation node. */
export function operationOf({ name, optional }: Pick<OperationNode, 'name' | 'optional'>): (...args: Value[]) => Value {
  const { apply, lacks } = known(operations.get(name));
  const applied = apply as (...args: Value[]) => Value;
  if (lacks === undefined || optional) return applied;
  const hint = 'Say what to use then, as in "… otherwise 0".';
  return (...args) => applied(...args) ?? fail('no-value', `This has no value, because ${lacks}.`, { hint });
}

/** Whether it gives some of the items of its first list, so that an explanation can mark those. */
export function picksItems({ name }: OperationNode): boolean {
  return name === 'without' || operations.get(name)?.picks === true;
}
