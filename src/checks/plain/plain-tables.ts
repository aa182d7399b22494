// Each part of an undeclared table is surveyed once (survey.ts), and each check words one kind of fault that was found.
import { onEachPage } from '../check.ts';
import { partFaults } from './part-faults.ts';
import { doubtfulTable, htmlTables } from './table-not-checked.ts';
import { undeclaredTables } from './undeclared.ts';

/** Checks every roll table and banded table that nobody declared. */
export const plainTables = onEachPage((inBook) => [
  ...undeclaredTables(inBook).flatMap((plain) => [
    ...(plain.kind === 'keyed' ? plain.parts.flatMap((part) => partFaults(plain.table, part)) : []),
    ...doubtfulTable(plain),
  ]),
  ...htmlTables(inBook.page),
]);
