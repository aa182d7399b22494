import type { TableRow } from 'mdast';
import type { Rulebook } from '../../compile/rulebook.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { changesAnother } from '../../overlay/blocks.ts';
import type { MarkdownTable, Page } from '../../parse/page.ts';
import { embedsOn, publishedPages, shownLines } from '../published.ts';
import { rollTableFinder, rollTablesOf } from '../roll-tables/roll-tables.ts';
import type { ExportedTable, ExportFormat } from './format.ts';
import * as listed from './formats.ts';

export const formats: ReadonlyMap<string, ExportFormat> = new Map(Object.entries(listed));

/** A table, after its page's path and its anchor: "harbour/dues/table-search". */
export type NamedTable = [stem: string, table: ExportedTable];

const longestName = 60;

/** Every published table. */
export function exportedTables(rulebook: Rulebook, findings: readonly Finding[]): NamedTable[] {
  const rollOf = rollTableFinder(rollTablesOf(rulebook, findings));
  return publishedPages(rulebook).flatMap(({ page, ruleset }) =>
    page.tables
      .filter((table) => !changesAnother(page, table))
      .map((table): NamedTable => {
        const textsOf = (row?: TableRow): string[] =>
          table.header.map((_, column) =>
            shownLines(row?.children[column], ruleset?.calculated, embedsOn(page, rulebook)).join('\n'),
          );
        const header = textsOf(table.node.children[0]);
        const rows = table.rows.map(({ node }) => textsOf(node));
        return [stemOf(page, table), { title: table.title, header, rows, roll: rollOf(page, table) }];
      }),
  );
}

function stemOf({ file }: Page, { anchor }: MarkdownTable): string {
  const letters = Array.from(anchor.replace(/[^\p{L}\p{M}\p{N}_-]/gu, '-'));
  return `${file.replace(/\.[^./]*$/, '')}/${letters.slice(0, longestName).join('')}`;
}

/** The files of one format, in a folder of its name. Those that would share a name are numbered. */
export function exportFiles(tables: readonly NamedTable[], formatName: string): Map<string, string> {
  const { extension, write } = known(formats.get(formatName));
  const files = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const [stem, table] of tables) {
    for (const text of write(table)) {
      const number = (counts.get(stem) ?? 0) + 1;
      counts.set(stem, number);
      files.set(`${formatName}/${stem}${number > 1 ? `.${number}` : ''}.${extension}`, text);
    }
  }
  return files;
}
