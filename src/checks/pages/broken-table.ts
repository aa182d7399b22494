import { note, warning, type Finding } from '../../diagnostics/finding.ts';
import type { Fix } from '../../diagnostics/fix.ts';
import { counted } from '../../diagnostics/wording.ts';
import type { MarkdownTable, UnreadTable } from '../../parse/page.ts';
import { onEachPage } from '../check.ts';

/** What looks like a table and is not read as one, here or by other tools. */
export const brokenTables = onEachPage(({ page }) => [
  ...page.unreadTables.map(findingFor),
  ...page.tables.flatMap(readOnlyHere),
]);

function readOnlyHere({ place, node }: MarkdownTable): Finding[] {
  if (!node.data?.widths) return [];
  const [headerWidth, ruleWidth] = node.data.widths;
  const { cause, hint } = explanation({ kind: 'uneven', place, headerWidth, ruleWidth });
  return [
    warning('broken-table', `GitHub and Obsidian show this table as text: ${cause}.`, place, {
      hint,
      table: place.line,
    }),
  ];
}

function findingFor(table: UnreadTable): Finding {
  const { cause, hint } = explanation(table);
  const blankLine: Fix = {
    kind: 'insert',
    text: '\n',
    title: 'Put a blank line above it',
    place: { ...table.place, column: 1 },
  };
  const details = { hint, fixes: table.kind === 'swallowed' ? [blankLine] : [], table: table.place.line };
  // These two are still shown as their author meant them.
  if (table.kind === 'html' || table.kind === 'list') return note('table-not-checked', cause, table.place, details);
  return warning('broken-table', `This is shown as text, not as a table: ${cause}.`, table.place, details);
}

function explanation(table: UnreadTable): { cause: string; hint: string } {
  switch (table.kind) {
    case 'html':
      return {
        cause: 'This HTML table was not checked: it holds headings, other tables or stray text, or is never closed.',
        hint: 'To have it checked and rolled on, keep to rows of cells with text in them, and end it with </table>.',
      };
    case 'list':
      return {
        cause: 'This list to roll on was not checked: one of its entries holds a table, a quote, a heading or code.',
        hint: 'To have it checked and rolled on, move that below the list.',
      };
    case 'grid':
      return {
        cause: 'it is a grid table, but the pipes of some line do not match its borders',
        hint: 'Put each | under a +, and start and end every line with one.',
      };
    case 'simple':
      return {
        cause: "it is one of Pandoc's simple tables, but some words stand across two columns",
        hint: 'Start each cell under the first dash of its column.',
      };
    case 'tabs':
      return {
        cause: 'it has tabs between its cells, as from a spreadsheet, but a row has more cells than the first',
        hint: 'Give every column a heading, with one tab between two cells.',
      };
    case 'foreign':
      return {
        cause: `it is written in ${table.syntax}, which is not read`,
        hint: 'Write it with | between the cells, and a line such as |---|---| under the first row.',
      };
    case 'uneven':
      return {
        cause: `its header has ${counted(table.headerWidth, 'cell')} and the line of dashes under it has ${table.ruleWidth}`,
        hint: 'Give both lines the same number of cells. Write a pipe inside a cell as \\|.',
      };
    case 'headless':
      return {
        cause: 'it has no header with a line such as |---|---| under it',
        hint: 'Add those lines. If these rows belong to the table above, remove what stands between them.',
      };
    case 'swallowed':
      return { cause: 'it is read as more of what stands above it', hint: 'Put a blank line above it.' };
  }
}
