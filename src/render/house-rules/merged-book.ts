import { houseRuleDifferences } from '../../diff/differences.ts';
import type { Found } from '../../diff/found.ts';
import type { Change } from '../../model/bundle.generated.ts';
import { subjectOf } from '../../model/changes.ts';
import { calculatorAnchor, fold } from '../../model/names.ts';
import { withAncestors } from '../../overlay/versions.ts';
import { hrefOf, type AddressBook } from '../addresses.ts';
import { textOf } from '../elements.ts';
import { partOf, type Entry } from '../outline.ts';
import type { Passage } from '../prose/passages.ts';
import { causeFinder } from './causes.ts';
import { bySourceFile, sourceFileOf } from './versions.ts';

/** One of the differences that `diff` finds, as it stands on the site. */
export interface Mark extends Found {
  /** The page that shows it: the front page, if it has no other. */
  entry: Entry;
  href: string;
  /** The page of the house rule that made it. */
  source: Entry;
  cause?: Change;
}

/** A ruleset with house rules, as it stands on the site. */
export interface MergedBook {
  front: Entry;
  /** Of the list of all its house rules. */
  listAddress: string;
  marks: Mark[];
  marksOn: ReadonlyMap<Entry, Mark[]>;
  marksBy: ReadonlyMap<Entry, Mark[]>;
}

/** Each by its front page. */
export function mergedBooks(entries: readonly Entry[], addresses: AddressBook, base: string): Map<Entry, MergedBook> {
  const books = new Map<Entry, MergedBook>();
  for (const front of new Set(entries.filter(({ page, ruleset }) => page && ruleset?.overlay).map(partOf))) {
    const marks = marksUnder(front, base);
    if (marks.length === 0) continue;
    books.set(front, {
      front,
      listAddress: addresses.claim(`${front.address}all-house-rules`),
      marks,
      marksOn: Map.groupBy(marks, ({ entry }) => entry),
      marksBy: Map.groupBy(marks, ({ source }) => source),
    });
  }
  return books;
}

function marksUnder(front: Entry, base: string): Mark[] {
  const { ruleset } = front;
  if (!ruleset) return [];
  const [entries, causeOf] = [bySourceFile(front), causeFinder(ruleset)];
  const entryOf = (file?: string): Entry => (file === undefined ? undefined : entries.get(file)) ?? front;
  const calculators = new Map(ruleset.published.rules.map(({ id }) => [`rule ${id}`, calculatorAnchor(id)]));
  return (
    houseRuleDifferences(ruleset)
      // The front page is the house rules, and no addition to them.
      .filter((found) => !(isWholePage(found, 'added') && entryOf(found.at.file) === front))
      .map((found) => {
        const [entry, { file, change }] = [entryOf(found.at.file), causeOf(found)];
        const href = hrefOf(base, entry.address, found.at.anchor ?? calculators.get(subjectOf(found)));
        return { ...found, entry, href, source: entryOf(file), cause: change };
      })
  );
}

export function isWholePage({ kind, part, action }: Found, wanted: Found['action']): boolean {
  return kind === 'section' && part === undefined && action === wanted;
}

/** The changes that a page makes to others. */
export function madeOn(entry: Entry, { marksBy }: MergedBook): Mark[] {
  return (marksBy.get(entry) ?? []).filter((mark) => mark.entry !== entry && !isWholePage(mark, 'removed'));
}

/** Where a section of a house rule's page now stands, if it has gone to another. */
export function movedTo(entry: Entry, { heading }: Passage, book: MergedBook): Mark | undefined {
  const name = heading && fold(textOf(heading));
  return madeOn(entry, book).find(({ cause }) => cause?.kind === 'section' && fold(cause.name) === name);
}

/** The house rules that take a page of their base away. */
export function removersOf(entry: Entry, books: ReadonlyMap<Entry, MergedBook>): MergedBook[] {
  const file = sourceFileOf(entry);
  return [...books.values()].filter(
    ({ front, marksOn }) =>
      marksOn.get(front)?.some((mark) => isWholePage(mark, 'removed') && mark.at.file === file) &&
      front.ruleset &&
      withAncestors(front.ruleset).some((ancestor) => ancestor === entry.ruleset),
  );
}
