import type { Root } from 'mdast';
import { partSize, repeatCounter } from '../limits.ts';
import type { Cell, MarkdownTable } from '../page.ts';
import type { Source } from '../source.ts';
import { placeOf, walk } from './markdown.ts';
import { definitionsIn } from './references.ts';

/**
 * A reference link repeats its address. Any cell with a number in it may be a key, whose results and findings repeat
 * its row and its table's heading.
 */
export function checkRepeats(tree: Root, tables: readonly MarkdownTable[], source: Source): void {
  const count = repeatCounter();
  for (const { title, header, rows, place } of tables) {
    const heading = title.length + lengthOf(header);
    count(heading, place);
    for (const { cells, node } of rows) {
      const keys = cells.filter(({ text }) => /\p{N}/u.test(text)).length;
      // A short row is filled up with empty cells.
      count(partSize * Math.max(0, header.length - node.children.length), place);
      count(Math.max(1, keys) * (heading + lengthOf(cells)), place);
    }
  }
  if (!source.text.includes(']:')) return;
  const definitions = definitionsIn(tree);
  walk(tree, (node) => {
    if (node.type !== 'linkReference' && node.type !== 'imageReference') return;
    const { url = '', title } = definitions.get(node.identifier) ?? {};
    count(url.length + (title?.length ?? 0), placeOf(node, source));
  });
}

const lengthOf = (cells: readonly Cell[]): number => cells.reduce((sum, { text }) => sum + text.length, 0);
