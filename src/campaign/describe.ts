// Moves in words. They are told from the log alone, so they read the same after the rules have changed.
import type { FieldChange, Kept, Move, SheetChange } from '../model/campaign.generated.ts';
import { formatValue } from '../model/format.ts';
import { labelOf } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import { fromText } from '../model/rational.ts';
import { isSameKept } from './kept.ts';
import { paperKey } from './state.ts';

type Item = Extract<Kept, unknown[]>[number];
type Row = Extract<Item, object>;

const isRow = (item: Item | undefined): item is Row => typeof item === 'object' && item !== null;

/** "1,200 gp", "yes", "Ann, 3; Bo, 5". */
export function keptText(kept: Kept | Item, notation: Notation): string {
  if (Array.isArray(kept)) {
    return kept.map((item) => keptText(item, notation)).join(kept.some(isRow) ? '; ' : ', ') || 'none';
  }
  if (isRow(kept)) return keptText(Object.values(kept).flat(), notation);
  const [, number, unit] = /^(0|-?[1-9]\d{0,60}(?:\/[1-9]\d{0,60})?)(%| \p{L}+)?$/u.exec(String(kept)) ?? [];
  if (number === undefined) return typeof kept === 'number' ? String(kept) : formatValue(kept, undefined, notation);
  if (unit === '%') return `${formatValue(fromText(number), undefined, notation)}%`;
  return formatValue(fromText(number), unit?.trim(), notation);
}

/** What a move does, a line for each change that a player would notice: "Sea Wasp: Hull 300 → 264". */
export function changeLines({ changes }: Pick<Move, 'changes'>, notation: Notation): string[] {
  const removed = new Set(changes.filter(({ kind }) => kind === 'remove').map(paperKey));
  return changes.flatMap((change) => {
    if (change.kind !== 'set') return nameLine(change);
    if (removed.has(paperKey(change)) || isSameKept(change.before, change.after)) return [];
    return fieldLines(change, notation).map((line) => (change.name === undefined ? line : `${change.name}: ${line}`));
  });
}

function nameLine({ kind, sheet, name = '' }: SheetChange): string {
  const noun = labelOf(sheet).toLowerCase();
  return kind === 'start' ? `New ${noun}: ${name}` : `${labelOf(sheet)} removed: ${name}`;
}

function fieldLines({ label, before, after }: FieldChange, notation: Notation): string[] {
  const text = (kept: Kept | Item): string => keptText(kept, notation);
  if (before === null) return [`${label} ${text(after)}`];
  if (after === null) return [`${label} ${text(before)}, cleared`];
  if (!Array.isArray(before) || !Array.isArray(after) || ![...before, ...after].some(isRow)) {
    return [`${label} ${text(before)} → ${text(after)}`];
  }
  const [gone, come] = [without(before, after), without(after, before)];
  // A row goes by its first value, which is nearly always its name, and by its second too where rows share the first.
  const leading = (row: Item, count: number): string =>
    (isRow(row) ? Object.values(row) : [row]).slice(0, count).map(text).join(' ');
  const shared = new Set(
    [before, after].flatMap((rows) =>
      [...Map.groupBy(rows, (row) => leading(row, 1))].flatMap(([name, alike]) => (alike.length > 1 ? name : [])),
    ),
  );
  const nameOf = (row: Item): string => leading(row, shared.has(leading(row, 1)) ? 2 : 1);
  const lines = come.flatMap((row) => {
    const at = gone.findIndex((old) => nameOf(old) === nameOf(row));
    const [old] = at < 0 ? [] : gone.splice(at, 1);
    if (!isRow(old) || !isRow(row)) return `${label}: added ${text(row)}`;
    return Object.entries(row).flatMap(([part, value]) =>
      isSameKept(old[part], value)
        ? []
        : `${label}, ${nameOf(row)}: ${labelOf(part).toLowerCase()} ${text(old[part] ?? null)} → ${text(value)}`,
    );
  });
  return [...lines, ...gone.map((row) => `${label}: removed ${text(row)}`)];
}

/** The first list, with one item taken out for each of the second. */
function without(items: readonly Item[], others: readonly Item[]): Item[] {
  const left = Map.groupBy(others, (item) => JSON.stringify(item));
  return items.filter((item) => left.get(JSON.stringify(item))?.pop() === undefined);
}

/** "Sell plunder · Takings: 400 gp", "Undone: Sell plunder". */
export function moveTitle({ kind, title, result }: Move): string {
  if (kind === 'undo' || kind === 'redo') return `${kind === 'undo' ? 'Undone' : 'Redone'}: ${title}`;
  return result === undefined ? title : `${title} · ${result}`;
}
