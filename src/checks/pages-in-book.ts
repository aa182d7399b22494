import type { Rulebook } from '../compile/rulebook.ts';
import type { Notation } from '../model/quantity.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';

export interface PageInBook {
  page: Page;
  notation: Notation;
  declared: ReadonlySet<MarkdownTable>;
}

/** Every page of a rulebook, inside a ruleset or not. */
export function pagesOf({ rulesets, loosePages, notation }: Rulebook): PageInBook[] {
  const none = new Set<MarkdownTable>();
  const inRulesets = rulesets.flatMap(({ pages, notation, declaredTables }) => {
    const declared = new Set(declaredTables.map((table) => table.markdown));
    return pages.map((page) => ({ page, notation, declared }));
  });
  return [...inRulesets, ...loosePages.map((page) => ({ page, notation, declared: none }))];
}
