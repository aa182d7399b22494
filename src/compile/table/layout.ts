import { advise, didYouMean } from '../../diagnostics/advice.ts';
import type { Advice, Place } from '../../diagnostics/finding.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import { listed, nearest } from '../../diagnostics/wording.ts';
import { formulaName, tableKey } from '../../model/names.ts';
import type { TableDeclaration } from '../../parse/frontmatter.generated.ts';
import { isScalar, itemsOf, type Located } from '../../parse/located.ts';
import type { Cell, MarkdownTable, Page } from '../../parse/page.ts';
import { joined, spreadsOf } from '../../parse/plain/spread.ts';
import { hasPipes } from '../../parse/prose/outline.ts';
import { attemptEach } from '../attempt.ts';
import type { Declared } from '../declarations.ts';
import { checkName, entriesOf, placeOf, placeOfText } from '../declared-names.ts';
import { wholeCell } from './columns.ts';

/** The table on its page that a declaration is about, without its blank rows. */
export function findMarkdown({ name, place, page, declaration }: Declared<Located<TableDeclaration>>): MarkdownTable {
  const title = declaration.name?.text ?? name;
  const named = spreadsOf(page).flatMap((spread) =>
    tableKey(spread[0].title) === tableKey(title) ? joined(spread) : [],
  );
  const piped = preferring(named, ({ node }) => hasPipes(node));
  const [found, another] = preferring(piped, ({ captioned }) => captioned);
  if (!found) {
    fail('unknown-table', `This page has no table called "${title}".`, {
      place: declaration.name ? placeOfText(declaration.name) : place,
      ...whereIsTable(title, page),
      options: {
        word: title,
        names: page.tables.map((table) => (declaration.name ? table.title : formulaName(table.title))),
      },
    });
  }
  if (another) {
    fail('defined-twice', `Two tables on this page are called "${found.title}".`, {
      place: another.place,
      related: [{ place: found.place, label: 'The other one' }],
      hint: 'Name each with a line "Table: …" above it.',
    });
  }
  const rows = found.rows.filter((row) => row.cells.some((cell) => cell.text !== ''));
  return rows.length === found.rows.length ? found : { ...found, rows };
}

function preferring(tables: MarkdownTable[], test: (table: MarkdownTable) => boolean): MarkdownTable[] {
  return tables.some(test) ? tables.filter(test) : tables;
}

function whereIsTable(title: string, { tables, unreadTables }: Page): Advice {
  const titles = [...new Set(tables.map((table) => formulaName(table.title)))];
  const likely = nearest(title, titles);
  if (likely !== undefined) return didYouMean(title, likely);
  const [unread] = unreadTables;
  if (unread) return { hint: `The one at line ${unread.place.line} cannot be read as it stands. Mend that first.` };
  const found = titles.length > 0 ? `It has ${listed(titles)}. ` : 'A table is declared on the page where it stands. ';
  return { hint: `${found}Put the line "Table: ${title}" above the table, or give its heading under "name".` };
}

export interface ColumnSource {
  name: string;
  title: string;
  cells: Cell[];
}

export function columnsOf(markdown: MarkdownTable, declaration: Located<TableDeclaration>): ColumnSource[] {
  const columns = markdown.header.map(({ text }, position) => ({
    name: formulaName(text) || `column_${position + 1}`,
    title: text,
    cells: markdown.rows.flatMap((row) => row.cells[position] ?? []),
  }));
  attemptEach(entriesOf(declaration.columns), ([name, heading]) => {
    checkName(name, placeOf(heading));
    columnCalled(heading.text, placeOfText(heading), columns, markdown).name = name;
  });
  attemptEach(markdown.header, (heading, position) => {
    if (!columns.slice(0, position).some(({ name }) => name === columns[position]?.name)) return;
    fail('defined-twice', `"${markdown.title}" has two columns called "${heading.text}".`, {
      place: wholeCell(heading),
      hint: 'Give each its own heading. A declared table cannot be folded side by side.',
    });
  });
  return columns;
}

/** A column can be called by its heading or by its name in formulas. */
export function columnCalled(
  called: string,
  place: Place,
  columns: readonly ColumnSource[],
  { title }: MarkdownTable,
): ColumnSource {
  return (
    columns.find((column) => column.title === called) ??
    columns.find((column) => [column.name, formulaName(column.title)].includes(formulaName(called))) ??
    fail('unknown-column', `"${title}" has no column called "${called}".`, {
      place,
      ...advise(
        called,
        columns.map((column) => column.title),
      ),
    })
  );
}

/** The key columns as they are declared: a list of headings, or a map from each to its domain. */
export function keysOf({
  keys,
}: Located<TableDeclaration>): { called: string; place: Place; domain?: Located<string | string[]> }[] {
  if (keys === undefined || Array.isArray(keys) || isScalar(keys)) {
    return itemsOf(keys).map((key) => ({ called: key.text, place: placeOfText(key) }));
  }
  return entriesOf(keys).map(([called, domain]) => ({ called, place: placeOf(domain), domain }));
}
