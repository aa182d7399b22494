import type { Rulebook } from '../compile/rulebook.ts';
import { tableKey } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import type { PlainTable } from '../parse/plain/plain-table.ts';

export interface PageInBook {
  page: Page;
  notation: Notation;
  /** Its tables that nobody declared, each with what it is taken for. */
  undeclared: () => PlainTable[];
}

/** Every page of a rulebook, inside a ruleset or not. */
export function pagesOf({ rulesets, loosePages, notation, plainTables }: Rulebook): PageInBook[] {
  return [...rulesets, { pages: loosePages, notation, declaredTables: [] }].flatMap((part) => {
    const declared = new Set(part.declaredTables.map(({ markdown }) => markdown.place));
    return part.pages.map((page) => ({
      page,
      notation: part.notation,
      undeclared: () =>
        plainTables(page).filter(
          ({ table, spread: [first = table] = [] }) => !declared.has(first.place) && !isClaimed(first, page),
        ),
    }));
  });
}

/** A declaration that failed to compile has its own findings, and guesses would only repeat or contradict them. */
function isClaimed({ title }: MarkdownTable, { frontmatter, unreadable }: Page): boolean {
  const claimed = Object.entries(frontmatter.tables ?? {}).map(([key, { name }]) => tableKey(name?.text ?? key));
  return (
    claimed.length + unreadable.size > 0 && [...claimed, ...unreadable.values().map(tableKey)].includes(tableKey(title))
  );
}
