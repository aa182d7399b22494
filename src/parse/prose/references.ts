import type { Definition, Html, Root } from 'mdast';
import type { CalcSpan, Link } from '../page.ts';
import { placeAt, type Source } from '../source.ts';
import { placeOf, spanOf, walk } from './markdown.ts';
import { calcFormula } from './table-cells.ts';

export interface References {
  links: Link[];
  calcSpans: CalcSpan[];
  /** The ids and names that raw HTML offers to links. */
  htmlIds: string[];
}

/** Where reference links lead. Of two definitions of one name, the first counts. */
export function definitionsIn(tree: Root): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  walk(tree, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
  });
  return definitions;
}

export function readReferences(tree: Root, source: Source): References {
  const definitions = definitionsIn(tree);
  const found: References = { links: [], calcSpans: [], htmlIds: [] };
  walk(tree, (node) => {
    if (node.type === 'link' || node.type === 'image') {
      const wiki = node.data?.wiki === true;
      found.links.push({ kind: node.type, wiki, target: node.url, place: placeOf(node, source) });
    } else if (node.type === 'linkReference' || node.type === 'imageReference') {
      const kind = node.type === 'linkReference' ? 'link' : 'image';
      const target = definitions.get(node.identifier)?.url ?? '';
      found.links.push({ kind, wiki: false, target, place: placeOf(node, source) });
    } else if (node.type === 'inlineCode') {
      const formula = calcFormula(node, source);
      if (formula) found.calcSpans.push({ formula, node });
    } else if (node.type === 'html') readHtml(node, source, found);
  });
  return found;
}

const tags = /<([a-z][a-z\d]*)\s[^<>]*>/gi;
const attributes = /\s(href|src|id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/gi;

function readHtml(node: Html, source: Source, { links, htmlIds }: References): void {
  const [from, to] = spanOf(node);
  for (const { 0: tag, 1: element = '', index } of source.text.slice(from, to).matchAll(tags)) {
    for (const [, name = '', doubleQuoted, singleQuoted, bare] of tag.matchAll(attributes)) {
      const value = (doubleQuoted ?? singleQuoted ?? bare ?? '').replaceAll('&amp;', '&');
      if (/^(?:id|name)$/i.test(name)) htmlIds.push(value);
      else if (!/^(?:script|link)$/i.test(element)) {
        const kind = /^img$/i.test(element) ? 'image' : 'link';
        links.push({ kind, wiki: false, target: value, place: placeAt(source, from + index, element.length + 1) });
      }
    }
  }
}
