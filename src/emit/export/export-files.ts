import type { TableRow } from 'mdast';
import { changesAnother } from '../../compile/overlay/blocks.ts';
import type { Rulebook } from '../../compile/rulebook.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import { publishedPages, shownText } from '../published.ts';
import { rollTableFinder, rollTablesOf } from '../roll-tables/roll-tables.ts';
import { bbcode } from './bbcode.ts';
import { csv } from './csv.ts';
import type { ExportedTable, ExportFormat } from './format.ts';
import { foundry } from './foundry.ts';
import { html } from './html.ts';
import { markdown } from './markdown.ts';
import { mediawiki } from './mediawiki.ts';

export const formats: readonly ExportFormat[] = [foundry, csv, markdown, mediawiki, bbcode, html];

const longestName = 60;

/** Every published table, by its page's path and its anchor: "harbour/dues/table-search". */
export function exportedTables(
  rulebook: Rulebook,
  findings: readonly Finding[],
): [path: string, table: ExportedTable][] {
  const rollOf = rollTableFinder(rollTablesOf(rulebook, findings));
  return publishedPages(rulebook).flatMap(({ page, ruleset }) =>
    page.tables
      .filter((table) => !changesAnother(page, table))
      .map((table): [string, ExportedTable] => {
        const textsOf = (row?: TableRow): string[] =>
          table.header.map((_, column) => shownText(row?.children[column], ruleset?.calculated));
        const name = Array.from(table.anchor.replace(/[^\p{L}\p{M}\p{N}_-]/gu, '-'))
          .slice(0, longestName)
          .join('');
        return [
          `${page.file.replace(/\.[^./]*$/, '')}/${name}`,
          {
            title: table.title,
            header: textsOf(table.node.children[0]),
            rows: table.rows.map(({ node }) => textsOf(node)),
            roll: rollOf(page, table),
          },
        ];
      }),
  );
}

/** The files of one format, in a folder of its name. Those that would share a name are numbered. */
export function exportFiles(tables: ReturnType<typeof exportedTables>, format: ExportFormat): Map<string, string> {
  const files = new Map<string, string>();
  for (const [stem, table] of tables) {
    for (const text of format.write(table)) {
      const pathOf = (number: number): string =>
        `${format.name}/${stem}${number > 1 ? `.${number}` : ''}.${format.extension}`;
      let number = 1;
      while (files.has(pathOf(number))) number++;
      files.set(pathOf(number), text);
    }
  }
  return files;
}
