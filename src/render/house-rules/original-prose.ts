import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RootContent } from 'mdast';
import { childElements, rankOf, replaceElements } from '../elements.ts';
import type { Entry } from '../outline.ts';
import { calloutOf } from '../prose/callouts.ts';
import type { Linker } from '../prose/links.ts';
import { safeTree } from '../prose/safe-tree.ts';
import { tableBlock } from '../prose/tables.ts';
import { originalOf } from './versions.ts';

/** What a house rule replaced, with the numbers that it had. Nothing in it rolls, or can be linked to. */
export function originalProse(blocks: RootContent[], entry: Entry, linker: Linker): ElementContent[] {
  const page = originalOf(entry);
  if (!page) return [];
  const definitions = page.tree.children.filter(({ type }) => type === 'definition');
  const tree = safeTree(
    { ...page, tree: { type: 'root', children: [...blocks, ...definitions] } },
    { calculated: entry.ruleset?.overlay?.original().calculated, breaksLines: linker.breaksLines(entry) },
  );
  replaceElements(tree, (element) => {
    element.properties.id = undefined;
    if (rankOf(element)) return h('p', h('strong', element.children));
    if (element.tagName === 'a') return linker.link(element, entry);
    if (element.tagName === 'img') return linker.image(element, entry);
    if (element.tagName === 'table') return tableBlock(element, { usedBy: [], faults: [] });
    return element.tagName === 'blockquote' ? calloutOf(element) : undefined;
  });
  return childElements(tree);
}
