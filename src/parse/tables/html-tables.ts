import type { AlignType } from 'mdast';
import { parseFragment, type DefaultTreeAdapterTypes as Parsed } from 'parse5';
import type { Span } from '../../diagnostics/source-text.ts';
import { partSize, repeatCounter } from '../limits.ts';
import { placeAt, type Source } from '../source.ts';
import { cellFrom, type LaidCell, type Layout, type Reading } from './layout.ts';

/** A block of HTML in a page, with the marks of the quotes and lists that it stands in. */
export interface HtmlBlock {
  span: Span;
  margin: string;
}

/** A table with blank lines in it is several blocks to Markdown, so each is read from its opening tag to its closing one. */
export function htmlTables(blocks: readonly HtmlBlock[], source: Source): Reading[] {
  const { text } = source;
  const readings: Reading[] = [];
  let open: { from: number; margin: string } | undefined;
  let depth = 0;
  for (const { span, margin } of blocks) {
    const written = text.slice(...span);
    if (/^<(?:pre|script|style|textarea)\b/i.test(written)) continue;
    for (const { 0: tag, 1: slash, index } of written.matchAll(/<(\/?)table(?:\s[^<>]*)?>/gi)) {
      open ??= slash ? undefined : { from: span[0] + index, margin };
      if (open === undefined) continue;
      depth += slash ? -1 : 1;
      if (depth > 0) continue;
      readings.push(...readTable([open.from, span[0] + index + tag.length], open.margin, source));
      open = undefined;
    }
  }
  return open ? [...readings, { unread: 'html', span: [open.from, open.from + '<table'.length] }] : readings;
}

const elementsOf = (parent: Parsed.ParentNode, names: RegExp): Parsed.Element[] =>
  parent.childNodes.filter((node): node is Parsed.Element => 'tagName' in node && names.test(node.tagName));

const attributeOf = ({ attrs }: Parsed.Element, wanted: string): string | undefined =>
  attrs.find(({ name }) => name === wanted)?.value;

/** What a cell of a Markdown table cannot hold. A table that has it lays out a page. */
const blocksInCell = /<(?:table|h[1-6]|pre|script|style)[\s>]|^[ \t>]*(?:#{1,6} |```|~~~|\|)/im;

function readTable(span: Span, margin: string, source: Source): Reading[] {
  const { text } = source;
  // The marks of quotes are blanked, so that every offset stays.
  const quotes = new RegExp(String.raw`(?<=\n)(?: *>){0,${margin.split('>').length - 1}}`, 'g');
  const html = text.slice(...span).replace(quotes, (marks) => ' '.repeat(marks.length));
  const { childNodes } = parseFragment(html, { sourceCodeLocationInfo: true });
  const [table] = elementsOf({ childNodes } as Parsed.ParentNode, /^table$/);
  const order = ['thead', 'tbody', 'tfoot'];
  const sections = table ? order.flatMap((name) => elementsOf(table, new RegExp(`^${name}$`))) : [];
  const written = sections.flatMap((section) => elementsOf(section, /^tr$/));
  // One row is a box round some text.
  if (!table || written.length < 2) return [];
  // A browser moves what stands between the cells out of the table.
  if (childNodes.length > 1 || blocksInCell.test(html.slice(1))) return [{ unread: 'html', span }];

  const startOf = ({ sourceCodeLocation }: Parsed.Element): number => span[0] + (sourceCodeLocation?.startOffset ?? 0);
  function cellOf(element: Parsed.Element): LaidCell {
    const { startTag, endTag, endOffset = 0 } = element.sourceCodeLocation ?? {};
    const [from, to] = [startTag?.endOffset ?? 0, endTag?.startOffset ?? endOffset];
    const lines = [...html.slice(from, to).matchAll(/^( *)(.*)/gm)].map(({ 0: line, 1: indent = '', index }): Span => {
      const start = span[0] + from + index;
      return [start + indent.length, start + line.length];
    });
    return cellFrom(lines, text);
  }

  const count = repeatCounter();
  const rows = written.map((): LaidCell[] => []);
  for (const [line, row] of written.entries()) {
    const cells = rows[line] ?? [];
    let column = 0;
    for (const element of elementsOf(row, /^t[dh]$/)) {
      while (cells[column]) column++;
      const [across = 1, down = 1] = ['colspan', 'rowspan'].map((name) =>
        Math.min(1000, Math.max(1, Number.parseInt(attributeOf(element, name) ?? '1') || 1)),
      );
      // A span ends with its section, and each cell under it stands on its own row's line.
      const covered = written.slice(line, line + down).filter(({ parentNode }) => parentNode === row.parentNode);
      count(partSize * (across * covered.length - 1), placeAt(source, startOf(element)));
      for (const [below, under] of covered.entries()) {
        for (let right = 0; right < across; right++) {
          const joined: LaidCell = {
            at: startOf(below > 0 ? under : element),
            content: [],
            joins: right > 0 ? 'left' : 'above',
          };
          (rows[line + below] ?? [])[column + right] = below + right === 0 ? cellOf(element) : joined;
        }
      }
      // Links to the table, a row or a cell still have to land.
      const named = [element, ...(column === 0 ? [row] : []), ...(line + column === 0 ? [table] : [])];
      const ids = named.flatMap((part) => attributeOf(part, 'id')?.match(/^[^\s"<>|]+$/) ?? []);
      cells[column]?.content.push(...ids.map((id) => ({ text: `<a id="${id}"></a>`, at: startOf(element) })));
    }
  }

  const isHeader = (row: Parsed.Element): boolean =>
    row.parentNode?.nodeName === 'thead' || elementsOf(row, /^td$/).every(({ childNodes }) => childNodes.length === 0);
  const [caption] = elementsOf(table, /^caption$/);
  const layout: Layout = {
    form: 'html',
    span,
    margin,
    rows: written.map((row, line) =>
      Array.from(rows[line] ?? [], (cell?: LaidCell) => cell ?? { at: startOf(row), content: [] }),
    ),
    headerRows: Math.max(
      0,
      written.findIndex((row) => !isHeader(row)),
    ),
    align: written.slice(-1).flatMap((row) => elementsOf(row, /^t[dh]$/).map(alignOf)),
    caption: caption && cellOf(caption).content,
  };
  return layout.rows.some((row) => row.length > 0) ? [layout] : [];
}

function alignOf(cell: Parsed.Element): AlignType {
  const written = attributeOf(cell, 'align') ?? /text-align: *(\w+)/.exec(attributeOf(cell, 'style') ?? '')?.[1];
  return (['left', 'center', 'right'] as const).find((side) => side === written) ?? null;
}
