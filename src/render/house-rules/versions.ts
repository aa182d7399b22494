// One page as it stands in a base, and in each ruleset that inherits it.
import type { InlineCode } from 'mdast';
import { remembered } from '../../evaluate/remembered.ts';
import type { Change, Rule } from '../../model/bundle.generated.ts';
import { changesReaching } from '../../model/changes.ts';
import { withAncestors } from '../../overlay/versions.ts';
import type { Page } from '../../parse/page.ts';
import { hrefOf } from '../addresses.ts';
import { entriesUnder, partOf, type Entry } from '../outline.ts';

/** The page as its own ruleset has it. */
export function originalOf({ page, ruleset }: Entry): Page | undefined {
  return page && (ruleset?.overlay?.inherited.get(page) ?? page);
}

/** Equal for all the versions of one page. */
export function sourceFileOf(entry: Entry): string | undefined {
  return originalOf(entry)?.file;
}

export function rulesOn(entry: Entry): Rule[] {
  const file = sourceFileOf(entry);
  return entry.ruleset?.published.rules.filter((rule) => rule.place.file === file) ?? [];
}

export function changesBehind({ ruleset }: Entry, rule: Rule): Change[] {
  return ruleset?.published.changes ? changesReaching(ruleset.published.changes, ruleset.published, rule) : [];
}

/** What the `calc:` spans of an inherited page came to in the ruleset that wrote them. */
export function originalNumbers(entry: Entry): ReadonlyMap<InlineCode, string> | undefined {
  const original = originalOf(entry);
  if (!entry.ruleset || original === entry.page) return undefined;
  const author = withAncestors(entry.ruleset).find(({ pages }) => pages.some(({ file }) => file === original?.file));
  return author?.calculated;
}

/** Gives the `href` at which a source file stands in the same book as an entry. */
export type SourceFinder = (from: Entry, file: string) => string | undefined;

export function sourceFinder(base: string): SourceFinder {
  const books = new Map<Entry, Map<string | undefined, Entry>>();
  return (from, file) => {
    const front = partOf(from);
    const entry = remembered(books, front, () => bySourceFile(front)).get(file);
    return entry && hrefOf(base, entry.address);
  };
}

export function bySourceFile(front: Entry): Map<string | undefined, Entry> {
  const filesOf = (entry: Entry): (string | undefined)[] => [
    sourceFileOf(entry),
    ...(entry.page?.csvFiles ?? []).map(({ file }) => file),
  ];
  return new Map(entriesUnder(front).flatMap((entry) => filesOf(entry).map((file) => [file, entry] as const)));
}
