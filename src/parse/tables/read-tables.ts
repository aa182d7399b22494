// Tables come in many forms. Each is found in the text, and written anew as a table with pipes that keeps the place of
// every cell. remark then reads the page again, and no later stage has more than one kind of table to know.
import type { Nodes, Root } from 'mdast';
import type { UnreadTable } from '../page.ts';
import { spanOf, walk } from '../prose/markdown.ts';
import { parseMarkdown } from '../prose/stretches.ts';
import { lineAround, placeAt, rewritten, type Source } from '../source.ts';
import { asPipes } from './as-pipes.ts';
import { gridTableAt } from './grid-tables.ts';
import { homebreweryTableAt } from './homebrewery-tables.ts';
import { htmlTables, type HtmlBlock } from './html-tables.ts';
import { textOf, type Layout, type Reading } from './layout.ts';
import { linesIn } from './lines.ts';
import { pastedTableAt } from './pasted-tables.ts';
import { rolledList } from './rolled-lists.ts';
import { simpleTableAt } from './simple-tables.ts';
import { unevenTableAt } from './uneven-tables.ts';
import { findUnreadTables } from './unread-tables.ts';

export interface WithTables {
  tree: Root;
  /** The text that the tree's offsets are into. */
  source: Source;
  unreadTables: UnreadTable[];
}

export function parseWithTables(written: Source): WithTables {
  const first = parseMarkdown(written);
  const readings = readingsOf(first, written);
  const layouts = readings.filter((reading) => 'form' in reading);
  const { tree, source } = layouts.length > 0 ? parseAsPipes(written, layouts) : { tree: first, source: written };

  const misfits = readings.flatMap((reading): UnreadTable[] => {
    if ('form' in reading) return [];
    const [from] = reading.span;
    return [{ kind: reading.unread, place: placeAt(written, from, lineAround(written.text, from)[1] - from) }];
  });
  const explained = readings.flatMap((reading) =>
    'form' in reading ? [] : [reading.span.map((end) => written.pointAt(end).line)],
  );
  const others = findUnreadTables(tree, source).filter(
    ({ place: { line } }) => !explained.some(([top = 0, bottom = 0]) => top <= line && line <= bottom),
  );
  return { tree, source, unreadTables: [...misfits, ...others].sort((a, b) => a.place.line - b.place.line) };
}

/** The layouts are in order. */
export function parseAsPipes(written: Source, layouts: readonly Layout[]): Omit<WithTables, 'unreadTables'> {
  const edits = layouts.map((layout) => asPipes(layout, written.text));
  const source = rewritten(written, edits);
  const tree = parseMarkdown(source);
  let shift = 0;
  const byStart = new Map(
    edits.map((edit) => {
      const start = edit.span[0] + shift + edit.inset;
      shift += textOf(edit.pieces, written.text).length - (edit.span[1] - edit.span[0]);
      return [start, edit];
    }),
  );
  walk(tree, (node) => {
    if (node.type === 'table') byStart.get(spanOf(node)[0])?.finish(node);
  });
  return { tree, source };
}

/** A quick way past the many pages that have only tables with pipes, or none. */
const mayHoldLineForm = /\+[-=:]+\+|-- +--|\S\t|\^\||%[ -]*-|^[ >]*\|.*\n[ >]*\|.*\n[ >]*\|[ :|-]+$/m;
const lineForms = [gridTableAt, simpleTableAt, homebreweryTableAt, unevenTableAt, pastedTableAt];

/** In order, and none inside another. */
function readingsOf(tree: Root, source: Source): Reading[] {
  const { text } = source;
  const [html, closed, found]: [HtmlBlock[], Nodes[], Reading[]] = [[], [], []];
  const marginOf = (offset: number): string => text.slice(lineAround(text, offset)[0], offset);
  let hasRuleAsText = false as boolean;
  function search(parent: Nodes): void {
    const blocks: Nodes[] = 'children' in parent ? parent.children : [];
    for (const [at, node] of blocks.entries()) {
      const span = spanOf(node);
      const isInline = parent.type === 'paragraph';
      if (!isInline && ['code', 'html', 'table'].includes(node.type)) closed.push(node);
      if (node.type === 'html' && /<\/?table/i.test(node.value)) {
        html.push({ span, margin: marginOf(spanOf(isInline ? parent : node)[0]) });
      }
      hasRuleAsText ||= node.type === 'paragraph' && /^[ >]*\|[ :]*-/m.test(text.slice(...span));
      const list = node.type === 'list' ? rolledList(node, blocks[at - 1], marginOf(span[0]), text) : undefined;
      if (list) found.push(list);
      if (node.type !== 'table' && node.type !== 'heading' && !isInline) search(node);
    }
  }
  search(tree);

  const lines = hasRuleAsText || mayHoldLineForm.test(text) ? linesIn(text, closed) : [];
  let done = -1;
  for (const [at, { span, isVerbatim }] of lines.entries()) {
    if (span[0] < done) continue;
    // A header that stands far to the right, or starts with a tab, is code to Markdown. The line under it tells.
    const forms = isVerbatim ? [simpleTableAt, pastedTableAt] : lineForms;
    const reading =
      lines[at + 1]?.isVerbatim && isVerbatim
        ? undefined
        : forms
            .values()
            .map((form) => form(lines, at, text))
            .find(Boolean);
    if (reading) found.push(reading);
    done = reading?.span[1] ?? done;
  }

  const outermost: Reading[] = [];
  for (const reading of [...found, ...htmlTables(html, source)].sort((a, b) => a.span[0] - b.span[0])) {
    if (reading.span[0] >= (outermost.at(-1)?.span[1] ?? 0)) outermost.push(reading);
  }
  return outermost;
}
