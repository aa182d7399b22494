// The blocks at the top of a page's tree, seen as sections.
import type { Definition, Heading, Nodes, RootContent } from 'mdast';
import { entriesOf } from '../compile/declared-names.ts';
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { tableKey } from '../model/names.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { walk } from '../parse/prose/markdown.ts';

export function anchorOf(node: Nodes): string {
  return node.data?.hProperties?.id ?? '';
}

/** Where the links and pictures under a node lead. `page` holds the addresses of those that go by a reference. */
export function targetsIn(node: Nodes | undefined, page?: Page): string {
  const targets: string[] = [];
  const addressOf = (reference: string): string =>
    page?.tree.children.find(
      (block): block is Definition => block.type === 'definition' && block.identifier === reference,
    )?.url ?? reference;
  if (node) {
    walk(node, (inner) => {
      if (inner.type === 'link' || inner.type === 'image') targets.push(inner.url);
      if (inner.type === 'linkReference' || inner.type === 'imageReference') targets.push(addressOf(inner.identifier));
    });
  }
  return targets.join(', ');
}

/** Where a heading's section starts and ends, subsections included. With no heading, that is the whole page. */
export function sectionAt(blocks: readonly RootContent[], heading?: Heading): [from: number, to: number] {
  if (!heading) return [0, blocks.length];
  const from = blocks.indexOf(heading);
  const to = blocks.findIndex((block, at) => at > from && block.type === 'heading' && block.depth <= heading.depth);
  return [from, to < 0 ? blocks.length : to];
}

/** A heading after those of the sections that hold it. */
export function headingsAbove(blocks: readonly RootContent[], heading?: Heading): Heading[] {
  if (!heading) return [];
  const above = blocks
    .slice(0, blocks.indexOf(heading))
    .findLast((block): block is Heading => block.type === 'heading' && block.depth < heading.depth);
  return [...headingsAbove(blocks, above), heading];
}

export function tablesDeclaredOn({ frontmatter, tables }: Page): Set<Nodes> {
  const names = new Set(entriesOf(frontmatter.tables).map(([key, { name }]) => tableKey(name?.text ?? key)));
  return new Set(tables.filter(({ title }) => names.has(tableKey(title))).map(({ node }) => node));
}

/** The declared tables on an overlay's own pages, those that only change an inherited table included. */
export function tablesOfHouseRules({ overlay, pages }: CompiledRuleset): MarkdownTable[] {
  return pages
    .filter((page) => overlay && !overlay.inherited.has(page))
    .flatMap((page) => {
      const declared = tablesDeclaredOn(page);
      return page.tables.filter(({ node }) => declared.has(node));
    });
}

/** Whether a table only says how to change another. It is no table to roll on or to print by itself. */
export function changesAnother({ frontmatter }: Page, { title }: MarkdownTable): boolean {
  return entriesOf(frontmatter.tables).some(
    ([key, { name, change }]) => change && tableKey(name?.text ?? key) === tableKey(title),
  );
}

/** Changing prose never changes a rule, so a declared table outlives its section; so does what other sections cite. */
export function staysBehind(block: RootContent, page: Page): boolean {
  if (block.type === 'definition' || block.type === 'footnoteDefinition') return true;
  return block.type === 'table' && tablesDeclaredOn(page).has(block);
}
