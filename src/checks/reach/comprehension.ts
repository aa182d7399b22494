import type { EachNode, Expression } from '../../model/bundle.generated.ts';
import { argumentAt, itemsRead, slotsRead } from '../../model/expression.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import type { Sum } from '../proof/sum.ts';
import { followNode } from './follow.ts';
import { passing } from './list-operations.ts';
import { List, type Member } from './list.ts';
import { nothing, statementOf, type Possible } from './possible.ts';
import { under, type FormulaScope } from './scope.ts';

/** What `[value for item in from where test]` can give. Its hazards are those of any one item. */
export function comprehension(node: EachNode, from: List, scope: FormulaScope): List {
  const { algebra, program } = scope;
  const [value, test] = [argumentAt(node, 1), node.args[2]];
  // Items are asked for again later, when a process may have filled the slots anew.
  const slots = [...scope.slots];
  const quiet: FormulaScope = { ...scope, report: () => undefined };
  const follow = (body: Expression, item: Possible, within: FormulaScope): Possible =>
    followNode(body, { ...within, slots: [...slots, item] });

  function pick(within: FormulaScope): Member {
    const { item, holds: isMember } = from.member();
    const passes: Statement =
      test && isMember !== never ? statementOf(follow(test, item, under(within, isMember))) : always;
    const holds = algebra.all([isMember, passes]);
    return { item: holds === never ? nothing : follow(value, item, under(within, holds)), holds };
  }
  /** Without dice, the same words about the same values mean the same wherever they stand. */
  function once<Made>(what: string, bodies: Expression[], make: () => Made): Made {
    if (bodies.some((body) => program.rolls(body))) return make();
    const around = Math.max(1, ...bodies.map(itemsRead)) - 1;
    const reads = [...[...slotsRead(bodies)].map((slot) => slots[slot]), ...slots.slice(slots.length - around)];
    const words = JSON.stringify(bodies, function (this: { kind?: string }, key, part: unknown) {
      return key === 'span' || (key === 'name' && this.kind === 'item') ? undefined : part;
    });
    return from.derived(what + words, reads, make);
  }
  const count = (body: Expression): Sum =>
    once('passing', [body], () => passing(from, (item) => statementOf(follow(body, item, quiet)), algebra));

  pick(scope);
  return once(
    'each',
    node.args.slice(1),
    () =>
      new List(algebra, test ? count(test) : from.length, () => pick(quiet), {
        partOf: value.kind === 'item' && value.up === 0 ? from : undefined,
        yeses: test ? undefined : () => count(value),
      }),
  );
}
