import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Table } from 'mdast';
import { childElements, elementsIn, textOf } from '../elements.ts';

/**
 * Joins the cells that were written as one, and puts back the upper rows of the header. A covered cell stays in its row,
 * hidden, so that a roll finds every cell where it expects it.
 */
export function drawSpans(table: Element, { children, data }: Table): void {
  if (data?.form === undefined) return;
  const rows = elementsIn(table, ({ tagName }) => tagName === 'tr').map(childElements);
  /** For each cell, the one that shows it. */
  const shown = rows.map((row) => [...row]);
  for (const [line, row] of shown.entries()) {
    for (const [column, cell] of row.entries()) {
      const joins = children[line]?.children[column]?.data?.joins;
      const host = joins === 'left' ? row[column - 1] : line > 1 ? shown[line - 1]?.[column] : undefined;
      if (joins === undefined || host === undefined) continue;
      // A house rule may have given one of the cells another text.
      if (textOf(cell) !== textOf(host) && (joins === 'above' || textOf(cell) !== '')) continue;
      const side = joins === 'left' ? 'colSpan' : 'rowSpan';
      if (joins === 'above' || rows[line]?.includes(host)) {
        host.properties[side] = Number(host.properties[side] ?? 1) + 1;
      }
      cell.properties.hidden = true;
      for (const copy of elementsIn(cell, ({ properties }) => 'id' in properties)) copy.properties.id = undefined;
      row[column] = host;
    }
  }
  const groups = (data.groups ?? []).map((row) =>
    h(
      'tr.groups',
      row.map(({ text, columns }) => h('th', { colSpan: columns > 1 ? columns : undefined }, text)),
    ),
  );
  childElements(table)
    .find(({ tagName }) => tagName === 'thead')
    ?.children.unshift(...groups);
}
