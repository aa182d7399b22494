import type { Nodes, Root } from 'mdast';
import type { Place } from '../../diagnostics/finding.ts';
import type { Span } from '../../diagnostics/source-text.ts';
import { lineAround, placeAt, type Source } from '../source.ts';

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
