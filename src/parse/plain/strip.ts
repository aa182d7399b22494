import type { Cell, MarkdownRow } from '../page.ts';
import type { Label } from './die-label.ts';
import { isNumbers, type Key, type NumberKey } from './keys.ts';
import type { Pattern } from './pattern.ts';
import type { Die, Result } from './plain-table.ts';

/** A line of keys, down a table or across it, before anything is known of its die. */
export interface Strip {
  /** What tells it from the table's other strips. */
  name?: string;
  labelCell?: Cell;
  label: Label;
  slots: Slot[];
  rows: MarkdownRow[];
  /** Of all the keys of the strips that must share its die. */
  peers?: Pattern;
  /** For a column that is not the first: what the first one holds. */
  besides?: 'names' | 'numbers';
  under?: Slot;
  isAcross?: boolean;
}

export interface Slot {
  key: Key;
  row?: MarkdownRow;
  results: Result[];
}

export const numberKeys = (slots: readonly Slot[]): NumberKey[] => slots.map(({ key }) => key).filter(isNumbers);

/** "2d20" over two columns is one d20 for each. */
export function hasColumnForEachDie({ slots }: Pick<Strip, 'slots'>, { formula }: Die): boolean {
  return slots.some(({ results }) => results.length === parseInt(formula));
}
