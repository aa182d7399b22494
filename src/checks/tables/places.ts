import type { DeclaredTable } from '../../compile/rulebook.ts';
import { wholeCell } from '../../compile/table/columns.ts';
import type { Place } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import type { Cell } from '../../parse/page.ts';
import type { KeyedTable } from './keyed-table.ts';

/** A finding names this many other places at most. */
export const mostPlaces = 20;

export function cellAt({ table, lines }: DeclaredTable, row: number, column: string): Cell {
  return known(lines.rows[row]?.cells[table.columns.findIndex(({ name }) => name === column)]);
}

export function placeOfCell(declared: DeclaredTable, row: number, column: string): Place {
  return known(wholeCell(cellAt(declared, row, column)));
}

export function placeOfKey({ written }: KeyedTable, row: number, key = 0): Place {
  return wholeCell(known(written[row]?.keys[key]));
}
