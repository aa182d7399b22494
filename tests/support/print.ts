import type { Page } from 'playwright-core';
import { extractTextItems } from 'unpdf';

/** Where the start of a row or a caption was printed, in points from the lower left corner. */
export interface Printed {
  page: number;
  x: number;
  y: number;
}

/** Prints a page, and reads the PDF: the text of each sheet of paper, and where each table's rows came to stand. */
export async function print(page: Page, format: 'A4' | 'Letter') {
  // Each caption and row gets a tag that takes no room.
  const tables = await page.locator('.table-block').evaluateAll((blocks) =>
    blocks.map((block, table) => {
      const starts = [...block.querySelectorAll('figcaption, tbody tr > :first-child:not([hidden])')];
      for (const [row, start] of starts.entries()) {
        const style = 'display:inline-block;width:0;height:0;font:1px/0 sans-serif;white-space:nowrap';
        start.insertAdjacentHTML('afterbegin', `<span data-tag style="${style}">@${table}.${row}@</span>`);
      }
      return { title: block.querySelector('[role=group]')?.ariaLabel ?? '', rows: starts.length };
    }),
  );
  const pdf = await page.pdf({ format });
  await page.locator('[data-tag]').evaluateAll((tags) => tags.forEach((tag) => tag.remove()));

  const { items } = await extractTextItems(new Uint8Array(pdf));
  const tags = new Map<string, Printed>(
    items.flatMap((sheet, page) =>
      sheet.flatMap(({ str, x, y }) => (/@\d+\.\d+@/.exec(str) ?? []).map((tag) => [tag, { page, x, y }] as const)),
    ),
  );
  return {
    pdf,
    sheets: items.map((sheet) =>
      sheet
        .map(({ str }) => str)
        .join(' ')
        .replace(/\s+/g, ' '),
    ),
    tables: tables.map(({ title, rows }, table) => ({
      title,
      rows: Array.from({ length: rows }, (_, row) => tags.get(`@${table}.${row}@`)),
    })),
  };
}

/** Whether every row was printed, each under the last on one sheet. A row in the next column starts higher again. */
export function isWhole(rows: (Printed | undefined)[]): boolean {
  return rows.every((row, index) => {
    const above = rows[index - 1];
    return row && (!above || (row.page === above.page && row.y < above.y));
  });
}
