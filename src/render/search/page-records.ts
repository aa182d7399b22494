import { listed } from '../../diagnostics/wording.ts';
import { anchorOf } from '../../overlay/blocks.ts';
import type { PlacedCalculator } from '../calculators/calculators.ts';
import { idOf } from '../elements.ts';
import type { Agreement, Topic } from '../house-rules/agreement.ts';
import type { HouseRuleContext } from '../house-rules/house-rules.ts';
import { movedTo, removersOf } from '../house-rules/merged-book.ts';
import { partOf, type Entry } from '../outline.ts';
import type { Passage } from '../prose/passages.ts';
import { calculatorRecord, passageRecord, type SearchRecord, type Standing } from './records.ts';

/** What search finds on a page. What several versions of the page share is found once. */
export function pageRecords(
  entry: Entry,
  passages: readonly Passage[],
  calculators: readonly PlacedCalculator[],
  { agreement, books }: Pick<HouseRuleContext, 'agreement' | 'books'>,
): SearchRecord[] {
  const book = books.get(partOf(entry));
  const removers = removersOf(entry, books).map(({ front }) => front);
  const hasMoved = (passage: Passage): boolean =>
    book !== undefined && passage.body.length === 0 && movedTo(entry, passage, book) !== undefined;
  return [
    ...passages.flatMap((passage) => {
      const standing = !hasMoved(passage) && standingOf(entry, topicOf(passage, entry), agreement, removers);
      return standing ? passageRecord(entry, passage, standing) : [];
    }),
    ...calculators.flatMap((placed) => {
      const standing = standingOf(entry, placed.rule, agreement, removers);
      return standing ? calculatorRecord(placed, standing) : [];
    }),
  ];
}

/** Nothing, where an earlier version says the same and is listed for it. */
function standingOf(
  entry: Entry,
  topic: Topic,
  agreement: Agreement,
  removers: readonly Entry[],
): Standing | undefined {
  const [first, ...alsoIn] = agreement.versionsOf(entry).filter((other) => agreement.agree(entry, other, topic));
  if (first !== entry) return undefined;
  const overruling = agreement.heirsOf(entry).filter((heir) => !alsoIn.includes(heir));
  const titles = [...overruling, ...removers].map((heir) => partOf(heir).title);
  return { alsoIn, caveat: titles.length > 0 ? `changed in ${listed(titles)}` : undefined };
}

/** An opening heading has become the page's title, but its passage is still known by it. */
function topicOf({ heading, body }: Passage, { page }: Entry): Topic {
  if (heading) return idOf(heading) ?? '';
  const [first] = page?.tree.children ?? [];
  return first?.type === 'heading' && body.length > 0 ? anchorOf(first) : '';
}
