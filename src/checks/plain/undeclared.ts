import { formulaName } from '../../model/names.ts';
import { inferTables } from '../../parse/plain/infer-tables.ts';
import type { PlainTable } from '../../parse/plain/plain-table.ts';
import type { PageInBook } from '../pages-in-book.ts';

/** The tables of a page that nobody declared, each with what it is taken for. */
export function undeclaredTables({ page, notation, declared }: PageInBook): PlainTable[] {
  // A declaration that failed to compile has its own findings, and guesses would only repeat or contradict them.
  const claimed = Object.entries(page.frontmatter.tables ?? {}).map(([key, { name }]) =>
    formulaName(name?.text ?? key),
  );
  const names = new Set([...claimed, ...page.unreadable]);
  return inferTables(page, notation).filter(
    ({ table }) => !declared.has(table) && !names.has(formulaName(table.title)),
  );
}
