import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Finding } from '../../diagnostics/finding.ts';
import type { MarkdownTable } from '../../parse/page.ts';
import { callout } from './callouts.ts';
import { childElements, elementsIn, textOf } from '../elements.ts';
import type { SiteLink } from '../site.ts';
import { drawSpans } from './table-spans.ts';

export interface TableNotes {
  /** Missing for an HTML table that could not be read. */
  markdown?: MarkdownTable;
  /** The calculators that read it. */
  usedBy: SiteLink[];
  faults: Finding[];
}

/** In characters: "10,000 gp" and "12 or less" stay on one line, and a sentence gets room. */
const shortCell = 11;
const longCell = 36;
/** About what a phone, or one column of a cheat sheet, holds once the cells have wrapped. */
const wideTable = 52;
const widestPinnedColumn = 24;

/** A table in a box that scrolls by itself, with its caption, its faults and the rules that use it. */
export function tableBlock(table: Element, { markdown, usedBy, faults }: TableNotes): Element {
  const links = usedBy.flatMap(({ title, href }, index) => [index > 0 ? '\u00a0· ' : '', h('a', { href }, title)]);
  return h(
    'figure.table-block',
    markdown?.captioned ? h('figcaption', markdown.title) : undefined,
    scrollBox(table, markdown),
    faults.map(({ message }) => callout({ kind: 'fault', title: 'in this table' }, [h('p', message)])),
    usedBy.length > 0 ? h('p.used-by', 'Used by ', links) : undefined,
  );
}

function scrollBox(table: Element, markdown: MarkdownTable | undefined): Element {
  if (markdown) drawSpans(table, markdown.node);
  dropBlankHeader(table);
  const widths: number[] = [];
  for (const row of elementsIn(table, ({ tagName }) => tagName === 'tr')) {
    for (const [column, cell] of childElements(row).entries()) {
      if (cell.tagName === 'th') dropDicePrefix(cell);
      const text = textOf(cell);
      fitCell(cell, text);
      if (!cell.properties.colSpan && !cell.properties.hidden) {
        widths[column] = Math.max(widths[column] ?? 0, text.length);
      }
    }
  }
  const wide = widths.reduce((sum, width) => sum + Math.min(width, shortCell) + 2, 0) > wideTable;
  const pinned = wide && (widths[0] ?? 0) <= widestPinnedColumn;
  const className = ['table-scroll', ...(wide ? ['wide'] : []), ...(pinned ? ['pinned'] : [])];
  // A box that scrolls has to take the focus, or no keyboard could scroll it.
  return h('div', { className, role: 'group', ariaLabel: markdown?.title ?? 'Table', tabIndex: 0 }, table);
}

function fitCell({ tagName, properties }: Element, text: string): void {
  if (tagName === 'th') properties.scope = 'col';
  else if (text.length > longCell) properties.className = ['long'];
  else if (text.length <= shortCell && /\d/.test(text)) properties.className = ['short'];
}

/** "dice: 1d20" is how Obsidian's Dice Roller is told the die. */
function dropDicePrefix({ children: [first] }: Element): void {
  if (first?.type === 'text') first.value = first.value.replace(/^dice: ?(?=\d*d[\d%])/, '');
}

/** Markdown insists on a header, so people leave it blank and set the real one in bold below. */
function dropBlankHeader(table: Element): void {
  const isBlankHeader = (part: Element): boolean =>
    part.tagName === 'thead' &&
    textOf(part) === '' &&
    elementsIn(part, ({ tagName }) => tagName === 'img').length === 0;
  table.children = childElements(table).filter((part) => !isBlankHeader(part));
}
