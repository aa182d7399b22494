import { entriesOf } from '../compile/declared-names.ts';
import { warning, type Finding } from '../diagnostics/finding.ts';
import type { Fix } from '../diagnostics/fix.ts';
import { formulaName } from '../model/names.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { tablesDeclaredOn } from './blocks.ts';
import type { Definition } from './book.ts';
import { needsTable } from './change-rows.ts';
import { columnAt } from './merge-rows.ts';
import { inheritedAs, type Inheritance } from './targets.ts';

/** Tables among house rules that look like an inherited one and are not declared, so that they change nothing. */
export function undeclaredCopies(pages: readonly Page[], inheritance: Inheritance): Finding[] {
  const originals = new Map(
    [...inheritance.book.tables.values()].flatMap((table) =>
      table.markdown ? [[likeness(table.markdown), table] as const] : [],
    ),
  );
  return pages
    .filter((page) => page.unreadable.size === 0)
    .flatMap((page) => {
      const declared = tablesDeclaredOn(page);
      const awaited = editedWithoutTable(page, inheritance);
      return page.tables
        .filter(({ node }) => !declared.has(node))
        .flatMap((table) => {
          const meant = awaited.find(({ definition }) => hasColumnsOf(definition, table));
          if (meant) {
            return changesNothing(table, meant.definition, `Put the line "Table: ${meant.name}" above it.`, {
              kind: 'insert',
              text: `Table: ${meant.name}\n\n`,
              title: `Name it "${meant.name}"`,
            });
          }
          const original = originals.get(likeness(table));
          if (!original) return [];
          const hint = `Write "tables: { ${original.name}: { change: rows } }" in this page's frontmatter. If it is another table, give it another name.`;
          return changesNothing(table, original, hint, {
            kind: 'set',
            path: ['tables', original.name],
            text: '{ change: rows }',
          });
        });
    });
}

function likeness({ title, header }: MarkdownTable): string {
  return `${formulaName(title)} ${formulaName(header[0]?.text ?? '')}`;
}

/** Where an edit can do without a table, one under the wrong heading would not be missed. */
function editedWithoutTable(page: Page, inheritance: Inheritance): { name: string; definition: Definition }[] {
  const titles = new Set(page.tables.map(({ title }) => formulaName(title)));
  return entriesOf(page.frontmatter.tables)
    .filter(
      ([name, declaration]) =>
        declaration.change?.text === 'rows' && !needsTable(declaration) && !titles.has(formulaName(name)),
    )
    .flatMap(([name]) => inheritedAs('tables', name, inheritance).map((definition) => ({ name, definition })));
}

function hasColumnsOf({ markdown }: Definition, { header }: MarkdownTable): boolean {
  return header.length > 1 && header.every(({ text }) => columnAt(markdown?.header ?? [], text) >= 0);
}

function changesNothing(
  table: MarkdownTable,
  { markdown = table, place }: Definition,
  hint: string,
  fix: Fix,
): Finding {
  return warning('bad-change', `This table does not change the inherited "${markdown.title}".`, table.place, {
    related: [{ place, label: 'The rules still use this one' }],
    hint,
    fixes: [fix],
  });
}
