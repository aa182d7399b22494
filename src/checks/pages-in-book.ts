import { plainTablesOn } from '../compile/plain-tables.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import { tableKey } from '../model/names.ts';
import type { Notation } from '../model/quantity.ts';
import type { Memory } from '../parse/memory.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import type { PlainTable } from '../parse/plain/plain-table.ts';

export interface PageInBook {
  page: Page;
  notation: Notation;
  /** Its tables that nobody declared, each with what it is taken for. */
  undeclared: () => PlainTable[];
}

/** Every page of a rulebook, inside a ruleset or not. Each is the very same as last time, unless it has changed. */
export function pagesOf(rulebook: Rulebook): readonly PageInBook[] {
  const { rulesets, loosePages, notation, memory } = rulebook;
  return memory.reuse(pagesOf, '', [rulebook], () =>
    [...rulesets, { pages: loosePages, notation, declaredTables: [] }].flatMap((part) => {
      const declared = new Set(part.declaredTables.map(({ markdown }) => markdown.place));
      return part.pages.map((page) => {
        const own = page.tables.filter(({ place }) => declared.has(place));
        return memory.reuse(inBook, page, [part.notation, ...own], () => inBook(page, part.notation, own, memory));
      });
    }),
  );
}

function inBook(page: Page, notation: Notation, declared: readonly MarkdownTable[], memory: Memory): PageInBook {
  // Once a declaration has its table, others under the same heading are plain ones.
  const taken = new Set(declared.map(({ title }) => title));
  const isUndeclared = ({ table, spread: [first = table] = [] }: PlainTable): boolean =>
    !declared.some(({ place }) => place === first.place) && (taken.has(first.title) || !isClaimed(first, page));
  return { page, notation, undeclared: () => plainTablesOn(page, notation, memory).filter(isUndeclared) };
}

/** A declaration that failed to compile has its own findings, and guesses would only repeat or contradict them. */
function isClaimed({ title }: MarkdownTable, { frontmatter, unreadable }: Page): boolean {
  const claimed = Object.entries(frontmatter.tables ?? {}).map(([key, { name }]) => tableKey(name?.text ?? key));
  return (
    claimed.length + unreadable.size > 0 && [...claimed, ...unreadable.values().map(tableKey)].includes(tableKey(title))
  );
}
