import type { TableCell } from 'mdast';
import { formulaName } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../parse/page.ts';
import type { Touch, MergedRow, MergedTable } from './book.ts';
import { inKeyOrder } from './row-names.ts';

/** What one house rule does to a table. Inherited rows go by the rows that they began as, which no other edit moves. */
export interface RowChanges {
  patch?: MarkdownTable;
  /** For each column of the patch, the heading that it has in the merged table. */
  columns: Cell[];
  /** `at` lists the cells of the patch's row that differ. */
  changed: Map<MarkdownRow, { row: MarkdownRow; at: number[] }>;
  /** `before` is the next inherited row that the patch lists. */
  added: { row: MarkdownRow; before?: MarkdownRow }[];
  removed: Map<MarkdownRow, Touch>;
}

interface Order {
  firstMatch: boolean;
  /** The heading of the key, if there is just one. */
  keyColumn?: Cell;
  notation: Notation;
}

export function beginningOf(row: MergedRow): MarkdownRow {
  return row.began ?? row;
}

/** The very heading comes first, since "Cost" and "Cost (%)" are alike as names. */
export function columnAt(header: readonly Cell[], title: string): number {
  const exact = header.findIndex(({ text }) => text === title);
  return exact >= 0 ? exact : header.findIndex(({ text }) => formulaName(text) === formulaName(title));
}

const blank: TableCell = { type: 'tableCell', children: [] };

export function withRowChanges(table: MergedTable, changes: RowChanges, order: Order): MergedTable {
  const { patch, columns, changed, added, removed } = changes;
  const newColumns = columns.filter(({ text }) => columnAt(table.header, text) < 0);
  const header = [...table.header, ...newColumns];
  const positions = columns.map(({ text }) => columnAt(header, text));

  function merged(old: MergedRow | undefined, row: MarkdownRow, taken: readonly number[]): MergedRow {
    const from = header.map((_, position) => taken.find((at) => positions[at] === position) ?? -1);
    const cells = from.map((at, position) => row.cells[at] ?? old?.cells[position] ?? { text: '', place: row.place });
    const children = from.map((at, position) => row.node.children[at] ?? old?.node.children[position] ?? blank);
    return { ...row, cells, excess: [], node: { ...(old ?? row).node, children }, began: beginningOf(old ?? row) };
  }

  const kept = table.rows
    .filter((row) => !removed.has(beginningOf(row)))
    .map((old) => {
      const change = changed.get(beginningOf(old));
      return change || newColumns.length > 0 ? merged(old, change?.row ?? old, change?.at ?? []) : old;
    });
  const present = new Set(kept.map(beginningOf));
  const groups = Map.groupBy(added, ({ before }) => (before && present.has(before) ? before : undefined));
  const newRows = (before?: MarkdownRow): MergedRow[] =>
    (groups.get(before) ?? []).map(({ row }) => merged(undefined, row, [...columns.keys()]));
  const middle = kept.flatMap((row) => [...newRows(beginningOf(row)), row]);
  // Where the first row that fits applies, a house rule's row has to come first to count.
  const listed = order.firstMatch ? [...newRows(), ...middle] : [...middle, ...newRows()];
  const key = order.firstMatch || added.length === 0 ? undefined : order.keyColumn;
  const sorted =
    key && inKeyOrder(listed, (row) => present.has(beginningOf(row)), columnAt(header, key.text), order.notation);
  const rows = sorted ?? listed;

  const headings = [
    ...(table.node.children[0]?.children ?? []),
    ...newColumns.map((cell) => patch?.node.children[0]?.children[columns.indexOf(cell)] ?? blank),
  ];
  const children = [{ type: 'tableRow', children: headings } as const, ...rows.map(({ node }) => node)];
  const align = header.map((_, position) => table.node.align?.[position] ?? null);
  return { ...table, header, rows, node: { ...table.node, align, children } };
}
