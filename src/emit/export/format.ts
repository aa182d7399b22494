import type { RollTable } from '../roll-tables/roll-tables.ts';

/** A published table as plain text. A cell may have several lines. */
export interface ExportedTable {
  title: string;
  header: string[];
  rows: string[][];
  /** Missing unless it is a sound roll table. */
  roll?: RollTable;
}

/** List each one in `formats.ts`. */
export interface ExportFormat {
  extension: string;
  /** The files for one table. Most formats write one; a format that cannot hold the table writes none. */
  write: (table: ExportedTable) => string[];
}
