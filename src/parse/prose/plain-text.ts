import type { Nodes } from 'mdast';

/** What a reader sees: no markup, tags or footnote references. */
export function plainText(nodes: readonly Nodes[]): string {
  return nodes.map(textOf).join('').replace(/\s+/g, ' ').trim();
}

export function textOf(node: Nodes): string {
  switch (node.type) {
    case 'text':
    case 'inlineCode':
    case 'code':
    case 'inlineMath':
      return node.value;
    case 'break':
      return ' ';
    case 'html':
      return /^<(?:br|\/?(?:p|li|div))\b/i.test(node.value) ? ' ' : '';
    case 'paragraph':
    case 'tableCell':
      return `${node.children.map(textOf).join('')} `;
    default:
      return 'children' in node ? node.children.map(textOf).join('') : '';
  }
}
