import type { Element, ElementContent } from 'hast';
import { childElements, hasClass, idOf, textOf } from '../elements.ts';
import { withDiceJoined } from './words.ts';

/** A stretch of a passage as search reads it. A table row's name is a heading, so that a hit can lead to the row. */
export interface Block {
  tag: 'p' | 'h6';
  id?: string;
  text: string;
}

export function paragraph(text: string): Block {
  return { tag: 'p', text: withDiceJoined(text) };
}

const containers = new Set('blockquote details div dl figure li ol section table tbody thead ul'.split(' '));

/** `headings` are those of the table that the node stands in. */
export function blocksOf(node: ElementContent, headings: string[] = []): Block[] {
  if (node.type !== 'element') return textOf(node) ? [paragraph(textOf(node))] : [];
  // An embedded note is found on its own page.
  if (
    hasClass(node, 'embed') ||
    hasClass(node, 'used-by') ||
    hasClass(node, 'roller') ||
    node.properties.dataKind === 'fault'
  ) {
    return [];
  }
  if (node.tagName === 'tr') return rowBlocks(node, headings);
  const inline = node.tagName === 'li' && !childElements(node).some(({ tagName }) => /^(p|ul|ol)$/.test(tagName));
  if (inline || !containers.has(node.tagName)) return [paragraph(textOf(node))];
  const head = childElements(node).find(({ tagName }) => tagName === 'thead');
  const within = head ? childElements(head).slice(-1).flatMap(childElements).map(textOf) : headings;
  const blocks = node.children.flatMap((child) => blocksOf(child, within));
  // An anchor that is no heading marks where the last row ends.
  return node.tagName === 'table' ? [...blocks, { tag: 'p', id: 'end', text: '' }] : blocks;
}

export const longestRowName = 40;

/** A row goes by its first cell; if that is only a roll, by its second too. */
function rowBlocks(row: Element, headings: string[]): Block[] {
  const filled = childElements(row).flatMap((cell, column) => {
    const text = textOf(cell);
    return text ? [{ text, heading: headings[column] }] : [];
  });
  const cells = filled.map(({ text }) => text);
  const id = idOf(row);
  if (id === undefined || cells.length === 0) return [paragraph(cells.join(' · '))];
  const [first = '', second = ''] = cells;
  const naming = !/\p{L}/u.test(first) && /\p{L}{3}/u.test(second) && second.length <= longestRowName ? 2 : 1;
  const name = withDiceJoined(cells.slice(0, naming).join(' · '));
  // Away from its table, a bare number or a "no" says nothing.
  const told = filled
    .slice(naming)
    .map(({ text, heading }) => (heading && !/\p{L}{4}/u.test(text) ? `${heading} ${text}` : text));
  return [{ tag: 'h6', id, text: name }, paragraph(told.join(' · '))];
}
