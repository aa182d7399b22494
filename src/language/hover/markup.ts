// Markdown for a hover. All that an author wrote stays text in it.
import { shortened } from '../../diagnostics/wording.ts';

export function escaped(text: string): string {
  return shortened(text.replace(/\s+/g, ' '), 300).replace(/[\\`*_[\]<>|~&!$#@]|:(?=\/)|(?<=www)\./g, '\\$&');
}

export function code(text: string): string {
  const fence = '`'.repeat(Math.max(2, ...[...text.matchAll(/`+/g)].map(([run]) => run.length)) + 1);
  return `${fence}text\n${shortened(text, 1000)}\n${fence}`;
}

export function title(name: string, what: string): string {
  return `**${escaped(name)}** · ${escaped(what)}`;
}

const mostRows = 24;

export function grid(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => escaped(shortened(cell, 60))).join(' | ')} |`;
  const more = rows.length > mostRows ? [`\n…and ${rows.length - mostRows} more.`] : [];
  return [line(header), line(header.map(() => '---')), ...rows.slice(0, mostRows).map(line), ...more].join('\n');
}
