import type { Change } from '../../model/bundle.generated.ts';
import { subjectOf } from '../../model/changes.ts';
import { fold } from '../../model/names.ts';
import { calculatorAnchor, hrefOf, type AddressBook } from '../addresses.ts';
import { textOf } from '../elements.ts';
import { entriesUnder, partOf, type Entry } from '../outline.ts';
import type { Passage } from '../prose/passages.ts';
import { marksOn, rulesOn, sourceFileOf } from './versions.ts';

/** Where a change shows. */
export interface Target {
  entry: Entry;
  href: string;
}

/** A ruleset with house rules, as it stands on the site. */
export interface MergedBook {
  front: Entry;
  /** Of the list of all its house rules. */
  listAddress: string;
  /** Missing for a change that shows nowhere. */
  targets: ReadonlyMap<Change, Target>;
  /** The same, by the file that makes the change. */
  madeIn: ReadonlyMap<string | undefined, [Change, Target][]>;
}

/** Each by its front page. */
export function mergedBooks(entries: readonly Entry[], addresses: AddressBook, base: string): Map<Entry, MergedBook> {
  const fronts = new Set(entries.filter(({ page, ruleset }) => page && ruleset?.published.changes?.length).map(partOf));
  return new Map(
    [...fronts].map((front) => {
      const targets = targetsUnder(front, base);
      const madeIn = Map.groupBy(targets, ([{ place }]) => place.file);
      return [front, { front, listAddress: addresses.claim(`${front.address}all-house-rules`), targets, madeIn }];
    }),
  );
}

function targetsUnder(front: Entry, base: string): Map<Change, Target> {
  const { changes = [], tables = [] } = front.ruleset?.published ?? {};
  const bySubject = Map.groupBy(changes, subjectOf);
  const tablesIn = Map.groupBy(tables, ({ place }): string | undefined => place.file);
  const targets = new Map<Change, Target>();
  for (const entry of entriesUnder(front)) {
    const showAt = (anchor: string, shown: readonly Change[] = []): void => {
      for (const change of shown) targets.set(change, { entry, href: hrefOf(base, entry.address, anchor) });
    };
    for (const { name, anchor } of tablesIn.get(sourceFileOf(entry)) ?? []) {
      showAt(anchor, bySubject.get(`table ${name}`)?.filter(addsTable));
    }
    for (const { change, anchor } of marksOn(entry)) showAt(anchor, [change]);
    for (const { id } of rulesOn(entry)) showAt(calculatorAnchor(id), bySubject.get(`rule ${id}`));
  }
  return targets;
}

function addsTable({ kind, action }: Change): boolean {
  return kind === 'table' && action === 'added';
}

/** The changes that a page makes to others. */
export function madeOn(entry: Entry, { madeIn }: MergedBook): [Change, Target][] {
  return (madeIn.get(sourceFileOf(entry)) ?? []).filter(([, target]) => target.entry !== entry);
}

/** Where a section of a house rule's page now stands, if it has gone to another. */
export function movedTo(entry: Entry, { heading }: Passage, book: MergedBook): Target | undefined {
  if (!heading) return undefined;
  const isSection = ({ kind, name }: Change): boolean => kind === 'section' && fold(name) === fold(textOf(heading));
  return madeOn(entry, book).find(([change]) => isSection(change))?.[1];
}
