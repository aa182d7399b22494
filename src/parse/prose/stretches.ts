// remark holds every token of a text until the end, and goes over them all again after each list or quote. So a long
// file is given to it a stretch at a time, which keeps time and memory in step with the length. The tree is the same.
import type { Definition, FootnoteDefinition, Nodes, Root, RootContent } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { limits, refuse, withinStack } from '../limits.ts';
import { lineAround, placeAt, type Source } from '../source.ts';
import { remarkHighlights } from './highlights.ts';
import { spanOf, walk } from './markdown.ts';
import { remarkWikilinks } from './wikilinks.ts';

const remark = unified()
  .use(remarkParse)
  .use(remarkWikilinks)
  .use(remarkGfm)
  .use(remarkMath, { singleDollarTextMath: false })
  .use(remarkHighlights)
  .freeze();

interface Start {
  from: number;
  line: number;
  /** Inside a long table: its header and the rule under it. */
  tableHead: string;
}

/** Blocks of the top level, and the text that they were read from. */
interface Stretch extends Start {
  to: number;
  blocks: RootContent[];
}

/** Every node of the tree has a position, as offsets into `source.text`. */
export function parseMarkdown(source: Source, stretchLength = 20_000): Root {
  const stretches: Stretch[] = [];
  let start: Start = { from: 0, line: 1, tableHead: '' };
  for (let length = stretchLength; start.from < source.text.length;) {
    const to = Math.min(lineAround(source.text, start.from + length)[1] + 1, source.text.length);
    const stretch = { ...start, to, blocks: blocksOf(source, { ...start, to }) };
    const next = cutShort(stretch, source);
    length = next ? stretchLength : 2 * length;
    if (next === undefined) continue;
    stretches.push(stretch);
    source.onRead?.(next.from - start.from);
    start = next;
  }
  if (stretches.length > 1) readReferences(stretches, source);
  return { type: 'root', children: joined(stretches) };
}

/** Takes off the blocks that the text to come may change, and says where to read on. Nothing, if none would be left. */
function cutShort({ to, tableHead, blocks }: Stretch, source: Source): Start | undefined {
  const { text } = source;
  if (to === text.length) return { from: to, line: 0, tableHead: '' };
  const last = blocks.at(-1);
  if (last?.type === 'table' && last.position?.end.offset === to - 1) {
    const [top, headerEnd] = lineAround(text, spanOf(last)[0]);
    const isSame = blocks.length === 1 && tableHead !== '';
    const head = isSame ? tableHead : text.slice(top, lineAround(text, headerEnd + 1)[1] + 1);
    return { from: to, line: last.position.end.line + 1, tableHead: head };
  }
  const kept = blocks.findLastIndex((block, at) => at > 0 && standsApart(block, source));
  const start = blocks[kept]?.position?.start;
  if (start?.offset === undefined) return undefined;
  blocks.length = kept;
  return { from: start.offset, line: start.line, tableHead: '' };
}

function joined(stretches: readonly Stretch[]): RootContent[] {
  const all: RootContent[] = [];
  for (const { tableHead, blocks } of stretches) {
    for (const [at, block] of blocks.entries()) {
      const above = all.at(-1);
      if (at > 0 || tableHead === '' || above?.type !== 'table' || block.type !== 'table') all.push(block);
      else {
        for (const row of block.children.slice(1)) above.children.push(row);
        if (above.position && block.position && block.children.length > 1) above.position.end = block.position.end;
      }
    }
  }
  return all;
}

/** At the left edge after a blank line, a block owes nothing to the one above, but that a list may go on. */
function standsApart(block: RootContent, { text }: Source): boolean {
  const apart = /(?<=\n[ \t]*\n)\S/y;
  apart.lastIndex = spanOf(block)[0];
  return block.type !== 'list' && apart.test(text);
}

/** `[text]` is a link only where its label is defined. A stretch that uses a label of another is read again with it. */
function readReferences(stretches: readonly Stretch[], source: Source): void {
  const labels = new Set(stretches.flatMap(labelsIn));
  if (labels.size === 0) return;
  for (const stretch of stretches) {
    const bracketed = source.text.slice(stretch.from, stretch.to).matchAll(/(?<=\[)(?:[^[\]\\]|\\[^]){1,999}(?=\])/g);
    const used = new Set(bracketed.map(([label]) => normalised(label.replace(/\n[ \t>]*/g, ' '))));
    const borrowed = [...used.intersection(labels).difference(new Set(labelsIn(stretch)))];
    if (borrowed.length === 0) continue;
    const definitions = [...borrowed.map((label) => `[${label}]: -\n\n`), '***\n\n'];
    const blocks = blocksOf(source, stretch, definitions.join(''));
    stretch.blocks = blocks.slice(definitions.length, definitions.length + stretch.blocks.length);
    source.onRead?.(stretch.to - stretch.from);
  }
}

function labelsIn({ blocks }: Stretch): string[] {
  const found: (Definition | FootnoteDefinition)[] = [];
  walk({ type: 'root', children: blocks }, (node) => {
    if (node.type === 'definition' || node.type === 'footnoteDefinition') found.push(node);
  });
  return found.map(({ type, identifier }) => normalised(type === 'definition' ? identifier : `^${identifier}`));
}

const normalised = (label: string): string =>
  label
    .replace(/[\t\n ]+/g, ' ')
    .trim()
    .toLowerCase()
    .toUpperCase();

function blocksOf(source: Source, { from, to, line, tableHead }: Omit<Stretch, 'blocks'>, above = ''): RootContent[] {
  const preface = above + tableHead;
  const [offsets, lines] = [from - preface.length, line - preface.split('\n').length];
  type Position = NonNullable<Nodes['position']>;
  const moved = ({ line, column, offset = 0 }: Position['start']): Position['start'] => ({
    line: line + lines,
    column,
    offset: offset + offsets,
  });
  // A rulebook's trees are all held at once, and a copy has none of the room that remark leaves to grow in.
  function settled<Node extends Nodes>(node: Node, around: Position | undefined, depth: number): Node {
    // remark-gfm leaves the position off some of the bare addresses that it links.
    const position = node.position ? { start: moved(node.position.start), end: moved(node.position.end) } : around;
    if (!('children' in node)) return { ...node, position };
    if (depth > limits.nesting.most) refuse('nesting', placeAt(source, position?.start.offset ?? from));
    return { ...node, position, children: node.children.map((child) => settled(child, position, depth + 1)) };
  }
  const tree = withinStack(() => remark.parse(preface + source.text.slice(from, to)), placeAt(source, from));
  return settled(tree, undefined, 0).children;
}
