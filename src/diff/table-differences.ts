import type { DeclaredTable } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Row, Table } from '../model/bundle.generated.ts';
import { fold } from '../model/names.ts';
import { actionOf, latest, pairUp, type Pair } from './pairs.ts';
import type { Difference } from './report.ts';

/** A difference, less the table that it is in. */
type Detail = Omit<Difference, 'name' | 'title'>;

interface Line {
  row: Row;
  /** As printed, by column. */
  texts: ReadonlyMap<string, string>;
}

function linesOf({ table, lines }: DeclaredTable): Line[] {
  return table.rows.map((row, at) => {
    const { cells } = known(lines.rows[at]);
    return { row, texts: new Map(table.columns.map(({ name }, position) => [name, cells[position]?.text ?? ''])) };
  });
}

/** What a key accepts, however it is spelt. */
function meaningOfKeys({ keys }: Row): string {
  return JSON.stringify(keys.map(({ any, names, ranges }) => [any, names?.map(fold), ranges]));
}

function settingsOf({ match, keys, columns, copies }: Table): Record<string, string> {
  return { match, copies: columns.find(({ name }) => name === copies)?.title ?? 'none', keys: keys.map(({ title, domain }) => (domain ? `${title}: ${domain.text}` : title)).join(', ') };
}

export function tableDifferences(before: DeclaredTable, after: DeclaredTable): Difference[] {
  const { name, title } = after.table;
  const lines = pairLines(before, after);
  return [
    ...columnDifferences(before.table, after.table),
    ...lines.flatMap((pair) => rowDifferences(pair, after.table)),
    ...settingDifferences(before.table, after.table, lines),
  ].map(({ kind, action, ...details }) => ({ kind, action, name, title, ...details }));
}

function isKey(column: string, { keys }: Table): boolean {
  return keys.some((key) => key.column === column);
}

/** By their keys. A row whose range has moved is known by the rest of its cells, or else by its name. */
function pairLines(before: DeclaredTable, after: DeclaredTable): Pair<Line>[] {
  const oldColumns = new Set(before.table.columns.map(({ name }) => name));
  const shared = after.table.columns.filter(({ name }) => oldColumns.has(name) && !isKey(name, after.table));
  const naming = shared.find(({ type }) => type.kind === 'text');
  const hasRange = ({ keys }: Row): boolean => keys.some(({ ranges }) => ranges);
  const byKeys = ({ row }: Line): string => meaningOfKeys(row);
  const byCells = ({ row, texts }: Line): string | undefined =>
    shared.length > 0 && hasRange(row) ? JSON.stringify(shared.map(({ name }) => texts.get(name))) : undefined;
  const byName = ({ row, texts }: Line): string | undefined =>
    naming && hasRange(row) ? texts.get(naming.name) : undefined;
  return pairUp(linesOf(before), linesOf(after), byKeys, byCells, byName);
}

function columnDifferences(before: Table, after: Table): Detail[] {
  return pairUp(before.columns, after.columns, ({ name }) => name)
    .filter((pair) => !pair.before || !pair.after)
    .map((pair) => ({ kind: 'column', action: actionOf(pair), part: latest(pair).name, label: latest(pair).title }));
}

function rowDifferences(pair: Pair<Line>, table: Table): Detail[] {
  const { before: old, after: line } = pair;
  if (!old || !line) {
    const whole = (one?: Line): string | undefined => one && [...one.texts.values()].join(' | ');
    return [
      { kind: 'row', action: actionOf(pair), row: latest(pair).row.label, before: whole(old), after: whole(line) },
    ];
  }
  return table.columns.flatMap(({ name: part, title: label }): Detail[] => {
    const [was, now] = [old.texts.get(part), line.texts.get(part)];
    const isSame = isKey(part, table)
      ? meaningOfKeys(old.row) === meaningOfKeys(line.row)
      : was !== undefined && old.row.cells[part] === line.row.cells[part];
    if (isSame || (was ?? '') === now) return [];
    return [{ kind: 'cell', action: 'changed', part, label, row: old.row.label, before: was, after: now }];
  });
}

function settingDifferences(before: Table, after: Table, lines: readonly Pair<Line>[]): Detail[] {
  const [old, current] = [settingsOf(before), settingsOf(after)];
  // Only where the first row that fits applies does the order of the rows decide anything.
  if (after.match === 'first') {
    const kept = new Set(lines.flatMap((pair) => (pair.before && pair.after ? pair.before.row : [])));
    const labels = (rows: Row[]): string => rows.map(({ label }) => label).join('; ');
    old.order = labels(before.rows.filter((row) => kept.has(row)));
    current.order = labels([...kept]);
  }
  return Object.entries(current)
    .filter(([part, now]) => now !== old[part])
    .map(([part, now]) => ({ kind: 'setting', action: 'changed', part, before: old[part], after: now }));
}
