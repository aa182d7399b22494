import type { DeclaredTable } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Row, Table } from '../model/bundle.generated.ts';
import { fold } from '../model/names.ts';
import type { Cell } from '../parse/page.ts';
import type { Found } from './found.ts';
import { retargetedIn, type OnPage, type Retargeted } from './link-targets.ts';
import { actionOf, latest, pairUp, type Pair } from './pairs.ts';
import type { Difference } from './report.ts';

/** A difference, less the table that it is in. */
type Detail = Omit<Difference, 'name' | 'title'> & { cells?: Cell[] };

interface Line {
  row: Row;
  /** As printed, by column. */
  cells: ReadonlyMap<string, Cell | undefined>;
}

function linesOf({ table, lines }: DeclaredTable): Line[] {
  return table.rows.map((row, at) => {
    const { cells } = known(lines.rows[at]);
    return { row, cells: new Map(table.columns.map(({ name }, position) => [name, cells[position]])) };
  });
}

/** What a key accepts, however it is spelt. */
function meaningOfKeys({ keys }: Row): string {
  return JSON.stringify(keys.map(({ any, names, ranges }) => [any, names?.map(fold), ranges]));
}

function settingsOf({ match, keys, columns, copies }: Table): Record<string, string> {
  return {
    match,
    copies: columns.find(({ name }) => name === copies)?.title ?? 'none',
    keys: keys.map(({ title, domain }) => (domain ? `${title}: ${domain.text}` : title)).join(', '),
  };
}

export function tableDifferences(before: DeclaredTable & OnPage, after: DeclaredTable & OnPage): Found[] {
  const { name, title } = after.table;
  const lines = pairLines(before, after);
  const retargeted = retargetedIn(before, after);
  const at = { file: after.page.file, anchor: after.markdown.anchor };
  return [
    ...columnDifferences(before.table, after.table),
    ...lines.flatMap((pair) => rowDifferences(pair, after.table, retargeted)),
    ...settingDifferences(before.table, after.table, lines),
  ].map(({ kind, action, cells, ...details }) => ({ kind, action, name, title, ...details, at: { ...at, cells } }));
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
  const byCells = ({ row, cells }: Line): string | undefined =>
    shared.length > 0 && hasRange(row) ? JSON.stringify(shared.map(({ name }) => cells.get(name)?.text)) : undefined;
  const byName = ({ row, cells }: Line): string | undefined =>
    naming && hasRange(row) ? cells.get(naming.name)?.text : undefined;
  return pairUp(linesOf(before), linesOf(after), byKeys, byCells, byName);
}

function columnDifferences(before: Table, after: Table): Detail[] {
  return pairUp(before.columns, after.columns, ({ name }) => name)
    .filter((pair) => !pair.before || !pair.after)
    .map((pair) => ({ kind: 'column', action: actionOf(pair), part: latest(pair).name, label: latest(pair).title }));
}

function rowDifferences(pair: Pair<Line>, table: Table, retargeted: Retargeted): Detail[] {
  const { before: old, after: line } = pair;
  if (!old || !line) {
    const whole = (one?: Line): string | undefined =>
      one && [...one.cells.values()].map((cell) => cell?.text).join(' | ');
    const cells = [...(line?.cells.values() ?? [])].filter((cell) => cell !== undefined);
    return [
      {
        kind: 'row',
        action: actionOf(pair),
        row: latest(pair).row.label,
        before: whole(old),
        after: whole(line),
        cells,
      },
    ];
  }
  return table.columns.flatMap(({ name: part, title: label }): Detail[] => {
    const [oldCell, cell] = [old.cells.get(part), line.cells.get(part)];
    const [was, now] = [oldCell?.text, cell?.text ?? ''];
    const isSame = isKey(part, table)
      ? meaningOfKeys(old.row) === meaningOfKeys(line.row)
      : was !== undefined && old.row.cells[part] === line.row.cells[part];
    const texts = isSame || (was ?? '') === now ? retargeted(oldCell, cell) : { before: was, after: now };
    return texts
      ? [{ kind: 'cell', action: 'changed', part, label, row: old.row.label, ...texts, cells: cell && [cell] }]
      : [];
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
