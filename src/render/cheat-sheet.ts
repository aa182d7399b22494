import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { formerTables } from '../parse/former-names.ts';
import type { MarkdownTable } from '../parse/page.ts';
import { hrefOf } from './addresses.ts';
import { childElements, hasClass, transplanted } from './elements.ts';
import type { Entry } from './outline.ts';
import type { Listing } from './site.ts';

/** A table away from its page: a line of the index, and a block of the cheat sheet. */
export interface SheetTable {
  listing: Listing;
  html: string;
}

export function sheetTable(
  block: Element,
  table: MarkdownTable,
  entry: Entry,
  houseRules: readonly Entry[],
  base: string,
): SheetTable {
  const { title, anchor } = table;
  const pageHref = hrefOf(base, entry.address);
  const href = hrefOf(base, entry.address, anchor);
  const note = title === entry.title ? undefined : entry.title;
  const caption = h('figcaption', h('a', { href }, title, note ? [' ', h('span.label', note)] : []));
  const links = houseRules
    .flatMap((source) => [', ', h('a', { href: hrefOf(base, source.address) }, source.title)])
    .slice(1);
  const overruled = links.length > 0 ? h('p.overruled', h('span.label', 'House rule'), ' ', links) : undefined;
  const kept = childElements(block).filter((child) => hasClass(child, 'table-scroll') || hasClass(child, 'callout'));
  const copies = kept.map((child) => transplanted(child, pageHref));
  const formerly = entry.page ? formerTables(entry.page, table).map((old) => old.anchor) : [];
  return {
    listing: { title, href, note, formerly },
    html: toHtml(h('figure.table-block', caption, overruled, copies)),
  };
}
