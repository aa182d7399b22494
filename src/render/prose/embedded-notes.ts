import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RootContent } from 'mdast';
import { embeddedBlocks } from '../../parse/embeds.ts';
import { fragmentOf } from '../addresses.ts';
import { childElements, elementsIn, hasClass, rankOf, replaceElements, transplanted } from '../elements.ts';
import type { Entry } from '../outline.ts';
import { calloutOf } from './callouts.ts';
import type { Linker } from './links.ts';
import { safeTree } from './safe-tree.ts';
import { tableBlock } from './tables.ts';

/** For one page. Notes that embed each other twice over would double it at every level; past these, an embed is a link. */
const most = { depth: 5, embeds: 500, characters: 1_000_000 };

/** Gives what stands in place of each of a page's links: the link led to its address, or the note that it embeds. */
export function linksAndEmbeds(host: Entry, linker: Linker): (link: Element) => ElementContent | ElementContent[] {
  const left = { ...most };

  /** `around` are the embeds that this one stands in. */
  function shown(link: Element, from: Entry, around: readonly RootContent[][]): ElementContent | ElementContent[] {
    const { dataEmbed, ...properties } = link.properties;
    const plainLink = (): ElementContent | ElementContent[] => linker.link({ ...link, properties }, from);
    const url = String(properties.dataWiki);
    const target = dataEmbed === undefined ? undefined : linker.follow(from, url);
    if (!target || target.destination.kind === 'file') return plainLink();
    const { destination, entry, href } = target;
    const blocks = embeddedBlocks({ url }, destination);
    if (!entry?.page || blocks.length === 0) return [];

    left.characters -= blocks.reduce(
      (sum, { position }) => sum + (position?.end.offset ?? 0) - (position?.start.offset ?? 0),
      0,
    );
    const isCircle =
      around.some((outer) => outer[0] === blocks[0] && outer.length <= blocks.length) ||
      (entry === host && !url.includes('#'));
    if (isCircle || around.length >= most.depth || --left.embeds < 0 || left.characters < 0) return plainLink();

    const definitions = entry.page.tree.children.filter(({ type }) => type === 'definition');
    const page = { ...entry.page, tree: { type: 'root' as const, children: [...blocks, ...definitions] } };
    const tree = safeTree(page, { calculated: entry.ruleset?.calculated, breaksLines: linker.breaksLines(entry) });
    replaceElements(tree, (element) => {
      // Its headings are no part of this page's outline.
      if (rankOf(element)) return h('p.embed-heading', element.children);
      if (element.tagName === 'a') return shown(element, entry, [...around, blocks]);
      if (element.tagName === 'img') return linker.image(element, entry);
      if (element.tagName === 'table') return tableBlock(element, { usedBy: [], faults: [] });
      return element.tagName === 'blockquote' ? calloutOf(element) : aroundEmbeds(element);
    });
    const content = childElements(tree).map((element) => transplanted(element, href));
    const [only] = content;
    if (content.length === 1 && only?.type === 'element' && only.tagName === 'p') return only.children;
    return h(
      'div.embed',
      content,
      h(
        'p.embed-source',
        'From ',
        h(
          'a',
          { href: href + (destination.kind === 'page' && destination.anchor ? fragmentOf(destination.anchor) : '') },
          entry.title,
        ),
      ),
    );
  }
  return (link) => shown(link, host, []);
}

/** A paragraph cannot hold a block. */
export function aroundEmbeds(element: Element): Element | undefined {
  const holdsBlock = element.tagName === 'p' && elementsIn(element, (inner) => hasClass(inner, 'embed')).length > 0;
  return holdsBlock ? { ...element, tagName: 'div' } : undefined;
}
