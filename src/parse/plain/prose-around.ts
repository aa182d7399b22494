import type { Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';

const isProse = (block: RootContent | undefined): block is RootContent =>
  block?.type === 'paragraph' || block?.type === 'list' || block?.type === 'blockquote';

/** How many blocks above a table may still speak of it. */
const reach = 4;

/** The prose above the table that starts on a line, and the block below it, unless that leads up to the next table. */
export function proseAround({ children }: Root): (line: number) => string {
  const positions = new Map(children.map((block, at) => [block.position?.start.line, at]));
  return (line) => {
    const at = positions.get(line) ?? NaN;
    const above = children.slice(Math.max(0, at - reach), at);
    const after = children[at + 2]?.type === 'table' ? undefined : children[at + 1];
    return [...above.slice(above.findLastIndex((block) => !isProse(block)) + 1), after]
      .filter(isProse)
      .map((block) => toString(block).slice(0, 1000))
      .join('. ');
  };
}
