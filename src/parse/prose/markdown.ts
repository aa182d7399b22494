import type { Nodes, Root } from 'mdast';
import type { Place } from '../../diagnostics/finding.ts';
import type { Span } from '../../diagnostics/source-text.ts';
import { limits, refuse } from '../limits.ts';
import { lineAround, placeAt, type Source } from '../source.ts';
import { treeOf } from './dialect.ts';
import { checkProseLimits } from './prose-limits.ts';

/** Every node of the tree has a position, as offsets into `source.text`. */
export function parseMarkdown(source: Source): Root {
  checkProseLimits(source);
  try {
    return settled(treeOf(source.text), undefined, 0, source);
  } catch (caught) {
    // How deep emphasis nests cannot be told beforehand, and remark may run out of stack on it.
    if (caught instanceof RangeError) refuse('nesting', placeAt(source, 0));
    throw caught;
  }
}

/**
 * A copy with every position filled in: remark-gfm leaves it off some of the bare addresses that it links. A rulebook's
 * trees are all held at once, and the copy is the smaller for having none of the room that remark leaves to grow in.
 */
function settled<Node extends Nodes>(node: Node, around: Node['position'], depth: number, source: Source): Node {
  const position = node.position ?? around;
  if (!('children' in node)) return { ...node, position };
  // A level of a list is two nodes, and the deepest still holds a table with emphasis in it.
  if (depth > 3 * limits.nesting.most) refuse('nesting', placeOf({ ...node, position }, source));
  return { ...node, position, children: node.children.map((child) => settled(child, position, depth + 1, source)) };
}

/** Visits a node and all below it, in reading order. It is several times faster than unist-util-visit. */
export function walk(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node);
  if ('children' in node) for (const child of node.children) walk(child, visit);
}

export function spanOf({ position }: Nodes): Span {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** Underlines the node, or its first line. */
export function placeOf(node: Nodes, source: Source): Place {
  const [from, to] = spanOf(node);
  const isOneLine = node.position?.start.line === node.position?.end.line;
  return placeAt(source, from, (isOneLine ? to : Math.min(to, lineAround(source.text, from)[1])) - from);
}

/** The last step: turns positions in what was left of the file into positions in the file. Plain text needs none. */
export function restorePositions(tree: Root, { pointAt }: Source): void {
  walk(tree, (node) => {
    const [from, to] = spanOf(node);
    if (node.type === 'text') node.position = undefined;
    else {
      const last = pointAt(Math.max(from, to - 1));
      const end = to > from ? { line: last.line, column: last.column + 1, offset: last.offset + 1 } : last;
      node.position = { start: pointAt(from), end };
    }
  });
}
