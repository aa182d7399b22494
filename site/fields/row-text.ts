/* A list's rows as text, so that a list is given, linked to and refused like any other input. */
import { RuleError } from '../../src/diagnostics/rule-error.ts';
import type { Field } from '../../src/evaluate/field.ts';
import { holdsRecords } from '../../src/evaluate/input-source.ts';
import { writeValue } from '../../src/evaluate/types/all.ts';
import { fieldsGiven, itemsGiven, quotedIfNeeded } from '../../src/evaluate/types/list-text.ts';
import type { Input } from '../../src/model/bundle.generated.ts';
import type { Notation } from '../../src/model/quantity.ts';
import { choicesOf } from '../../src/model/stored.ts';

/** The text of each cell. One that is missing takes its default. */
export type Row = (string | undefined)[];

/** Each cell's value or, where it was refused, what was typed. */
export function rowsOf({ input, rows = [] }: Field, text: string, notation: Notation): Row[] {
  const given = rows.flat().some(({ value }) => value === undefined) ? cellsIn(text, input) : [];
  return rows.map((row, at) =>
    row.map(({ value, input: { type } }, column) => {
      const typed = given[at]?.[column];
      if (value !== undefined) return writeValue(value, type, notation);
      return typeof typed === 'string' || typed === undefined ? typed : JSON.stringify(typed);
    }),
  );
}

function cellsIn(text: string, input: Input): unknown[][] {
  const { name, type, each = [] } = input;
  try {
    const items = type.kind === 'list' ? itemsGiven(text, { name, type }) : [];
    return items.map((item) => (holdsRecords(input) ? fieldsGiven(item, name, each) : [item]));
  } catch (caught) {
    if (caught instanceof RuleError) return [];
    throw caught;
  }
}

export function textOfRows(rows: readonly Row[], input: Input): string {
  const { each = [] } = input;
  if (!holdsRecords(input)) return rows.map(([cell = '']) => quotedIfNeeded(cell)).join(', ');
  const cellText = (cell?: string): string => (cell === undefined ? '' : quotedIfNeeded(cell));
  return rows.map((row) => each.map(({ name }, column) => `${name}: ${cellText(row[column])}`).join(', ')).join('; ');
}

/** A record starts from its defaults. A plain item has none, so it starts as the one before it. */
export function newRow(rows: readonly Row[], input: Input): Row {
  const [item] = input.each ?? [];
  return holdsRecords(input) || !item ? [] : (rows.at(-1) ?? [choicesOf(item.type)?.[0]]);
}
