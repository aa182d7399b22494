import type { Paragraph, PhrasingContent } from 'mdast';

/** Keeps the lines of a paragraph apart: `always`, or else where each opens with a label in bold, as in a stat block. */
export function withLineBreaks(paragraph: Paragraph, always: boolean): Paragraph {
  const isLabelled = paragraph.children[0]?.type === 'strong';
  if (!always && !isLabelled) return paragraph;
  const broken = (nodes: PhrasingContent[]): PhrasingContent[] =>
    nodes.flatMap((node, at): PhrasingContent[] => {
      if (node.type !== 'text') {
        return ['children' in node && always ? { ...node, children: broken(node.children) } : node];
      }
      const [before, after] = [nodes[at - 1], nodes[at + 1]];
      const isBrokenAlready = before?.type === 'html' && /^<br/i.test(before.value) && node.value.startsWith('\n');
      const lines = node.value.slice(isBrokenAlready ? 1 : 0).split(always ? '\n' : /\n$/);
      if (!always && after?.type !== 'strong') return [node];
      return lines.flatMap((value, line) => [
        ...(line > 0 ? [{ type: 'break' } as const] : []),
        { type: 'text', value },
      ]);
    });
  return { ...paragraph, children: broken(paragraph.children) };
}
