import type { Nodes, Parents, Root } from 'mdast';
import { spanOf, walk } from './markdown.ts';
import { plainText } from './plain-text.ts';

/** An id that another tool's syntax gave to a part of the page: `^block-id` or `{#id}`. */
export interface WrittenId {
  id: string;
  offset: number;
}

const attributes = /\{:[^{}\n]*\}|\{#[\p{L}\p{N}_-]+\}/gu;
const blockId = /(?<=^|\s)\^[A-Za-z\d-]+$/;

/** Takes out kramdown's attribute lists and Obsidian's block ids, and whatever held nothing else. */
export function removeLeftovers(tree: Root, sourceText: string): WrittenId[] {
  const ids: WrittenId[] = [];
  if (!/\{[:#]|\^/.test(sourceText)) return ids;
  const emptied = new Set<Nodes>();
  const named = new Map<Nodes, string>();
  walk(tree, (node) => {
    // kramdown replaces this list with a table of contents.
    if (node.type === 'list' && node.children.length === 1 && plainText([node]).endsWith('{:toc}')) emptied.add(node);
    if (!('children' in node)) return;
    for (const child of node.children) {
      if (child.type !== 'text') continue;
      const note = (written: string): string => {
        const id = /^\^.+|(?<=#)[^\s}]+/.exec(written)?.[0];
        if (id !== undefined) ids.push({ id, offset: spanOf(child)[0] });
        if (id?.startsWith('^')) named.set(node, id);
        return '';
      };
      let value = child.value.replace(attributes, note);
      const isLast = child === node.children.at(-1);
      // "2 ^3" is a power, and a lone "^1" in a cell a footnote mark.
      if (isLast && !/\^\d{1,3}$/.test(value)) value = value.replace(blockId, note);
      if (value === child.value) continue;
      value = value.replace(/\n(?=\n)/g, '');
      if (child === node.children[0]) value = value.trimStart();
      child.value = isLast ? value.trimEnd() : value;
      if (child.value === '') emptied.add(child);
    }
  });
  if (named.size > 0) nameBlocks(tree, named, emptied);
  if (emptied.size > 0) prune(tree, emptied);
  return ids;
}

/** An id names the list item or the outermost block that it ends. One that stands by itself names the block above. */
function nameBlocks(tree: Root, named: ReadonlyMap<Nodes, string>, emptied: ReadonlySet<Nodes>): void {
  const name = (node: Nodes, block: Nodes): void => {
    const blockId = named.get(node);
    if (blockId !== undefined) block.data = { ...block.data, blockId };
    if ('children' in node) for (const child of node.children) name(child, child.type === 'listItem' ? child : block);
  };
  for (const [at, block] of tree.children.entries()) {
    const standsAlone = block.type === 'paragraph' && block.children.every((child) => emptied.has(child));
    name(block, (standsAlone ? tree.children[at - 1] : undefined) ?? block);
  }
}

function prune(parent: Parents, emptied: Set<Nodes>): void {
  const children: Nodes[] = parent.children;
  for (const child of children) if ('children' in child) prune(child, emptied);
  if (!children.some((child) => emptied.has(child))) return;
  if (parent.type === 'tableRow') {
    if (parent.children.length === 1) emptied.add(parent);
    return;
  }
  const kept = children.filter((child, index) => !emptied.has(child) || (parent.type === 'table' && index === 0));
  Object.assign(parent, { children: kept });
  if (kept.length === 0 && (parent.type === 'paragraph' || parent.type === 'tableCell')) emptied.add(parent);
}
