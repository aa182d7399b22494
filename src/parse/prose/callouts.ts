import type { Blockquote, Root } from 'mdast';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { capitalised, listed } from '../../diagnostics/wording.ts';
import type { Ruling } from '../../model/bundle.generated.ts';
import type { Source } from '../source.ts';
import { linesOf, paragraphOf, type Line } from './lines.ts';
import { placeOf, walk } from './markdown.ts';
import { plainText } from './plain-text.ts';

const marker = /^\[!([\p{L}\p{N}_-]+)(?:\|[^\]]*)?\]([+-]?)(.*)/u;

/** Marks the blockquotes that are callouts, and returns the rulings among them. */
export function readCallouts(tree: Root, source: Source, findings: Finding[]): Ruling[] {
  const rulings: Ruling[] = [];
  if (!source.text.includes('[!')) return rulings;
  walk(tree, (node) => {
    if (node.type !== 'blockquote') return;
    const [first, ...rest] = node.children;
    if (first?.type !== 'paragraph') return;
    const [markerLine = [], ...body] = linesOf(first, source.text);
    const [, written, fold, given = ''] = marker.exec(plainText(markerLine)) ?? [];
    if (written === undefined) return;
    const kind = written.toLowerCase();
    const title = given.trim() || capitalised(kind);
    node.children = [...paragraphOf(body), ...rest];
    node.data = { ...node.data, callout: { kind, title, folded: fold === '-' || kind === 'ruling' } };
    if (kind === 'ruling') rulings.push(readRuling(node, title, source, findings));
  });
  return rulings;
}

const labels = ['Printed', 'We play', 'Why'];
const partStart = new RegExp(`^(${labels.join('|')}) ?:(.*)`, 'i');

function readRuling(node: Blockquote, title: string, source: Source, findings: Finding[]): Ruling {
  node.children = node.children.flatMap((child): Blockquote['children'] =>
    child.type === 'paragraph' ? byPart(linesOf(child, source.text)).flatMap(paragraphOf) : [child],
  );
  const parts = new Map(labels.map((label): [string, string[]] => [label.toLowerCase(), []]));
  let current = '';
  for (const child of node.children) {
    const text = plainText([child]);
    const [, label, rest = text] = partStart.exec(text) ?? [];
    current = label?.toLowerCase() ?? current;
    if (rest.trim() !== '') parts.get(current)?.push(rest.trim());
  }
  const texts = [...parts.values()].map((paragraphs) => paragraphs.join(' '));

  const place = placeOf(node, source);
  const missing = labels.filter((_, at) => texts[at] === '');
  if (missing.length > 0) {
    const quoted = missing.map((label) => `"${label}"`);
    const message = `The ruling "${title}" has no ${listed(quoted, 'or')} part.`;
    const hint = `Add ${listed(missing.map((label) => `a line that begins **${label}:**`))}`;
    findings.push(warning('incomplete-ruling', message, place, { hint }));
  }
  const [printed = '', ruling = '', reason = ''] = texts;
  return { title, place, printed, ruling, reason };
}

function byPart(lines: Line[]): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (partStart.test(plainText(line))) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}
