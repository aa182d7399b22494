import type { Element, ElementContent, Root } from 'hast';
import { h } from 'hastscript';
import { fold } from '../../model/names.ts';
import { fragmentOf } from '../addresses.ts';
import { childElements, elementsIn, idOf, rankOf, textOf } from '../elements.ts';
import type { Entry } from '../outline.ts';
import type { ContentsLink } from '../site.ts';

/** A heading with the prose that follows it, up to the next heading of any rank. The first passage has no heading. */
export interface Passage {
  heading?: Element;
  body: ElementContent[];
}

export type Passages = [Passage, ...Passage[]];

/** Takes out an opening heading that only gives the page's title, and gives its id. */
export function takeTitle(tree: Root, { title, page }: Entry): string | undefined {
  const [first] = childElements(tree);
  if (!first || !rankOf(first)) return undefined;
  // A ruleset's front page goes by the ruleset's title, which its own top heading may word differently.
  const titles = rankOf(first) === 1 && page ? [title, page.title] : [title];
  if (!titles.map(fold).includes(fold(textOf(first)))) return undefined;
  tree.children.splice(tree.children.indexOf(first), 1);
  return idOf(first);
}

/** Ranks the headings from 2 down with none skipped, however the author numbered them, and makes each its own link. */
export function tidyHeadings(tree: Root): void {
  const open: number[] = [];
  for (const heading of elementsIn(tree, (element) => rankOf(element) !== undefined)) {
    const written = rankOf(heading) ?? 1;
    while ((open.at(-1) ?? 0) >= written) open.pop();
    open.push(written);
    heading.tagName = `h${Math.min(6, open.length + 1)}`;

    const id = idOf(heading);
    const holdsLink = elementsIn(heading, ({ tagName }) => tagName === 'a').length > 0;
    if (id && textOf(heading) && !holdsLink) {
      heading.children = [h('a.heading-link', { href: fragmentOf(id) }, heading.children)];
    }
  }
}

export function passagesOf(tree: Root): Passages {
  const passages: Passages = [{ body: [] }];
  for (const node of tree.children) {
    if (node.type === 'element' && rankOf(node)) passages.push({ heading: node, body: [] });
    else if (node.type === 'element' || (node.type === 'text' && /\S|^ $/.test(node.value))) {
      passages.at(-1)?.body.push(node);
    }
  }
  return passages;
}

/** The passage in which an id stands, as its heading or deeper down. */
export function passageHolding(passages: Passage[], id: string): Passage | undefined {
  return (
    passages.find(({ heading }) => heading && idOf(heading) === id) ??
    passages.find(({ body }) => elementsIn({ type: 'root', children: body }, (node) => idOf(node) === id).length > 0)
  );
}

/** Finds the passage that holds an id. A calculator without a section stands in the last. */
export function passageFinder(passages: Passages): (id: string | undefined) => Passage {
  const holders = new Map(
    passages.flatMap((passage) => {
      const children = [...(passage.heading ? [passage.heading] : []), ...passage.body];
      const named = elementsIn({ type: 'root', children }, (element) => idOf(element) !== undefined);
      return named.map((element) => [idOf(element), passage] as const);
    }),
  );
  return (id) => (id === undefined ? passages.at(-1) : holders.get(id)) ?? passages[0];
}

const longestNestedContents = 24;

export function contentsOf(passages: Passage[]): ContentsLink[] {
  const links = passages.flatMap(({ heading }) => {
    const id = heading && idOf(heading);
    if (!id || !/^h[23]$/.test(heading.tagName) || !textOf(heading)) return [];
    return [{ title: textOf(heading), href: fragmentOf(id), nested: heading.tagName === 'h3' }];
  });
  const outer = links.filter((link) => !link.nested);
  return links.length > longestNestedContents && outer.length > 2 ? outer : links;
}
