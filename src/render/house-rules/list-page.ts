import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { hrefOf } from '../addresses.ts';
import { frameBelow } from '../frame.ts';
import type { PartSummary, ProsePage } from '../site.ts';
import type { MergedBook } from './merged-book.ts';
import { bySourceFile } from './versions.ts';
import { changeSentence } from './wording.ts';

/** Every change of one ruleset, under the house rule that made it. */
export function listPage(
  { front, listAddress: address, targets }: MergedBook,
  base: string,
  part?: PartSummary,
): ProsePage {
  const ruleset = front.ruleset?.published;
  const entries = bySourceFile(front);
  const groups = [...Map.groupBy(ruleset?.changes ?? [], ({ place }) => place.file)];
  const sections = groups.map(([file, changes], position) => {
    const entry = entries.get(file);
    const title = changes[0]?.houseRule ?? '';
    const description = entry?.page?.frontmatter.description?.text;
    const items = changes.map(
      (change) => ruleset && h('li', changeSentence(change, ruleset, targets.get(change)?.href)),
    );
    const heading = h(
      'h2',
      { id: `house-rule-${position + 1}` },
      entry ? h('a', { href: hrefOf(base, entry.address) }, title) : title,
    );
    return h('section.passage', h('.prose', heading, description && h('p', description), h('ul.changes', items)));
  });
  const frame = frameBelow(front, base, { title: 'All house rules', href: hrefOf(base, address) }, part);
  return { kind: 'prose', address, frame, html: toHtml(sections), calculators: [], cards: [] };
}
