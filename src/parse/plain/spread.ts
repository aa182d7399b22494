import { tableKey } from '../../model/names.ts';
import { notationFor } from '../../model/quantity.ts';
import { highest, lowest, type WholeNumbers } from '../../model/whole-numbers.ts';
import type { MarkdownTable, Page } from '../page.ts';
import { readLabel, topFace } from './die-label.ts';
import { isNumbers, readKeys } from './keys.ts';

/** A long table is sometimes printed as several: 1–50, then 51–100. This gives a page's tables with those together. */
export function spreadsOf({
  tables,
  frontmatter,
}: Pick<Page, 'tables' | 'frontmatter'>): [MarkdownTable, ...MarkdownTable[]][] {
  const declared = Object.entries(frontmatter.tables ?? {}).map(([key, { name }]) => tableKey(name?.text ?? key));
  const spreads: [MarkdownTable, ...MarkdownTable[]][] = [];
  for (const table of tables) {
    const spread = spreads.at(-1);
    const isItsOwn = table.title !== spread?.[0].title && declared.includes(tableKey(table.title));
    if (spread && !isItsOwn && continues(spread.at(-1) ?? spread[0], table)) spread.push(table);
    else spreads.push([table]);
  }
  return spreads;
}

/** The first of some tables, with the rows of all. */
export function joined([first, ...others]: [MarkdownTable, ...MarkdownTable[]]): MarkdownTable {
  return others.length === 0
    ? first
    : { ...first, rows: [first, ...others].flatMap(({ rows }) => rows), continuedIn: others };
}

const anyLanguage = notationFor();

function continues(first: MarkdownTable, second: MarkdownTable): boolean {
  if (first.header.length !== second.header.length) return false;
  const column = Math.max(
    0,
    first.header.findIndex(({ text }) => readLabel(text).isRoll),
  );
  const isRepeated = (at: number): boolean => [first.header[at]?.text, ''].includes(second.header[at]?.text);
  if (!isRepeated(column)) return false;
  const label = readLabel(first.header[column]?.text ?? '');
  const top = topFace(label) ?? topFace(readLabel(first.title));
  const isSameTable = second.title.startsWith(first.title) || (first.captioned && !second.captioned);
  if (top === undefined && !(isSameTable && first.header.every((_, at) => isRepeated(at)))) return false;

  const keysIn = ({ rows }: MarkdownTable): WholeNumbers[] =>
    readKeys(
      rows.flatMap(({ cells }) => cells[column] ?? []),
      anyLanguage,
      top,
    )
      .filter(isNumbers)
      .map((key) => key.intervals);
  const keys = keysIn(first);
  const [opening = [], last = [], next = []] = [keys[0], keys.at(-1), keysIn(second)[0]];
  // One that counts down from the top has left nothing above its last row.
  if (highest(opening) >= (top ?? Infinity)) return false;
  // Only a die that is not used up yet lets us see a slip at the seam.
  if (top === undefined) return lowest(next) === highest(last) + 1;
  return highest(last) < top && lowest(next) > lowest(last) && lowest(next) <= top;
}
