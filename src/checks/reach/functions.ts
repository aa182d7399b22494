import { optionally } from '../../compile/attempt.ts';
import { fail, known } from '../../diagnostics/rule-error.ts';
import { formulaFunctions } from '../../evaluate/functions/all.ts';
import type { Guarantee } from '../../evaluate/functions/formula-function.ts';
import type { OperationNode } from '../../model/bundle.generated.ts';
import type { Rational } from '../../model/rational.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, type Application, type Sum } from '../proof/sum.ts';
import type { Possible } from './possible.ts';
import { mayStop, quoted, type FormulaScope } from './scope.ts';

/** What a function can give, knowing only what its own file says: the proof applies it to each value in turn. */
export function anyFunction(node: OperationNode, given: readonly Possible[], scope: FormulaScope): Sum {
  const { algebra } = scope;
  const { name, apply, guarantee, gives } = known(formulaFunctions.find((candidate) => candidate.name === node.name));
  if (gives) fail('too-much-work', `What ${name} gives is not known.`);
  const args = given.flatMap((arg) => (arg.kind === 'number' ? [arg.sum] : []));
  const answerTo = (values: Rational[]): Rational | undefined =>
    optionally(() => (apply(...(values as never[])) as Rational | null) ?? undefined);
  const refusalOf = (values: Rational[]): Rational => (answerTo(values) === undefined ? 1 : 0);
  // A proof narrows numbers to one value, but not lists.
  const application = (what: string, at: Application['at']): Application | undefined =>
    args.length === given.length ? { name: what, args, at } : undefined;

  const refusal = algebra.applied(application(`refusal of ${name}`, refusalOf), {
    range: { min: 0, max: 1 },
    grain: 1,
  });
  mayStop(node, scope, {
    when: algebra.all([isBeyond(guarantee, args, algebra), algebra.more(refusal, constant(0))]),
    promise: `${quoted(node, scope)} always has an answer`,
  });
  const { min, max, whole } = guarantee ?? {};
  return algebra.applied(application(name, answerTo), { range: { min, max }, grain: whole && 1 });
}

/** When an answer is not guaranteed. */
function isBeyond(guarantee: Guarantee | undefined, args: readonly Sum[], algebra: Algebra): Statement {
  if (!guarantee) return always;
  const { from } = guarantee;
  return from === undefined ? never : algebra.any(args.map((arg) => algebra.more(constant(from), arg)));
}
