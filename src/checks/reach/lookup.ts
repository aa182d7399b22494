import type { Code } from '../../diagnostics/codes.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { KeyCell, LookupNode, Table } from '../../model/bundle.generated.ts';
import { argumentAt } from '../../model/expression.ts';
import { restoreInterval } from '../../model/interval.ts';
import type { Interval } from '../../model/interval.ts';
import { fold } from '../../model/names.ts';
import { divide } from '../../model/rational.ts';
import { restoreNumber } from '../../model/stored.ts';
import type { Algebra } from '../proof/algebra.ts';
import { always, never, type Statement } from '../proof/statements.ts';
import { constant, scaled, type Sum } from '../proof/sum.ts';
import { stretchesIn, type Axis } from '../tables/axis.ts';
import { ranksOf } from '../tables/survey.ts';
import { equality } from './operations.ts';
import { anyOneOf, exactly, members, membersOf, strays, type Possible } from './possible.ts';
import { mayStop, quoted, same, type FormulaScope } from './scope.ts';

/** Past this size, a lookup is taken to find any row. */
const mostRowsFollowed = 200;

/** The row or rows that a lookup can find. */
export function lookup(node: LookupNode, keys: readonly Possible[], scope: FormulaScope): Possible {
  const { algebra } = scope;
  const { table } = scope.program.table(node.table);
  if (node.by !== undefined) return search(node, node.by, known(keys[0]), scope);
  if (keys.length === 0) return members(positionsIn(table), () => always, { isSeveral: true });

  const fitting = (values: readonly Possible[]): Statement[] =>
    table.rows.map((row) => algebra.all(row.keys.map((cell, key) => accepts(cell, known(values[key]), algebra))));
  for (const key of keys.keys()) checkDomain(node, table, key, known(keys[key]), scope);

  const lookups = oneByOne(keys, algebra).map(([when, values]) => {
    const fits = lazily(() => fitting(values));
    if (table.match !== 'all') {
      checkRows(node, table, values, fits, { ...scope, path: algebra.all([scope.path, when]) });
    }
    return { when, fits };
  });
  const isSeveral = table.match === 'all' || keys.some((key) => membersOf(key).isSeveral);
  const hasUnknownNames = keys.some((key) => membersOf(key).isSeveral && membersOf(key).isOpen);
  if (table.rows.length > mostRowsFollowed || hasUnknownNames) {
    const rows = positionsIn(table);
    return isSeveral ? members(rows, () => algebra.toss(), { isSeveral }) : anyOneOf(rows, algebra, false);
  }

  const ranks = ranksOf(table);
  const applies = (fits: Statement[], row: number): Statement =>
    algebra.all([
      known(fits[row]),
      ...fits.filter((_, other) => known(ranks[other]) < known(ranks[row])).map((ahead) => algebra.not(ahead)),
    ]);
  const has = (row: string): Statement =>
    algebra.any(lookups.map(({ when, fits }) => algebra.all([when, applies(fits(), Number(row))])));
  return members(positionsIn(table), has, { isSeveral });
}

function positionsIn({ rows }: Table): string[] {
  return rows.map((_, row) => String(row));
}

function lazily<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

/** A key of several choices is one lookup for each that is chosen. A name that is not known stands for any other. */
function oneByOne(keys: readonly Possible[], algebra: Algebra): [when: Statement, keys: readonly Possible[]][] {
  const at = keys.findIndex((key) => membersOf(key).isSeveral);
  if (at < 0) return [[always, keys]];
  const { candidates, has, isOpen } = membersOf(keys[at]);
  const singles = candidates.map((name): [Statement, Possible] => [has(name), members([name], () => always)]);
  if (isOpen) singles.push([always, anyOneOf([], algebra, true)]);
  return singles.flatMap(([chosen, single]) =>
    oneByOne(keys.with(at, single), algebra).map(([when, values]): [Statement, readonly Possible[]] => [
      algebra.all([chosen, when]),
      values,
    ]),
  );
}

function within(sum: Sum, { min, max, above, below }: Interval, algebra: Algebra): Statement {
  return algebra.all([
    min === undefined ? always : algebra.atLeast(sum, constant(min)),
    max === undefined ? always : algebra.atLeast(constant(max), sum),
    above === undefined ? always : algebra.more(sum, constant(above)),
    below === undefined ? always : algebra.more(constant(below), sum),
  ]);
}

function accepts({ any, names = [], ranges = [] }: Omit<KeyCell, 'text'>, key: Possible, algebra: Algebra): Statement {
  if (any) return always;
  if (key.kind === 'number') {
    return algebra.any(ranges.map((range) => within(key.sum, restoreInterval(range), algebra)));
  }
  if (key.kind === 'truth') {
    return algebra.any(names.map((name) => (name === 'yes' ? key.holds : algebra.not(key.holds))));
  }
  return algebra.any(names.map((name) => membersOf(key).has(fold(name))));
}

function checkDomain(node: LookupNode, table: Table, position: number, key: Possible, scope: FormulaScope): void {
  const { algebra } = scope;
  const axis = known(scope.axesOf(table)[position]);
  const { domain } = axis.key;
  if (!domain) return;
  const text = quoted(argumentAt(node, position), scope);
  const promise = `${text} always stays within "${table.title}"`;
  if (axis.kind === 'names' || key.kind !== 'number') {
    const when = strays(key, domain.names ?? [], algebra);
    mayStop(node, scope, { when, codes: { 'out-of-range': 'missing-choice' }, promise, table });
    return;
  }
  const isWhole =
    domain.step === undefined ? always : algebra.isWhole(scaled(key.sum, divide(1, restoreNumber(domain.step))));
  mayStop(node, scope, {
    when: algebra.not(isWhole),
    codes: same('not-whole'),
    promise: `${text} is always whole`,
    table,
  });
  const when = algebra.all([algebra.not(accepts(domain, key, algebra)), isWhole]);
  mayStop(node, scope, { when, codes: same('out-of-range'), promise, table, key: { sum: key.sum, axis } });
}

/** The table's own check has judged all that it must cover. What is left is a key without a domain that goes beyond. */
function checkRows(
  node: LookupNode,
  table: Table,
  keys: readonly Possible[],
  fits: () => Statement[],
  scope: FormulaScope,
): void {
  const { algebra } = scope;
  scope.axesOf(table).forEach((axis, position) => {
    if (axis.key.domain) return;
    const key = known(keys[position]);
    const promise = `${quoted(node, scope)} always finds one row of "${table.title}"`;
    for (const [beyond, code] of unjudged(axis, key, algebra)) {
      if (beyond === never) continue;
      const several = table.match === 'one' ? algebra.more(algebra.count(fits()), constant(1)) : never;
      const when = algebra.all([
        beyond,
        algebra.any([algebra.not(algebra.any(fits())), code === 'not-whole' ? several : never]),
      ]);
      const number =
        code === 'out-of-range' && axis.kind === 'numbers' && key.kind === 'number'
          ? { sum: key.sum, axis }
          : undefined;
      const codes = { 'no-row': code, ...(code === 'not-whole' && same('overlap')) };
      mayStop(node, scope, { when, codes, promise, table, key: number });
    }
  });
}

/** The ways in which a key can lie outside what the table's own check looked at, each with the code of its finding. */
function unjudged(axis: Axis, key: Possible, algebra: Algebra): [Statement, code: Code][] {
  if (axis.kind === 'names') {
    const names = axis.slices.filter((name) => name !== undefined);
    return [[strays(key, names, algebra), 'missing-choice']];
  }
  if (key.kind !== 'number') return [];
  const isOnGrain = algebra.isWhole(scaled(key.sum, divide(1, axis.grain)));
  const isRequired = algebra.any(stretchesIn(axis, axis.required).map((stretch) => within(key.sum, stretch, algebra)));
  return [
    [algebra.not(isRequired), 'out-of-range'],
    [algebra.all([algebra.not(isOnGrain), isRequired]), 'not-whole'],
  ];
}

function search(node: LookupNode, column: string, value: Possible, scope: FormulaScope): Possible {
  const { algebra } = scope;
  const index = scope.program.table(node.table);
  const fits = index.column(column).map((cell) => (cell === null ? never : equality([value, exactly(cell)], algebra)));
  mayStop(node, scope, {
    when: algebra.not(algebra.any(fits)),
    codes: { 'no-row': value.kind === 'number' ? 'out-of-range' : 'missing-choice' },
    promise: `${quoted(node, scope)} always finds a row of "${index.table.title}"`,
    table: index.table,
  });
  return members(positionsIn(index.table), (row) => known(fits[Number(row)]));
}
