// The evaluator's twin: where that works a formula out for one input and one roll, this follows it for all at once.
import { known } from '../../diagnostics/rule-error.ts';
import type { Expression, FieldNode, Formula, IfNode, NameNode, Step } from '../../model/bundle.generated.ts';
import { argumentAt } from '../../model/expression.ts';
import { restoreNumber } from '../../model/stored.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant } from '../proof/sum.ts';
import { anyOfType } from './any-value.ts';
import { call } from './call.ts';
import { cell } from './cell.ts';
import { comprehension } from './comprehension.ts';
import { faces, repeated, roll } from './dice.ts';
import { draw } from './draw.ts';
import { listOf } from './list.ts';
import { lookup } from './lookup.ts';
import { operation } from './operations.ts';
import { statementOf, either, exactly, nothing, number, sumOf, truth, type Possible } from './possible.ts';
import { process } from './process.ts';
import { checkResult } from './result-range.ts';
import { mayStop, same, under, type Scope, type FormulaScope } from './scope.ts';

export function follow(formula: Formula, scope: Scope): Possible {
  return followNode(formula.root, { ...scope, formula });
}

/** Follows a step into its slot. */
export function followStep({ when, formula, slot }: Step, scope: Scope): Possible {
  const holds = when ? statementOf(follow(when, scope)) : always;
  const value = holds === never ? nothing : follow(formula, under(scope, holds));
  const result = { ...value, exists: scope.algebra.all([holds, value.exists]) };
  scope.slots[slot] = result;
  const range = scope.ranges.get(slot);
  if (range) checkResult(range, scope);
  return result;
}

export function followNode(node: Expression, scope: FormulaScope): Possible {
  const { algebra } = scope;
  scope.budget.spend(5);
  const argument = (position: number, within = scope): Possible =>
    followNode(argumentAt(node as { args: Expression[] }, position), within);
  const all = (args: Expression[]): Possible[] => args.map((_, position) => argument(position));

  switch (node.kind) {
    case 'number':
      return exactly(restoreNumber(node.value));
    case 'constant':
      return exactly(node.value);
    case 'name':
      return present(scope.slots[node.slot] ?? nothing, node, scope);
    case 'value':
      return follow(scope.program.value(node.name).formula, scope);
    case 'operation':
      return operation(node, all(node.args), scope);
    case 'if':
      return branches(node, statementOf(argument(0)), scope);
    case 'otherwise': {
      const first = argument(0);
      const lacks = algebra.not(first.exists);
      if (lacks === never) return first;
      return either(first.exists, { ...first, exists: always }, argument(1, under(scope, lacks)), algebra);
    }
    case 'dice':
      return number(roll(node, sumOf(argument(0)), sumOf(argument(1)), scope));
    case 'repeat': {
      const times = sumOf(argument(0));
      const each = argument(1, under(scope, algebra.atLeast(times, constant(1))));
      return number(repeated(node, times, each.kind === 'truth' ? algebra.count([each.holds]) : sumOf(each), scope));
    }
    case 'faces':
      return faces(node, sumOf(argument(0)), sumOf(argument(1)), scope).possible;
    case 'each':
      return comprehension(node, listOf(argument(0), algebra), scope).possible;
    case 'item':
      return scope.slots.at(-1 - node.up) ?? nothing;
    case 'draw':
      return draw(node, all(node.args), scope);
    case 'phrase':
      all(node.args);
      return anyOfType({ kind: 'phrase' }, scope);
    case 'lookup':
      return lookup(node, all(node.args), scope);
    case 'cell':
      return cell(node, argument(0), scope);
    case 'call':
      return call(node, all(node.args), scope);
    case 'field': {
      const whole = argument(0);
      const field = whole.kind === 'record' ? known(whole.fields[node.index]) : nothing;
      return present({ ...field, exists: algebra.all([whole.exists, field.exists]) }, node, scope);
    }
    case 'process':
      return process(node, scope);
  }
}

function branches(node: IfNode, holds: Statement, scope: FormulaScope): Possible {
  const { algebra } = scope;
  const branch = (position: number, when: Statement): Possible =>
    when === never ? nothing : followNode(argumentAt(node, position), under(scope, when));
  const [then, otherwise] = [branch(1, holds), branch(2, algebra.not(holds))];
  if (then.kind === 'truth' && otherwise.kind === 'truth') {
    return truth(algebra.either(holds, then.holds, otherwise.holds));
  }
  return either(holds, then, otherwise, algebra);
}

function present(value: Possible, node: NameNode | FieldNode, scope: FormulaScope): Possible {
  if (node.optional || value.exists === always) return value;
  const promise = `"${node.name}" always has a value here`;
  mayStop(node, scope, { when: scope.algebra.not(value.exists), codes: same('no-value'), promise });
  return { ...value, exists: always };
}
