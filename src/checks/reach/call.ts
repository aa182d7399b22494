import { known } from '../../diagnostics/rule-error.ts';
import type { CallNode } from '../../model/bundle.generated.ts';
import { follow, followStep } from './follow.ts';
import { isRefused, limitsOf } from './inputs.ts';
import { record, type Possible } from './possible.ts';
import { mayStop, type Scope, type FormulaScope } from './scope.ts';

/** What another rule can give. It answers for its own steps, so the caller has only to give it inputs that it takes. */
export function call(node: CallNode, args: readonly Possible[], scope: FormulaScope): Possible {
  const rule = scope.program.rule(node.rule);
  const inner: Scope = { ...scope, slots: [], ranges: new Map(), report: () => undefined };
  for (const input of rule.inputs) {
    const limits = limitsOf(input, inner);
    const value = args[node.inputs.indexOf(input.name)] ?? follow(known(input.default), inner);
    mayStop(node, scope, {
      when: isRefused(value, limits, scope.algebra),
      codes: { 'out-of-range': 'out-of-range', 'bad-input': 'missing-choice' },
      promise: `"${rule.title}" always takes what this call gives it as "${input.name}"`,
    });
    inner.slots.push(value);
  }
  return record(rule.steps.map((step) => followStep(step, inner)));
}
