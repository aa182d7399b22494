import { Document } from 'yaml';
import type { Kind } from '../compile/declarations.ts';
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { formulaName, labelOf } from '../model/names.ts';
import type { Cell, MarkdownTable } from '../parse/page.ts';
import { only, yamlOf } from './written.ts';

export interface Amendment {
  /** The value, table, rule or sheet, or all of them that have the name, as `ruleset` has them. */
  name: string;
  /** What the house rules call it, where another of their bases has the same name. */
  calledThere: (kind: Kind, name: string) => string;
  secret: boolean;
}

/** A page of house rules that restates something as it stands. It changes nothing until a cell or a formula is edited. */
export function amendmentPage(ruleset: CompiledRuleset, { name, calledThere, secret }: Amendment): string {
  const key = formulaName(name);
  const [value, rule] = [ruleset.declared.values.get(key), ruleset.declared.rules.get(key)];
  const sheet = ruleset.declared.sheets.get(key);
  const table = ruleset.declaredTables.find((declared) => declared.table.name === key);
  const title =
    ruleset.complete.rules.find(({ id }) => id === rule?.name)?.title ??
    table?.table.title ??
    sheet?.declaration.title?.text ??
    labelOf(key);
  const front: Record<string, unknown> = { title: `${title}, our way`, ...(secret && { publish: 'no' }) };
  const advice: string[] = [];
  let body = '';

  if (value) {
    front.values = { [calledThere('values', key)]: yamlOf(value.declaration) };
    advice.push('Edit the value above.');
  }
  if (table) {
    const { rows } = table.table;
    const called = calledThere('tables', key);
    // Rows that share their keys cannot be told apart, so such a table is replaced whole.
    const change = new Set(rows.map(({ label }) => label)).size === rows.length ? 'rows' : 'all';
    const caption = formulaName(table.table.title) === called ? table.table.title : called;
    front.tables = { [called]: { change } };
    body = `\nTable: ${escaped(caption)}\n\n${tableText(table.markdown)}\n`;
    advice.push(
      change === 'all'
        ? 'This table replaces the inherited one. Edit, add and delete rows as you like.'
        : 'Edit the cells that you want to change. Then delete the other rows and columns, so that they follow the base\nwhen it is updated. Name new rows under "add" and dropped ones under "remove", below "change: rows".',
    );
  }
  if (rule) {
    const parts = only(rule.declaration, ['sheets', 'inputs', 'steps', 'refuse', 'apply', 'then']);
    front.rules = { [calledThere('rules', rule.name)]: { change: 'steps', ...(yamlOf(parts) as object) } };
    advice.push(
      'Edit the inputs and steps that you want to change. Then delete the others, so that they follow the base when it\nis updated. Name new ones under "add" and dropped ones under "remove", below "change: steps".',
    );
  }
  if (sheet) {
    const parts = only(sheet.declaration, ['fields', 'steps']);
    front.sheets = { [calledThere('sheets', key)]: { change: 'fields', ...(yamlOf(parts) as object) } };
    advice.push(
      'Edit the fields and steps that you want to change. Then delete the others, so that they follow the base when it\nis updated. Name new ones under "add" and dropped ones under "remove", below "change: fields".',
    );
  }
  const yaml = new Document(front, { schema: 'failsafe' }).toString({ lineWidth: 110, flowCollectionPadding: false });
  return `---\n${yaml}---\n\n<!--\n${advice.join('\n')}\nBelow, tell your players why. This comment is not published.\n-->\n${body}`;
}

function escaped(text: string): string {
  return text.replace(/[\\`*[\]<|~&]|%(?=%)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');
}

function tableText({ header, rows }: MarkdownTable): string {
  const cellText = ({ text, calc }: Cell): string => (calc ? `\`${text.replaceAll('|', '\\|')}\`` : escaped(text));
  const lines = [header, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(cellText));
  const widths = header.map((_, at) => lines.reduce((most, cells) => Math.max(most, cells[at]?.length ?? 0), 3));
  const divider = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, divider)
    .map((cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`)
    .join('\n');
}
