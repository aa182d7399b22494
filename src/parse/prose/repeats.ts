import type { Root } from 'mdast';
import type { Place } from '../../diagnostics/finding.ts';
import { limits, refuse } from '../limits.ts';
import type { Cell, MarkdownTable } from '../page.ts';
import type { Source } from '../source.ts';
import { placeOf, walk } from './markdown.ts';
import { definitionsIn } from './references.ts';

/**
 * Some text is written once and used many times, so a small file could fill the memory. A reference link repeats its
 * address. Any cell with a number in it may be a key, whose results and findings repeat its row and its table's heading.
 */
export function checkRepeats(tree: Root, tables: readonly MarkdownTable[], source: Source): void {
  let repeated = 0;
  const count = (characters: number, place: Place): void => {
    repeated += characters;
    if (repeated > limits.repeats.most) refuse('repeats', place);
  };
  for (const { title, header, rows, place } of tables) {
    const heading = title.length + lengthOf(header);
    count(heading, place);
    for (const { cells } of rows) {
      const keys = cells.filter(({ text }) => /\p{N}/u.test(text)).length;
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
