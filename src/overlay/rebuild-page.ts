import type { Nodes, Root, RootContent } from 'mdast';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { walk } from '../parse/prose/markdown.ts';
import { anchorOf } from './blocks.ts';
import type { Definition } from './book.ts';

/** Copies of a node share its position, which is how a merged row or a moved heading is known again. */
type Identity = Nodes['position'];

/** A page of house rules that gave some prose or cells, and the folder that its links start from. */
export interface Donor {
  page: Page;
  folder: string;
}

function identitiesIn(tree: Root): Set<Identity> {
  const found = new Set<Identity>();
  walk(tree, (node) => found.add(node.position));
  return found;
}

/** A page with these blocks and its merged tables in place, every id unique, and its lists of parts to match. */
export function rebuildPage(
  page: Page,
  blocks: readonly RootContent[],
  definitions: readonly Definition<'tables'>[],
  donors: readonly Donor[],
): Page {
  const tables = new Map(definitions.map((definition) => [definition.original?.node as Nodes | undefined, definition]));
  // A table that was printed as several is shown as one, since its rows may have changed.
  const continuations = new Set<Nodes>(
    definitions.flatMap(({ original }) => original?.continuedIn ?? []).map(({ node }) => node),
  );
  const folders = new Map(
    donors.flatMap((donor) => [...identitiesIn(donor.page.tree)].map((node) => [node, donor.folder] as const)),
  );
  const kept = new Set(blocks);
  // A heading that takes the place of its namesake takes its id too, so that links to it still work.
  const freed = new Set(page.tree.children.filter((block) => !kept.has(block)).map(anchorOf));
  const taken = new Set([...page.anchors].flatMap(([name, id]) => (freed.has(id) ? [] : name)));
  const ids = new Map<Identity, string>();
  const idOf = (node: Nodes): string => ids.get(node.position) ?? anchorOf(node);

  function placed(node: Nodes): Nodes[] {
    const definition = tables.get(node);
    if (definition?.removedAt || continuations.has(node)) return [];
    const source = definition?.markdown
      ? { ...nodeOf(definition.markdown), data: node.data, position: node.position }
      : node;
    const folder = source.position && folders.get(source.position);
    const led = folder === undefined ? source : ledFrom(folder, source);
    const copy = 'children' in led ? ({ ...led, children: led.children.flatMap(placed) } as Nodes) : led;
    let id = anchorOf(source);
    if (id === '' || folder === undefined) return [copy];
    while (taken.has(id)) id += '-new';
    taken.add(id);
    ids.set(source.position, id);
    return [{ ...copy, data: { ...copy.data, hProperties: { id } } }];
  }

  const cited = donors.flatMap((donor) =>
    donor.page.tree.children.filter((block) => /definition$/i.test(block.type) && !blocks.includes(block)),
  );
  const tree: Root = { ...page.tree, children: [...blocks, ...cited].flatMap(placed) as RootContent[] };
  const held = identitiesIn(tree);
  const [anchors, rulings] = [new Set<string>(), new Set<string>()];
  walk(tree, (node) => {
    anchors.add(anchorOf(node));
    if (node.type === 'blockquote') rulings.add(`${node.position?.start.line ?? 0} ${node.data?.callout?.title ?? ''}`);
  });

  const had = new Set<string>();
  walk(page.tree, (node) => had.add(anchorOf(node)));
  const gone = had.difference(anchors);

  const sources = [page, ...donors.map((donor) => donor.page)];
  const shown = (table: MarkdownTable): MarkdownTable =>
    tables.get(table.node)?.markdown ?? (ids.has(table.node.position) ? { ...table, anchor: idOf(table.node) } : table);
  return {
    ...page,
    tree,
    headings: page.headings.filter(({ anchor }) => anchors.has(anchor)),
    tables: sources.flatMap((source) => source.tables.filter(({ node }) => held.has(node.position))).map(shown),
    calcSpans: sources.flatMap((source) => source.calcSpans.filter(({ node }) => held.has(node.position))),
    rulings: sources.flatMap((source) =>
      source.rulings.filter(({ place, title }) => rulings.has(`${place.line} ${title}`)),
    ),
    anchors: new Map([
      ...[...page.anchors].filter(([, id]) => !gone.has(id)),
      ...[...ids.values()].map((id) => [id, id] as const),
    ]),
  };
}

function nodeOf({ node, rows, continuedIn }: MarkdownTable): MarkdownTable['node'] {
  return continuedIn ? { ...node, children: [...node.children.slice(0, 1), ...rows.map((row) => row.node)] } : node;
}

/** A link or picture that has left its page still starts from that page's folder. */
function ledFrom(folder: string, node: Nodes): Nodes {
  if (
    !('url' in node) ||
    (node.type !== 'definition' && node.data?.wiki) ||
    /^(?:[a-z][a-z\d+.-]*:|[/\\#]|$)/i.test(node.url)
  ) {
    return node;
  }
  return { ...node, url: `/${folder.split('/').map(encodeURIComponent).join('/')}/${node.url}`.replace(/^\/+/, '/') };
}
