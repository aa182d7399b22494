import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { hrefOf } from '../addresses.ts';
import { frameBelow } from '../frame.ts';
import type { PartSummary, ProsePage } from '../site.ts';
import { isWholePage, type MergedBook } from './merged-book.ts';
import { changeSentence } from './wording.ts';

/** Every change of one ruleset, under the house rule that made it. Pages that are only prose come last, together. */
export function listPage(
  { front, listAddress: address, marksBy }: MergedBook,
  base: string,
  part?: PartSummary,
): ProsePage {
  const { rules = [], prose = [] } = Object.groupBy(marksBy, ([, marks]) =>
    marks.every((mark) => isWholePage(mark, 'added')) ? 'prose' : 'rules',
  );
  const groups = rules.map(([source, marks]) => ({
    title: h('a', { href: hrefOf(base, source.address) }, source.title),
    description: source.page?.frontmatter.description?.text,
    marks,
  }));
  const newPages = { title: 'New pages', description: undefined, marks: prose.flatMap(([, marks]) => marks) };
  const sections = [...groups, ...(prose.length > 0 ? [newPages] : [])].map(
    ({ title, description, marks }, position) => {
      const items = marks.map((mark) => h('li', changeSentence(mark, mark.href)));
      const heading = h('h2', { id: `house-rule-${position + 1}` }, title);
      return h('section.passage', h('.prose', heading, description && h('p', description), h('ul.changes', items)));
    },
  );
  const frame = frameBelow(front, base, { title: 'All house rules', href: hrefOf(base, address) }, part);
  return { kind: 'prose', address, frame, html: toHtml(sections), calculators: [], cards: [] };
}
