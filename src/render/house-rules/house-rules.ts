/*
 * The way in to house-rules/. `merged-book.ts` takes the changes from `diff/`. An inherited page shows what was changed (`marks.ts`), a house rule's page leads to what it
 * changes (here), and a base's page says where it is overruled (`heir-notes.ts`).
 */
import { h } from 'hastscript';
import { hrefOf } from '../addresses.ts';
import { partOf, type Entry } from '../outline.ts';
import { callout } from '../prose/callouts.ts';
import type { Linker } from '../prose/links.ts';
import type { Passages } from '../prose/passages.ts';
import type { Agreement } from './agreement.ts';
import { noteHeirs } from './heir-notes.ts';
import { markPassages } from './marks.ts';
import { madeOn, movedTo, removersOf, type MergedBook } from './merged-book.ts';
import { originalProse } from './original-prose.ts';

export interface HouseRuleContext {
  base: string;
  linker: Linker;
  agreement: Agreement;
  /** By front page. */
  books: ReadonlyMap<Entry, MergedBook>;
}

/** Adds the notes on house rules to a page. */
export function noteHouseRules(entry: Entry, passages: Passages, context: HouseRuleContext): void {
  const { base, linker, agreement, books } = context;
  const book = books.get(partOf(entry));
  if (book) {
    markPassages(entry, passages, book, base, (blocks) => originalProse(blocks, entry, linker));
    pointOnward(entry, passages, book);
    if (entry === book.front) {
      passages[0].body.push(h('p.actions', h('a.button', { href: hrefOf(base, book.listAddress) }, 'All house rules')));
    }
  }
  noteHeirs(entry, passages, agreement, removersOf(entry, books), base);
}

/** A house rule's page leads to the pages that it changes, and its sections to where they now stand. */
function pointOnward(entry: Entry, passages: Passages, book: MergedBook): void {
  for (const passage of passages) {
    const target = movedTo(entry, passage, book);
    if (target) {
      passage.body.unshift(h('p', 'This section stands in ', h('a', { href: target.href }, target.entry.title), '.'));
    }
  }
  const pages = Map.groupBy(madeOn(entry, book), (mark) => mark.entry);
  const links = [...pages].map(([{ title }, made]) => h('a', { href: made[0]?.href }, title));
  if (links.length > 0) {
    passages[0].body.push(callout({ kind: 'house-rule', title: 'It changes these pages' }, [h('p.sources', links)]));
  }
}
