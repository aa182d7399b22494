// `layout.ts` finds a declared table and its columns on the page. Key columns go through `keys.ts`, with what
// `domain.ts` says they may be, and the others through `columns.ts`. `claims.ts` has its conditions.
// `across.ts` unfolds a two-way table first, and `chance.ts` finds its die or its copies.
import { fail, known, RuleError } from '../../diagnostics/rule-error.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Row, Table } from '../../model/bundle.generated.ts';
import { formulaIn } from '../../model/expression.ts';
import { formulaName } from '../../model/names.ts';
import { restore } from '../../model/stored.ts';
import { identity } from '../../model/value.ts';
import type { TableDeclaration } from '../../parse/frontmatter.generated.ts';
import { itemsOf, type Located } from '../../parse/located.ts';
import type { MarkdownTable } from '../../parse/page.ts';
import { attemptEach } from '../attempt.ts';
import type { Declared } from '../declarations.ts';
import { checkName, isYes, placeOfText } from '../declared-names.ts';
import { reservedCalls } from '../formula/calls.ts';
import { storedType } from '../formula/types.ts';
import { symbolOf } from '../mention.ts';
import { pageScope, type CompiledTable, type Names } from '../scope.ts';
import { unfolded } from './across.ts';
import { copiesOf, dieOf } from './chance.ts';
import { compileClaims } from './claims.ts';
import { compileColumn, type CompiledColumn } from './columns.ts';
import { compileDomain } from './domain.ts';
import { withFurtherRows } from './further-rows.ts';
import { compileKey, type CompiledKey } from './keys.ts';
import { columnCalled, columnsOf, findMarkdown, keysOf, type ColumnSource } from './layout.ts';

type Declaration = Located<TableDeclaration>;

export function compileTable(declared: Declared<Declaration>, names: Names): CompiledTable {
  const name = formulaName(declared.name);
  checkName(name, declared.place);
  if (reservedCalls.has(name)) {
    fail('bad-name', `"${name}" is the name of a function.`, {
      place: declared.place,
      hint: 'Pick another name, and give the heading under "name".',
    });
  }
  const markdown = declared.markdown ?? findMarkdown(declared);
  try {
    return compileRows(name, markdown, declared, names);
  } catch (caught) {
    if (caught instanceof RuleError) for (const problem of caught.problems) problem.table = markdown.place.line;
    throw caught;
  }
}

function compileRows(
  name: string,
  printed: MarkdownTable,
  declared: Declared<Declaration>,
  names: Names,
): CompiledTable {
  const { declaration, page } = declared;
  const symbol = symbolOf(declared);
  const scope = pageScope(names, page);
  const { across, copies } = declaration;
  const markdown = across ? unfolded(printed, declaration, across) : withFurtherRows(printed, declaration, names);
  const sources = columnsOf(markdown, declaration);
  const match = declaration.match?.text ?? 'one';
  const lists = isYes(declaration.lists, true);
  let domains = new Map(
    attemptEach(keysOf(declaration), ({ called, place, domain }) => {
      const column = columnCalled(called, place, sources, markdown);
      return [column, domain && compileDomain(domain, column.cells, names)];
    }),
  );
  const acrossKey = across && known(sources.at(-2));
  if ([...domains.keys()].every((source) => source === acrossKey)) {
    domains = new Map([[known(sources[0]), undefined], ...domains]);
  }
  if (acrossKey && !domains.has(acrossKey)) domains.set(acrossKey, undefined);

  const texts = attemptEach(itemsOf(declaration.text), (called) =>
    columnCalled(called.text, placeOfText(called), sources, markdown),
  );
  const keyOf = new Map<ColumnSource, CompiledKey>();
  const columns = attemptEach(sources, (source): ColumnSource & { compiled: CompiledColumn } => {
    if (!domains.has(source)) {
      return { ...source, compiled: compileColumn(source.title, source.cells, scope, texts.includes(source)) };
    }
    const key = compileKey({ ...source, declared: domains.get(source), match, lists }, names);
    keyOf.set(source, key);
    return { ...source, compiled: key.column };
  });
  const keys = [...domains.keys()].map((source) => known(keyOf.get(source)));

  const rows = markdown.rows.map(({ anchor, place }, position): Row => {
    const accepts = keys.map((key) => known(key.accepts[position]));
    const cells = columns.map((column) => ({ column: column.name, ...known(column.compiled.cells[position]) }));
    const formulas = cells.flatMap(({ column, formula }) => (formula ? [[column, formula] as const] : []));
    return {
      label: accepts.map(({ text }) => text).join(', '),
      anchor,
      place,
      keys: accepts,
      cells: Object.fromEntries(cells.map(({ column, value }) => [column, value])),
      ...(formulas.length > 0 && { formulas: Object.fromEntries(formulas) }),
    };
  });
  const table: Table = {
    name,
    title: markdown.title,
    anchor: markdown.anchor,
    place: markdown.place,
    match,
    keys: keys.map(({ key }) => key),
    columns: columns.map((column) => ({
      name: column.name,
      title: column.title,
      type: storedType(column.compiled.type),
    })),
    rows,
    across: acrossKey?.name,
  };
  table.die = dieOf(table, scope);
  table.copies = copies && copiesOf(copies, table, sources, markdown);
  const columnTypes = new Map(columns.map((column) => [column.name, column.compiled.type]));

  const distinct = new Map<string, boolean>();
  const isDistinct = (column: string): boolean => remembered(distinct, column, () => differsInEachRow(table, column));
  return {
    symbol,
    table,
    markdown: printed,
    lines: markdown,
    columnTypes,
    isDistinct,
    compileClaims: () => compileClaims(declaration, { symbol, markdown, columnTypes }, sources, scope),
  };
}

function differsInEachRow({ columns, rows }: Table, column: string): boolean {
  const { type } = known(columns.find(({ name }) => name === column));
  const cells = rows.flatMap((row) => {
    const cell = row.cells[column] ?? null;
    return cell === null ? [] : [formulaIn(row, column) ? cell : restore(cell, type)];
  });
  return new Set(cells.map(identity)).size === cells.length;
}
