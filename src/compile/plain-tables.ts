import type { Notation } from '../model/quantity.ts';
import type { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import { inferTables } from '../parse/plain/infer-tables.ts';
import type { PlainTable } from '../parse/plain/plain-table.ts';
import type { CompiledRuleset, Rulebook } from './rulebook.ts';

/** A page's tables are read with the numbers of its ruleset, or else with those of the loose pages. */
export function plainTablesIn(
  rulesets: readonly CompiledRuleset[],
  loose: Notation,
  memory: Memory,
): Rulebook['plainTables'] {
  const notations = new Map(rulesets.flatMap(({ pages, notation }) => pages.map((page) => [page, notation] as const)));
  return (page) => plainTablesOn(page, notations.get(page) ?? loose, memory);
}

export function plainTablesOn(page: Page, notation: Notation, memory: Memory): PlainTable[] {
  return memory.reuse(inferTables, page, [notation], () => inferTables(page, notation));
}
