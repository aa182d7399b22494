import { highest, lowest } from '../../model/whole-numbers.ts';
import { readLabel, topFace } from './die-label.ts';
import { isNumbers } from './keys.ts';
import type { Slot, Strip } from './strip.ts';

/**
 * Reads a strip as a table with smaller ones under some of its rows: keys that start over below a row that names a
 * die, or below a bold one. The main table comes first. Nothing, if there are none.
 */
export function withSubRolls(strip: Strip): Strip[] | undefined {
  const main: Slot[] = [];
  const subs: Strip[] = [];
  let open: { sub: Strip; parent: Slot } | undefined;
  for (const slot of strip.slots) {
    const parent = main.at(-1);
    if (open && !belongsUnder(slot, open.sub, open.parent)) open = undefined;
    if (!open && parent && parent !== subs.at(-1)?.under && startsOver(slot, parent)) {
      const { die } = readLabel(parent.results.map(({ cell }) => cell.text).join('. '));
      if (die || (isBold(parent) && !isBold(slot))) {
        open = {
          parent,
          sub: { name: nameOf(parent), label: { die, isRoll: true, isBare: true }, slots: [], rows: [], under: parent },
        };
        subs.push(open.sub);
      }
    }
    (open?.sub.slots ?? main).push(slot);
    if (slot.row) open?.sub.rows.push(slot.row);
  }
  if (subs.length === 0 || subs.some(({ slots }) => slots.length < 2)) return undefined;
  const taken = new Set(subs.flatMap(({ rows }) => rows));
  return [{ ...strip, slots: main, rows: strip.rows.filter((row) => !taken.has(row)) }, ...subs];
}

/**
 * The same for small tables that nothing announces, at any depth. Each must run without a break from 1 to the top of
 * the main table's die, which no slip brings about.
 */
export function withWholeSubRolls(strip: Strip): Strip[] | undefined {
  const top = topFace(strip.label);
  const whole = { ...strip, slots: [], rows: [] };
  const tables: Strip[] = [whole];
  const open: Strip[] = [whole];
  const reached = (): number => highOfKey(open.at(-1)?.slots.at(-1)) || 0;
  for (const slot of strip.slots) {
    const under = open.at(-1)?.slots.at(-1);
    if (under && lowOfKey(slot) === 1) {
      const sub = { name: nameOf(under), label: strip.label, slots: [], rows: [], under };
      tables.push(sub);
      open.push(sub);
    }
    while (open.length > 1 && reached() === top) open.pop();
    if (lowOfKey(slot) !== reached() + 1) return undefined;
    open.at(-1)?.slots.push(slot);
    if (slot.row) open.at(-1)?.rows.push(slot.row);
  }
  // A run under the last row alone may as well be a second table.
  const isNested = tables.some(({ under }) => under && highOfKey(under) !== top);
  const areWhole = tables.every(({ slots }) => slots.length > 1 && highOfKey(slots.at(-1)) === top);
  return isNested && areWhole ? tables : undefined;
}

const nameOf = ({ results }: Slot): string => results.map(({ cell }) => cell.text).find(Boolean) ?? '';
const lowOfKey = ({ key }: Slot): number => (isNumbers(key) ? lowest(key.intervals) : NaN);
const highOfKey = (slot?: Slot): number => (isNumbers(slot?.key) ? highest(slot.key.intervals) : NaN);

const startsOver = (slot: Slot, parent: Slot): boolean => lowOfKey(slot) <= Math.min(3, highOfKey(parent));

function belongsUnder(slot: Slot, { slots, label }: Strip, parent: Slot): boolean {
  if (isBold(parent) && !slots.some(isBold)) return !isBold(slot);
  const reached = highOfKey(slots.at(-1));
  if (reached >= (topFace(label) ?? Infinity)) return false;
  return lowOfKey(slot) === reached + 1 || lowOfKey(slot) !== highOfKey(parent) + 1;
}

function isBold({ key, row }: Slot): boolean {
  return row?.node.children[row.cells.indexOf(key.cell)]?.children[0]?.type === 'strong';
}
