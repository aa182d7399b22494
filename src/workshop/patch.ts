// The least that a house rule has to say to make one table of another. docs/house-rules.md has the format.
import type { Notation } from '../model/quantity.ts';
import { spelling } from '../overlay/row-names.ts';
import { parsePage } from '../parse/parse-page.ts';
import { tableText, type Grid } from './pipes.ts';

export interface Patch {
  change: 'rows' | 'all';
  by?: string;
  add?: string[];
  remove?: string[];
  /** Missing where rows are only dropped. */
  grid?: Grid;
}

export interface TableSettings {
  /** The positions of the key columns. */
  keys: number[];
  firstMatch: boolean;
  notation: Notation;
}

/** Each row as it is written, and as it reads. */
interface Row {
  cells: string[];
  texts: string[];
}

export function readRows(grid: Grid): Row[] {
  const [table] = parsePage({ path: 'table.md', text: tableText(grid) }).page.tables;
  const read = table ? [table.header, ...table.rows.map(({ cells }) => cells)] : [];
  // A row that is marked as a secret is not read at all.
  const textsAt = (at: number): string[] =>
    read.length === grid.length ? (read[at] ?? []).map(({ text }) => text) : [];
  return grid.map((cells, at) => ({ cells: cells.map((cell) => cell.trim()), texts: textsAt(at) }));
}

/** Nothing, if the two are the same. */
export function patchFor(base: Grid, wanted: Grid, settings: TableSettings): Patch | undefined {
  const [[oldHeader, ...old], [header, ...rows]] = [readRows(base), readRows(wanted)];
  const whole: Patch = { change: 'all', grid: wanted };
  if (!header || !oldHeader?.cells.every((cell, at) => cell === header.cells[at])) return whole;
  if (JSON.stringify(old) === JSON.stringify(rows)) return undefined;
  const { keys } = settings;
  if (rows.some(({ texts }) => keys.some((at) => !texts[at]))) return whole;

  // When a key is what changes, a column of names can find the row.
  const named = [...oldHeader.cells.keys()].filter(
    (at) => !keys.includes(at) && old.every(({ texts }) => /^\p{L}.{0,40}$/u.test(texts[at] ?? '')),
  );
  const patches = [keys, ...named.map((at) => [at])].flatMap(
    (finders) => foundBy(finders, header, old, rows, settings) ?? [],
  );
  const sizeOf = ({ add = [], remove = [] }: Patch): number => add.length + remove.length;
  return patches.toSorted((a, b) => sizeOf(a) - sizeOf(b))[0] ?? whole;
}

/** Nothing, if these columns cannot tell the rows apart, or a house rule could not give them this order. */
function foundBy(
  finders: number[],
  header: Row,
  old: Row[],
  rows: Row[],
  { keys, firstMatch, notation }: TableSettings,
): Patch | undefined {
  const textsOf = ({ texts }: Row): string[] => finders.map((at) => texts[at] ?? '');
  const [before, after] = [old, rows].map(
    (some) => new Map(some.map((row) => [spelling(textsOf(row), notation), row])),
  );
  const isNameable = (row: Row): boolean =>
    textsOf(row).every((text) => text !== '' && (finders.length === 1 || !/,\s/.test(text)));
  if (before?.size !== old.length || after?.size !== rows.length || ![...old, ...rows].every(isNameable)) {
    return undefined;
  }
  const [kept, keptAfter] = [
    [...before.keys()].filter((name) => after.has(name)),
    [...after.keys()].filter((name) => before.has(name)),
  ];
  const pairs = [...after].map(([name, row]) => ({ row, was: before.get(name) }));
  if (String(kept) !== String(keptAfter) || (firstMatch && pairs.length > 0 && !pairs.at(-1)?.was)) return undefined;
  // The cell that finds a row is never changed.
  if (pairs.some(({ row, was }) => was && String(textsOf(row)) !== String(textsOf(was)))) return undefined;

  const differs = ({ row, was }: (typeof pairs)[number], at: number): boolean =>
    !was || (row.cells[at] ?? '') !== (was.cells[at] ?? '');
  const newColumns = [...header.cells.keys()].slice(old[0]?.cells.length ?? header.cells.length);
  const columns = [...header.cells.keys()].filter(
    (at) => finders.includes(at) || newColumns.includes(at) || pairs.some((pair) => differs(pair, at)),
  );
  // A new row goes above the next row of the base that is listed.
  const listed = pairs.filter(
    (pair, position) => columns.some((at) => differs(pair, at)) || (position > 0 && !pairs[position - 1]?.was),
  );
  const cellOf = (pair: (typeof pairs)[number], at: number): string => {
    const cell = pair.row.cells[at] ?? '';
    if (finders.includes(at) || !pair.was) return cell;
    return differs(pair, at) ? cell || '–' : '';
  };
  const nameOf = (row: Row): string => textsOf(row).join(', ');
  const add = [
    ...newColumns.map((at) => header.texts[at] ?? ''),
    ...pairs.flatMap(({ row, was }) => (was ? [] : nameOf(row))),
  ];
  const remove = [...before].flatMap(([name, row]) => (after.has(name) ? [] : nameOf(row)));
  const by = finders === keys ? undefined : nameOf(header);
  const grid = [
    columns.map((at) => header.cells[at] ?? ''),
    ...listed.map((pair) => columns.map((at) => cellOf(pair, at))),
  ];
  return {
    change: 'rows',
    by,
    add: add.length > 0 ? add : undefined,
    remove: remove.length > 0 ? remove : undefined,
    grid: listed.length > 0 || add.length > 0 || by !== undefined ? grid : undefined,
  };
}
