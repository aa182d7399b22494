// Lists as they are given: arrays and objects, the same as JSON, or text such as "name: Ann, hp: 3; name: Bo, hp: 5".
import { fail } from '../../diagnostics/rule-error.ts';
import { counted, listed, shortened, suggest } from '../../diagnostics/wording.ts';
import { limits } from '../../dice/budget.ts';
import type { Input } from '../../model/bundle.generated.ts';
import { fold } from '../../model/names.ts';
import { refuse, type Recipient, type TypeOf } from './value-type.ts';

type Named = Pick<Input, 'name' | 'formerly'>;

/** Quotes count only at the start of a value, so that `6" gun` needs none. Inside them, "" is one. */
const quoted = /(?<=(?:^|[,;:=\n])\s{0,9})"(?:[^"]|"")*"/.source;
const row = new RegExp(`(?:${quoted}|[^;\\n])+`, 'g');
/** A comma between digits is first taken for part of a number. */
const part = new RegExp(`(?:^|,)((?:${quoted}|(?<=\\d),(?=\\d)|[^,])*)`, 'g');

export function quotedIfNeeded(text: string): string {
  return /^(?:$|none$|\[)|[,;:="\n]/i.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function unquoted(text: string): string {
  return /^".*"$/s.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

function partsOf(text: string): string[] {
  // With a space in front, a first part that is empty is still found.
  return [...` ${text}`.matchAll(part)].map(([, found = '']) => found.trim());
}

/** What was given for each item of a list. */
export function itemsGiven(given: unknown, recipient: Recipient<TypeOf<'list'>>): unknown[] {
  const items = typeof given === 'string' ? itemsInText(given.trim(), recipient) : given;
  if (!Array.isArray(items)) return refuse(recipient, 'a list', given, 'Give an array, with one item for each.');
  if (items.length > limits.items) {
    fail('too-much-work', `"${recipient.name}" has more than the limit of ${limits.items} items.`);
  }
  return items;
}

function itemsInText(text: string, recipient: Recipient<TypeOf<'list'>>): unknown {
  if (/^(none)?$/i.test(text)) return [];
  if (text.startsWith('[')) {
    try {
      return JSON.parse(text);
    } catch {
      return refuse(recipient, 'a list', text, 'Leave out the square brackets, or write all of it as JSON.');
    }
  }
  const rows = (text.match(row) ?? []).filter((one) => one.trim() !== '');
  if (recipient.type.of.kind === 'record') return rows;
  const items = rows.flatMap(partsOf);
  // "1,200, 300" shows how its writer parts the items, and "1,200" or "3,4" alone does not.
  if (items.length === 1 && /^[^"]*\d,\d/.test(text)) doubt(recipient.name, text);
  return items.map(unquoted);
}

function doubt(name: string, text: string): never {
  return fail('bad-input', `In "${name}", ${shortened(text, 60)} could be one value or several.`, {
    hint: 'Put a space after each comma that parts two values, or double quotes round one that holds a comma.',
  });
}

/** What was given for each field of one record, in the order of the fields. */
export function fieldsGiven(given: unknown, list: string, fields: readonly Named[]): unknown[] {
  const names = fields.map(({ name }) => name);
  if (typeof given !== 'string' && (typeof given !== 'object' || given === null || Array.isArray(given))) {
    return fail('bad-input', `Each item of "${list}" must be an object with ${listed(names)}.`);
  }
  const values = new Array<unknown>(fields.length).fill(undefined);
  for (const [label, value] of typeof given === 'string' ? labelled(given, list, names) : Object.entries(given)) {
    const at = fields.findIndex(({ name, formerly = [] }) => [name, ...formerly].map(fold).includes(fold(label)));
    if (at < 0) fail('unknown-input', `"${list}" has no field called "${label}".`, { hint: suggest(label, names) });
    if (values[at] !== undefined) fail('bad-input', `In "${list}", "${label}" is given twice.`);
    values[at] = value ?? undefined;
  }
  return values;
}

/** The parts of a row, each under its own label or else that of its place. A blank one is not given. */
function labelled(text: string, list: string, names: readonly string[]): [string, string][] {
  const parts = partsOf(text.trim());
  return parts.flatMap((one, at): [string, string][] => {
    const [, label, value = one] = /^(\p{L}[\p{L}\p{N}_ -]*)[:=]\s*(.*)$/su.exec(one) ?? [];
    if (value === '') return [];
    if (label === undefined && parts.length < names.length && /^[^"]*\d,\d/.test(one)) doubt(list, one);
    const name =
      label ??
      names[at] ??
      fail('bad-input', `A row of "${list}" has ${counted(parts.length, 'value')}, but takes ${listed(names)}.`, {
        hint: 'Put ";" between rows, and double quotes round a value that holds a comma.',
      });
    return [[name.trim(), unquoted(value)]];
  });
}
