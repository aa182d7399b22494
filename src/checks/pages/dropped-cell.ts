import { warning, type Finding } from '../../diagnostics/finding.ts';
import { counted, shortened } from '../../diagnostics/wording.ts';
import type { MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import { onEachPage } from '../check.ts';
import type { PageInBook } from '../pages-in-book.ts';
import { causeFinder } from '../tables/gap-causes.ts';
import { inferredTable } from '../tables/keyed-table.ts';
import { surveyTable } from '../tables/survey.ts';
import { splitIn } from './split-cell.ts';

/** Text past the header's last column. */
export const droppedCells = onEachPage((inBook) => {
  const overfull = inBook.page.tables.filter((table) => table.rows.some((row) => row.excess.length > 0));
  if (overfull.length === 0) return [];
  const explained = rowsBlamedForGaps(inBook);
  return overfull.flatMap((table) => droppedFrom(table, explained));
});

function rowsBlamedForGaps({ undeclared, notation }: PageInBook): Set<MarkdownRow | undefined> {
  const causes = undeclared()
    .flatMap((plain) => (plain.kind === 'keyed' ? plain.parts.map((part) => inferredTable(plain.table, part)) : []))
    .map((keyed) => surveyTable(keyed, notation))
    .flatMap((survey) => survey.gaps.map(causeFinder(survey)));
  return new Set(causes.flatMap((cause) => (cause?.kind === 'displaced' ? cause.row : [])));
}

function droppedFrom(table: MarkdownTable, explained: ReadonlySet<MarkdownRow | undefined>): Finding[] {
  return table.rows.flatMap((row) => {
    const [first] = row.excess;
    if (first === undefined || explained.has(row) || splitIn(row) !== undefined) return [];
    const lost = shortened(first.text, 40);
    const more = row.excess.length > 1 ? ` and ${counted(row.excess.length - 1, 'more cell')} are` : ' is';
    const message = `"${table.title}" has ${counted(table.header.length, 'column')}, so "${lost}"${more} not shown.`;
    const hint = 'Remove the extra text, add a column for it, or write a pipe inside a cell as \\|.';
    return warning('dropped-cell', message, first.place, { hint, table: table.place.line });
  });
}
