// From a page's tree back to Markdown. The tree has lost its comments and secrets, and here it loses what the site
// would not show either: the addresses of dead links, definitions that nothing cites, cells past a table's edge.
import type { Blockquote, Definition, Image, Link, Nodes, Paragraph, Root, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { highlightMarkToMarkdown } from 'mdast-util-highlight-mark';
import { mathToMarkdown } from 'mdast-util-math';
import { toMarkdown, type Options } from 'mdast-util-to-markdown';
import { readDiceSpan, spanText } from '../../parse/dice-span.ts';
import type { Page } from '../../parse/page.ts';
import { walk } from '../../parse/prose/markdown.ts';
import { HtmlScraps } from './html.ts';

/** The address that a link, picture or embed is to have. Without one, only its words stay. */
export type Lead = (link: { target: string; wiki: boolean; isEmbed?: boolean }) => string | undefined;

const options: Options = {
  bullet: '-',
  extensions: [
    // One long cell should not pad every row.
    gfmToMarkdown({ stringLength: (text) => Math.min(text.length, 40) }),
    mathToMarkdown({ singleDollarTextMath: false }),
    { handlers: highlightMarkToMarkdown.handlers },
  ],
  // What would be read as a comment, a highlight or another tool's tag.
  unsafe: [
    { character: '%', after: '%', inConstruct: 'phrasing' },
    { character: '=', after: '=', inConstruct: 'phrasing' },
    { character: '{', after: '[{%:#/]', inConstruct: 'phrasing' },
  ],
};

/** Gives a function that writes blocks of this page, which it is to be given in their order. */
export function markdownWriter(page: Page, lead: Lead): (blocks: readonly RootContent[]) => string {
  const captions = new Map(
    page.tables.flatMap((table) => (table.captioned ? [[table.node.position, table.title]] : [])),
  );
  const definitions = new Map<string, Definition>();
  const footnotes = new Map<string, Nodes>();
  walk(page.tree, (node) => {
    if (node.type === 'definition' && !definitions.has(node.identifier)) definitions.set(node.identifier, node);
    if (node.type === 'footnoteDefinition' && !footnotes.has(node.identifier)) footnotes.set(node.identifier, node);
  });
  const cited = citedIn(page.tree, footnotes);
  const scraps = new HtmlScraps((target) => lead({ target, wiki: false }));

  function led(node: Link | Image): Nodes[] {
    const isEmbed = node.type === 'link' && node.data?.embed;
    const url = lead({ target: node.url, wiki: node.data?.wiki ?? false, isEmbed });
    if (isEmbed) return url === undefined ? [] : [{ type: 'html', value: `![[${url}]]` }];
    if (node.type === 'image') return [url === undefined ? { type: 'text', value: node.alt ?? '' } : { ...node, url }];
    const children = node.children.flatMap(shown);
    return url === undefined ? children : [{ ...node, url, children } as Link];
  }

  function shown(node: Nodes): Nodes[] {
    if (node.type === 'html') {
      const value = scraps.rewritten(node.value);
      return value.trim() === '' ? [] : [{ type: 'html', value }];
    }
    if (scraps.isHiding && (!('children' in node) || 'url' in node || node.type === 'linkReference')) return [];
    switch (node.type) {
      case 'link':
      case 'image':
        return led(node);
      case 'linkReference':
      case 'imageReference': {
        const { url = '', title } = definitions.get(node.identifier) ?? {};
        return led({ ...node, type: node.type === 'linkReference' ? 'link' : 'image', url, title } as Link | Image);
      }
      case 'inlineCode': {
        const span = readDiceSpan(node.value);
        const isDead = span?.kind === 'table' && lead({ target: span.target, wiki: true, isEmbed: true }) === undefined;
        return [isDead ? { type: 'text', value: spanText(span) } : node];
      }
      case 'definition':
        return [];
      case 'footnoteDefinition':
        return cited.has(node) ? [within(node)] : [];
      case 'code':
      case 'math':
        return [{ ...node, meta: undefined }];
      case 'table': {
        const width = node.children[0]?.children.length;
        const rows = node.children.map((row) => ({ ...row, children: row.children.slice(0, width) }));
        const caption = scraps.isHiding ? undefined : captions.get(node.position);
        return [...(caption === undefined ? [] : [words(`Table: ${caption}`)]), within({ ...node, children: rows })];
      }
      case 'blockquote':
        return [scraps.isHiding ? within(node) : withMarker(within(node))];
      default:
        return [within(node)];
    }
  }

  function within<Node extends Nodes>(node: Node): Node {
    if (!('children' in node)) return node;
    return { ...node, children: (node.children as Nodes[]).flatMap((child) => named(shown(child), child)) };
  }

  return (children) => toMarkdown(within<Root>({ type: 'root', children: [...children] }), options).trimEnd();
}

const words = (value: string): Paragraph => ({ type: 'paragraph', children: [{ type: 'text', value }] });

function withMarker(quote: Blockquote): Blockquote {
  const { kind, title = '', folded } = quote.data?.callout ?? {};
  if (kind === undefined) return quote;
  const marker = words(` ${title}`);
  marker.children.unshift({ type: 'html', value: `[!${kind}]${folded && kind !== 'ruling' ? '-' : ''}` });
  return { ...quote, children: [marker, ...quote.children] };
}

/** With the name by which other pages embed a block. */
function named(nodes: Nodes[], { data }: Nodes): Nodes[] {
  const [node] = nodes;
  if (data?.blockId === undefined || !node) return nodes;
  if (node.type !== 'listItem') return [...nodes, words(data.blockId)];
  return [{ ...node, children: [...node.children, words(data.blockId)] }];
}

/** The footnotes that a reader is led to. */
function citedIn(tree: Root, footnotes: ReadonlyMap<string, Nodes>): Set<Nodes> {
  const cited = new Set<Nodes>([tree]);
  const look = (node: Nodes): void => {
    const footnote = node.type === 'footnoteReference' && footnotes.get(node.identifier);
    if (footnote) cited.add(footnote);
    if (!('children' in node)) return;
    for (const child of node.children) if (child.type !== 'footnoteDefinition') look(child);
  };
  for (const node of cited) look(node);
  return cited;
}
