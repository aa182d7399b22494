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
export function tableReferredTo(destination: Destination, target: string): MarkdownTable | undefined {
  if (destination.kind !== 'page') return undefined;
  const [, id] = target.split('#');
  const [only, another] = destination.page.tables.filter(({ node }) => id === undefined || node.data?.blockId === id);
  return another ? undefined : only;
}
