import { visit } from 'unist-util-visit';
import type { Place } from '../diagnostics/finding.ts';
import { readDiceSpan, type TableReference } from './dice-span.ts';
import type { Destination } from './links.ts';
import type { MarkdownTable, Page } from './page.ts';

/** The Dice Roller spans of a page that roll on a table. */
export function referencesOn({ tree, file }: Page): (TableReference & { place: Place })[] {
  const found: (TableReference & { place: Place })[] = [];
  visit(tree, 'inlineCode', ({ value, position }) => {
    const span = readDiceSpan(value);
    const { line = 1, column = 1 } = position?.start ?? {};
    if (span?.kind === 'table') found.push({ ...span, place: { file, line, column, length: value.length + 2 } });
  });
  return found;
}

/** The table with that id, or with no id the only table of its page. */
export function tableReferredTo(destination: Destination): MarkdownTable | undefined {
  if (destination.kind !== 'page' || !destination.anchorFound) return undefined;
  const { page, anchor } = destination;
  const [only, another] = page.tables.filter((table) => anchor === undefined || table.anchor === anchor);
  return another ? undefined : only;
}
