import { warning, type Finding } from '../../diagnostics/finding.ts';
import { counted } from '../../diagnostics/wording.ts';
import type { Page, UnreadTable } from '../../parse/page.ts';
import { onEachPage } from '../check.ts';

/** Lines of pipes that are shown as text, and so are neither checked nor rolled on. */
export const brokenTables = onEachPage(({ page }) => brokenOn(page));

function brokenOn(page: Page): Finding[] {
  return page.unreadTables.flatMap((table) => {
    if (table.kind === 'html') return [];
    const { cause, hint } = explanation(table);
    return warning('broken-table', `This is shown as text, not as a table: ${cause}.`, table.place, {
      hint,
      table: table.place.line,
    });
  });
}

function explanation(table: Exclude<UnreadTable, { kind: 'html' }>): { cause: string; hint: string } {
  switch (table.kind) {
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
