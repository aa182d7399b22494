// To Markdown, raw HTML is flat text. How it nests, and which tags are opened again in each later paragraph, only an
// HTML parser can tell.
import type { Nodes as HtmlNodes, Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import rehypeRaw from 'rehype-raw';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { Place } from '../../diagnostics/finding.ts';
import { limits, partSize, refuse, repeatCounter, withinStack } from '../limits.ts';
import { placeAt, type Source } from '../source.ts';
import { walk } from './markdown.ts';

const toElements = unified().use(remarkRehype, { allowDangerousHtml: true }).freeze();
const parseRaw = unified().use(rehypeRaw).freeze();

/** Reads the page's HTML as the site will, so that `check` reports what `build` could not lay out. */
export function checkOpenTags(tree: Root, source: Source): void {
  // Line breaks, which many tables hold, neither nest nor stay open.
  if (!source.text.includes('<') || htmlIn(tree).every((html) => /^<br ?\/?>$/i.test(html))) return;
  readRawHtml(toElements.runSync(tree), (offset) => placeAt(source, offset));
}

export function htmlIn(tree: Root): string[] {
  const found: string[] = [];
  walk(tree, (node) => {
    if (node.type === 'html') found.push(node.value);
  });
  return found;
}

/** Turns raw HTML into elements, or throws a RuleError that names a limit. */
export function readRawHtml(tree: HtmlRoot, placeOf: (offset: number) => Place): HtmlRoot {
  const parsed = withinStack(() => parseRaw.runSync(tree), placeOf(0));
  const count = repeatCounter();
  /** An element that is opened again starts where the first did, or nowhere. */
  const written = new Set<string>();
  function measure(node: HtmlNodes, depth: number, around: number): void {
    if (!('children' in node)) return;
    const offset = node.position?.start.offset ?? around;
    if (depth > limits.nesting.most) refuse('nesting', placeOf(offset));
    if (node.type === 'element') {
      const tag = `${offset} ${node.tagName}`;
      if (written.has(tag)) count(partSize + JSON.stringify(node.properties).length, placeOf(offset));
      written.add(tag);
      if (node.content) measure(node.content, depth, offset);
    }
    for (const child of node.children) measure(child, depth + 1, offset);
  }
  measure(parsed, 0, 0);
  return parsed;
}
