import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toString } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { projectRoot } from '../support/files.ts';

export const exampleSite = 'https://your.host/rules/';

/** What docs/embedding.md says under a heading: its blocks to paste, for a site at `url`, and the places that it names. */
export function stepsFor(heading: string, url = exampleSite) {
  const { children } = unified()
    .use(remarkParse)
    .parse(readFileSync(join(projectRoot, 'docs/embedding.md'), 'utf8'));
  const start = children.findIndex((node) => node.type === 'heading' && toString(node).includes(heading));
  if (start < 0) throw new Error(`The manual has no heading for ${heading}.`);
  const end = children.findIndex((node, at) => at > start && node.type === 'heading');
  const [blocks, places]: string[][] = [[], []];
  visit({ type: 'root', children: children.slice(start, end) }, (node) => {
    if (node.type === 'code') blocks.push(node.value.replaceAll(exampleSite, url));
    if (node.type === 'inlineCode') places.push(node.value);
  });
  return { blocks, places };
}
