import type { OperationNode } from '../../model/bundle.generated.ts';
import { argumentAt } from '../../model/expression.ts';
import { divide } from '../../model/rational.ts';
import type { Algebra } from '../proof/algebra.ts';
import type { Statement } from '../proof/statements.ts';
import { constant, minus, plus, scaled, type Sum } from '../proof/sum.ts';
import { anyFunction } from './functions.ts';
import { listOperation } from './list-operations.ts';
import {
  statementOf,
  gathered,
  members,
  membersOf,
  number,
  sumOf,
  truth,
  type Members,
  type Possible,
} from './possible.ts';
import { mayStop, quoted, same, type FormulaScope } from './scope.ts';

/** What an operator or function can give. A function needs no case here; one keeps the link from arguments to result. */
export function operation(node: OperationNode, args: readonly Possible[], scope: FormulaScope): Possible {
  const { algebra } = scope;
  const ofLists = listOperation(node, args, scope);
  if (ofLists) return ofLists;
  const [a, b, c] = [sumOf(args[0]), sumOf(args[1]), sumOf(args[2])];
  const [some, others] = [membersOf(args[0]), membersOf(args[1])];
  switch (node.name) {
    case 'add':
      return number(plus(a, b));
    case 'subtract':
      return number(minus(a, b));
    case 'negate':
      return number(scaled(a, -1));
    case 'multiply':
      return number(algebra.product(a, b));
    case 'divide':
      return number(quotient(a, b, node, scope));
    case 'mod':
      return number(remainder(a, b, quotient(a, b, node, scope), algebra));
    case 'floor':
      return number(algebra.floor(a));
    case 'ceil':
      return number(scaled(algebra.floor(scaled(a, -1)), -1));
    case 'round':
      return number(rounded(a, algebra));
    case 'min':
      return number(algebra.smaller(a, b));
    case 'max':
      return number(algebra.larger(a, b));
    case 'abs':
      return number(algebra.larger(a, scaled(a, -1)));
    case 'clamp': {
      const promise = `the limits of ${quoted(node, scope)} are always in order`;
      mayStop(node, scope, { when: algebra.more(b, c), codes: same('backwards-range'), promise });
      return number(algebra.larger(b, algebra.smaller(a, c)));
    }
    case 'less':
      return truth(algebra.more(b, a));
    case 'atMost':
      return truth(algebra.atLeast(b, a));
    case 'more':
      return truth(algebra.more(a, b));
    case 'atLeast':
      return truth(algebra.atLeast(a, b));
    case 'equal':
    case 'sameItems':
      return truth(equality(args, algebra));
    case 'unequal':
      return truth(algebra.not(equality(args, algebra)));
    case 'not':
      return truth(algebra.not(statementOf(args[0])));
    case 'among':
      return truth(share(some, others, algebra));
    case 'notAmong':
      return truth(algebra.not(share(some, others, algebra)));
    case 'list':
    case 'include':
      return union(args.map(membersOf), algebra);
    case 'exclude':
      return members(some.candidates, (name) => algebra.all([some.has(name), algebra.not(others.has(name))]), some);
    default:
      return number(anyFunction(node, args, scope));
  }
}

function quotient(a: Sum, b: Sum, node: OperationNode, scope: FormulaScope): Sum {
  const promise = `${quoted(argumentAt(node, 1), scope)} is never zero`;
  mayStop(node, scope, { when: scope.algebra.equal(b, constant(0)), codes: same('division-by-zero'), promise });
  return scope.algebra.quotient(a, b);
}

function remainder(a: Sum, b: Sum, ratio: Sum, algebra: Algebra): Sum {
  const left = minus(a, algebra.product(b, algebra.floor(ratio)));
  const zero = constant(0);
  const facts = (self: Sum): Statement =>
    algebra.either(
      algebra.more(b, zero),
      algebra.all([algebra.atLeast(self, zero), algebra.more(b, self)]),
      algebra.all([algebra.atLeast(zero, self), algebra.more(self, b)]),
    );
  return algebra.alias(left, facts);
}

function rounded(sum: Sum, algebra: Algebra): Sum {
  const up = (size: Sum): Sum => algebra.floor(plus(size, constant(divide(1, 2))));
  return algebra.pick(algebra.atLeast(sum, constant(0)), up(sum), scaled(up(scaled(sum, -1)), -1));
}

export function equality([left, right]: readonly Possible[], algebra: Algebra): Statement {
  const alike = (a: Statement, b: Statement): Statement => algebra.either(a, b, algebra.not(b));
  if (left?.kind === 'number') return algebra.equal(left.sum, sumOf(right));
  if (left?.kind === 'truth') return alike(left.holds, statementOf(right));
  if (left?.kind !== 'members' || right?.kind !== 'members') return algebra.toss();
  if (!left.isSeveral && !right.isSeveral) return share(left, right, algebra);
  if (left.isOpen || right.isOpen) return algebra.toss();
  return algebra.all([...left.candidates, ...right.candidates].map((name) => alike(left.has(name), right.has(name))));
}

/** Whether some name is in both. */
function share(a: Members, b: Members, algebra: Algebra): Statement {
  if (a.isOpen && b.isOpen) return algebra.toss();
  const { candidates } = a.isOpen || (!b.isOpen && b.candidates.length < a.candidates.length) ? b : a;
  return algebra.any(candidates.map((name) => algebra.all([a.has(name), b.has(name)])));
}

function union(parts: readonly Members[], algebra: Algebra): Possible {
  const has = (name: string): Statement => algebra.any(parts.map((part) => part.has(name)));
  return gathered(parts, has, true);
}
