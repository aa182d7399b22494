import type { Link, Nodes, RootContent } from 'mdast';
import type { Destination } from './links.ts';
import { walk } from './prose/markdown.ts';

/**
 * What `![[Note]]`, `![[Note#Heading]]` or `![[Note#^block]]` shows. A secret shows nothing, not even its name, and
 * neither does what is missing, which may be a secret that was not read.
 */
export function embeddedBlocks({ url }: Pick<Link, 'url'>, destination: Destination): RootContent[] {
  if (destination.kind !== 'page' || !destination.page.published || !destination.anchorFound) return [];
  const { page, anchor } = destination;
  const blockId = /#(\^[\w-]+)$/.exec(url.trim())?.[1];
  if (blockId === undefined && anchor === undefined) {
    const [first] = page.tree.children;
    return page.tree.children.slice(first?.type === 'heading' && first.depth === 1 ? 1 : 0);
  }

  let found: RootContent[] | undefined;
  walk(page.tree, (parent) => {
    const siblings: Nodes[] = 'children' in parent ? parent.children : [];
    const at = siblings.findIndex(({ data }) =>
      blockId ? data?.blockId === blockId : data?.hProperties?.id === anchor,
    );
    if (at >= 0) found ??= blocksFrom(siblings.slice(at) as RootContent[], parent);
  });
  return found ?? [];
}

function blocksFrom(nodes: RootContent[], parent: Nodes): RootContent[] {
  const [first] = nodes;
  if (first?.type === 'listItem') return first.children;
  if (first?.type === 'tableRow' && parent.type === 'table') {
    return [{ ...parent, children: [...parent.children.slice(0, 1), first] }];
  }
  if (first?.type !== 'heading') return nodes.slice(0, 1);
  const end = nodes.findIndex((node, at) => at > 0 && node.type === 'heading' && node.depth <= first.depth);
  return nodes.slice(0, end < 0 ? undefined : end);
}
