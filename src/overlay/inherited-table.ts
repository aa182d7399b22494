import { giveUp, optionally } from '../compile/attempt.ts';
import type { DeclarationOf } from '../compile/declarations.ts';
import { placeOfText } from '../compile/declared-names.ts';
import { columnCalled, columnsOf, keysOf, type ColumnSource } from '../compile/table/layout.ts';
import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import type { Notation } from '../model/quantity.ts';
import { itemsOf } from '../parse/located.ts';
import type { MarkdownRow } from '../parse/page.ts';
import type { Touch, MergedRow, MergedTable, Definition } from './book.ts';
import { beginningOf } from './merge-rows.ts';
import { spelling, textsAt } from './row-names.ts';
import { notFound } from './targets.ts';

/** The inherited table, as a house rule's table is read against it. */
export interface InheritedTable {
  key: string;
  table: MergedTable;
  columns: ColumnSource[];
  /** The positions of the key columns, and of those that find a row. */
  keys: number[];
  finders: number[];
  byKey: ReadonlyMap<string, MergedRow[]>;
  byFinder: ReadonlyMap<string, MergedRow[]>;
  notation: Notation;
}

export function inheritedTable(
  definition: Definition<'tables'>,
  table: MergedTable,
  { by }: DeclarationOf['tables'],
  notation: Notation,
): InheritedTable {
  // What is wrong with the inherited table itself is reported where that is compiled.
  const columns = optionally(() => columnsOf(table, definition.declaration)) ?? giveUp();
  const positionOf = (called: string, place: Place): number =>
    columns.indexOf(columnCalled(called, place, columns, table));
  const declaredKeys =
    optionally(() => keysOf(definition.declaration).map(({ called, place }) => positionOf(called, place))) ?? giveUp();
  const keys = declaredKeys.length > 0 ? declaredKeys : [0];
  const finders = by ? itemsOf(by).map((called) => positionOf(called.text, placeOfText(called))) : keys;
  const indexed = (positions: number[]): Map<string, MergedRow[]> =>
    Map.groupBy(table.rows, (row) => spelling(textsAt(row, positions), notation));
  return {
    key: definition.key,
    table,
    columns,
    keys,
    finders,
    byKey: indexed(keys),
    byFinder: indexed(finders),
    notation,
  };
}

export function rowLabel(row: Pick<MarkdownRow, 'cells'>, positions: readonly number[]): string {
  return textsAt(row, positions).join(', ');
}

export function oneRow(
  rows: MergedRow[] | undefined,
  name: string,
  place: Place,
  target: InheritedTable,
  ifNew?: string,
): MergedRow {
  const { table, finders } = target;
  const [row, another] = rows ?? [];
  if (!row) {
    const candidates = table.rows.map((other) => ({ name: rowLabel(other, finders), place: other.place }));
    const searched = [{ place: table.place, label: 'The table' }];
    notFound(`"${table.title}" has no row "${name}" to change.`, name, candidates, place, searched, ifNew);
  }
  if (!another) return row;
  return fail('ambiguous-name', `Several rows of "${table.title}" are "${name}".`, {
    place,
    related: [row, another].map((other) => ({ place: other.place, label: 'One of them' })),
    hint: 'Name columns that tell them apart under "by", or replace the table with "change: all".',
  });
}

export function rowPath({ key }: InheritedTable, row: MergedRow): Touch['path'] {
  const { file, line } = beginningOf(row).place;
  return [key, 'rows', `${file}:${line}`];
}
