import { known } from '../../diagnostics/rule-error.ts';
import type { CellNode } from '../../model/bundle.generated.ts';
import { formulaIn } from '../../model/expression.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, plus } from '../proof/sum.ts';
import { follow } from './follow.ts';
import { sumOfList } from './list-operations.ts';
import { List, type Member } from './list.ts';
import {
  either,
  exactly,
  gathered,
  membersOf,
  nothing,
  number,
  oneOf,
  sumOf,
  type Alternative,
  type Possible,
} from './possible.ts';
import { mayStop, quoted, same, under, type FormulaScope } from './scope.ts';

/** What a column can give for some rows. */
export function cell(node: CellNode, rows: Possible, scope: FormulaScope): Possible {
  const { algebra } = scope;
  if (rows.kind === 'list' && node.combine === 'sum') {
    return number(sumOfList(cellsOf(node, rows.list, scope), algebra));
  }
  const index = scope.program.table(node.table);
  const column = index.column(node.column);
  const { candidates, has } = membersOf(rows);
  const cells = candidates.flatMap((row): Alternative[] => {
    const when = algebra.all([rows.exists, has(row)]);
    if (when === never) return [];
    const formula = formulaIn(index.row(Number(row)), node.column);
    return [[when, formula ? follow(formula, under(scope, when)) : exactly(known(column[Number(row)]))]];
  });
  const filled = cells.filter(([, value]) => value.kind !== 'nothing');

  if (node.combine === 'sum') {
    algebra.budget.spend(filled.length ** 2 / 20);
    const terms = filled.map(([when, value]) => algebra.pick(when, sumOf(value), constant(0)));
    return number(terms.reduce(plus, constant(0)));
  }
  if (node.combine === 'list') {
    const all = filled.map(([, value]) => membersOf(value));
    const lists = (name: string): Statement =>
      algebra.any(filled.map(([when, value]) => algebra.all([when, membersOf(value).has(name)])));
    return gathered(all, lists, true);
  }

  // The largest or smallest of several cells is taken to be any one of them.
  const value = node.combine ? anyNumberAmong(filled, scope) : oneOf(filled, algebra);
  const empty = cells.filter(([, content]) => content.kind === 'nothing').map(([when]) => when);
  const lacks = node.combine
    ? algebra.not(algebra.any(filled.map(([when]) => when)))
    : algebra.any([algebra.not(rows.exists), ...empty]);
  if (node.optional) return filled.length > 0 ? { ...value, exists: algebra.not(lacks) } : nothing;
  const promise = `${quoted(node, scope)} never reads an empty cell`;
  mayStop(node, scope, { when: lacks, codes: same('empty-cell'), promise, table: index.table });
  return { ...value, exists: always };
}

/** A list may hold a row several times. */
function cellsOf(node: CellNode, rows: List, scope: FormulaScope): List {
  function pick(within: FormulaScope): Member {
    const { item, holds } = rows.member();
    const value = cell({ ...node, combine: undefined, optional: true }, item, under(within, holds));
    return { item: either(value.exists, { ...value, exists: always }, exactly(0), scope.algebra), holds };
  }
  pick(scope);
  return new List(scope.algebra, rows.length, () => pick({ ...scope, report: () => undefined }));
}

function anyNumberAmong(cells: readonly Alternative[], { algebra }: FormulaScope): Possible {
  // A toss keeps the largest and the smallest of the same cells from being taken for one number.
  return number(algebra.oneOf(cells.map(([when, value]) => [algebra.all([when, algebra.toss()]), sumOf(value)])));
}
