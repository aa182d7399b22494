import type { Root } from 'mdast';
import { limits, refuse } from '../limits.ts';
import type { Source } from '../source.ts';
import { placeOf, walk } from './markdown.ts';

/** These have no end tag, or end at the next of their kind. */
const neverNested = /^(?:area|base|br|col|embed|hr|img|input|link|meta|p|source|td|th|tr|track|wbr)$/;

/** To Markdown, raw HTML is flat text. It nests only once the site reads it, which would overflow the stack. */
export function checkOpenTags(tree: Root, source: Source): void {
  if (!source.text.includes('<')) return;
  const open: string[] = [];
  walk(tree, (node) => {
    if (node.type !== 'html') return;
    const tags = node.value.toLowerCase().matchAll(/<(\/?)([a-z][^\s/<>]*)([^<>]*)/g);
    for (const [, slash, name = '', rest = ''] of tags) {
      const isEmptyShape = rest.endsWith('/') && open.includes('svg');
      if (neverNested.test(name) || isEmptyShape) continue;
      if (!slash) open.push(name);
      else if (open.at(-1) === name) open.pop();
      if (open.length > limits.openTags.most) refuse('openTags', placeOf(node, source));
    }
  });
}
