import type { DeclaredTable } from '../../compile/rulebook.ts';
import { spotOf } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Key, Row, Table } from '../../model/bundle.generated.ts';
import { storeInterval } from '../../model/interval.ts';
import type { Cell, MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import type { Part } from '../../parse/plain/plain-table.ts';
import { cellAt } from './places.ts';

/** A table with keys, whether it was declared or inferred. */
export interface KeyedTable {
  table: Table;
  /** In quotes, as a message calls it. */
  name: string;
  /** One for each row of `table`. */
  written: { keys: Cell[]; results: Cell[]; line?: MarkdownRow }[];
  /** All the rows that it spans on the page, with a key or not. */
  lines: MarkdownRow[];
  inferred?: Part;
  /** Its rows are the headings of a two-way table. */
  isAcross?: boolean;
}

export function declaredTable(declared: DeclaredTable): KeyedTable {
  const { table, markdown, lines } = declared;
  const results = table.columns.filter(({ name }) => !table.keys.some((key) => key.column === name));
  const written = table.rows.map((_, row) => ({
    keys: table.keys.map(({ column }) => cellAt(declared, row, column)),
    results: results.map(({ name }) => cellAt(declared, row, name)),
    line: lines.rows[row],
  }));
  return { table, name: `"${table.title}"`, written, lines: markdown.rows };
}

/** A two-way table is sound if its rows are, and its headings. Apart, each fault is told where it stands. */
export function sidesOf(keyed: KeyedTable): KeyedTable[] {
  const { table, written } = keyed;
  if (table.across === undefined || table.match !== 'one') return [keyed];
  return [false, true].map((isAcross) => {
    const isOwn = (_: unknown, key: number): boolean => (table.keys[key]?.column === table.across) === isAcross;
    const alike = Map.groupBy(written.keys(), (row) =>
      written[row]?.keys
        .filter(isOwn)
        .map(({ place }) => spotOf(place))
        .join(),
    );
    const firsts = [...alike.values()].map(([row]) => ({
      row: known(table.rows[row ?? 0]),
      cells: known(written[row ?? 0]),
    }));
    const rows = firsts.map(({ row }): Row => {
      const keys = row.keys.filter(isOwn);
      return { ...row, keys, label: keys.map(({ text }) => text).join(', ') };
    });
    return {
      ...keyed,
      table: { ...table, keys: table.keys.filter(isOwn), rows },
      written: firsts.map(({ cells }) => ({ keys: cells.keys.filter(isOwn), results: [] })),
      lines: [],
      isAcross,
    };
  });
}

/** One part of a plain table, as if it had been declared with one key of whole numbers. */
export function inferredTable({ title, anchor }: MarkdownTable, part: Part): KeyedTable {
  const { label, place, die, entries } = part;
  const domain = { text: die?.formula ?? '', place, ranges: part.domain.map((range) => storeInterval(range)), step: 1 };
  const key: Key = { column: 'key', title: die ? 'Roll' : part.heading, type: { kind: 'number' }, domain };
  const rows = entries.map(({ key: { text, place }, intervals }): Row => {
    const ranges = intervals.map((interval) => storeInterval(interval));
    return { label: text, anchor, place, keys: [{ text, ranges }], cells: {} };
  });
  // Thresholds leave nothing out, and the nearest one that is met applies.
  const match = part.isThresholds ? 'all' : 'one';
  return {
    table: { name: title, title, anchor, place, match, keys: [key], columns: [], rows },
    name: label === undefined || label === title ? `"${title}"` : `"${title}" (${label})`,
    written: entries.map(({ key, results, row }) => ({
      keys: [key],
      results: results.map(({ cell }) => cell),
      line: row,
    })),
    lines: part.rows,
    inferred: part,
    isAcross: part.isAcross,
  };
}
