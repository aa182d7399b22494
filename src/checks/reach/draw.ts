import { optionally } from '../../diagnostics/rule-error.ts';
import { deckOf, sizeOf } from '../../evaluate/deck.ts';
import type { DrawNode } from '../../model/bundle.generated.ts';
import { always } from '../proof/statements.ts';
import { constant, plus } from '../proof/sum.ts';
import { needsCount } from './dice.ts';
import { List, listOf } from './list.ts';
import { anyOneOf, sumOf, type Possible } from './possible.ts';
import { mayStop, quoted, same, type FormulaScope } from './scope.ts';

/** The row or rows that chance can pick from a table. */
export function draw(node: DrawNode, [count, out]: readonly Possible[], scope: FormulaScope): Possible {
  const { algebra, program, budget } = scope;
  const index = program.table(node.table);
  const { table } = index;
  // A die that misses its table is a finding of the table's own check.
  const deck = optionally(() => deckOf(index, program, budget)) ?? {
    weights: table.rows.map(() => 1n),
    losesRows: true,
  };
  const rows = deck.weights.flatMap((weight, row) => (weight > 0n ? [String(row)] : []));
  const wanted = count ? sumOf(count) : constant(1);
  needsCount(wanted, `the number of rows in ${quoted(node, scope)}`, node, scope);

  const needed = node.back ? algebra.smaller(wanted, constant(1)) : plus(wanted, listOf(out, algebra).length);
  mayStop(node, scope, {
    when: algebra.all([algebra.more(needed, constant(sizeOf(deck))), algebra.more(wanted, constant(0))]),
    codes: same('out-of-range'),
    promise: `"${table.title}" always has enough for ${quoted(node, scope)}`,
  });
  const row = (): Possible => anyOneOf(rows, algebra, false);
  return count ? new List(algebra, wanted, () => ({ item: row(), holds: always })).possible : row();
}
