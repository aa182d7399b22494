import type { Element } from 'hast';
import { h } from 'hastscript';
import { hrefOf } from '../addresses.ts';
import { idOf } from '../elements.ts';
import { partOf, type Entry } from '../outline.ts';
import { passageFinder, type Passage, type Passages } from '../prose/passages.ts';
import type { Agreement, Topic } from './agreement.ts';
import type { MergedBook } from './merged-book.ts';
import { rulesOn } from './versions.ts';

/** A base keeps its own text, and says where house rules have another. */
export function noteHeirs(
  entry: Entry,
  passages: Passages,
  agreement: Agreement,
  removers: readonly MergedBook[],
  base: string,
): void {
  for (const { front, listAddress } of removers) {
    const link = h('a', { href: hrefOf(base, listAddress) }, front.title);
    passages[0].body.unshift(h('p.overruled', h('span.label', 'House rules'), ' This page is removed in ', link, '.'));
  }
  const heirs = agreement.heirsOf(entry);
  if (heirs.length === 0) return;
  const holderOf = passageFinder(passages);
  const topics: Topic[] = [...agreement.anchorsOf(entry), ...rulesOn(entry)];
  const held = Map.groupBy(topics, (topic) => holderOf(typeof topic === 'string' ? topic : topic.section));

  const linkTo = (heir: Entry, { heading }: Passage): Element => {
    const anchor = heading && idOf(heading);
    const href = hrefOf(base, heir.address, anchor && agreement.has(heir, anchor) ? anchor : undefined);
    return h('a', { href }, partOf(heir).title);
  };
  for (const [passage, own] of held) {
    const differing = heirs.filter((heir) => own.some((topic) => !agreement.agree(entry, heir, topic)));
    if (differing.length === 0) continue;
    const links = differing.flatMap((heir) => [', ', linkTo(heir, passage)]).slice(1);
    passage.body.unshift(h('p.overruled', h('span.label', 'House rules'), ' This is changed in ', links, '.'));
  }
}
