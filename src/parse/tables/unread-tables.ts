import type { Root } from 'mdast';
import type { UnreadTable } from '../page.ts';
import { cellsOf, isRule, widthOf } from '../pipes.ts';
import { placeAt, type Source } from '../source.ts';
import { placeOf, spanOf, walk } from '../prose/markdown.ts';

const foreignForms = Object.entries({
  MediaWiki: /^[ >]*\{\|(?: *$| *\w+=)/m,
  BBCode: /\[table(?:[ =][^\]]*)?\]\s*\[(?:tr|\*\*?)\]/i,
  AsciiDoc: /^[ >]*\|={3,} *$/m,
  reStructuredText: /^[ >]*={2,}(?: +={2,})+ *\n.*\S/m,
  'Org mode': /^[ >]*\|-+(?:\+-+)+\| *$/m,
  LaTeX: /^[ >]*\\begin\{(?:tabular|longtable|DndTable)/m,
  'box drawing': /^[ >]*[┌╔┏╭][─═━]+[┬╦┳╤]/m,
});

/** Finds the tables that Markdown left as text. */
export function findUnreadTables(tree: Root, source: Source): UnreadTable[] {
  const found: UnreadTable[] = [];
  walk(tree, (node) => {
    if (node.type !== 'paragraph' && node.type !== 'html') return;
    const [from, to] = spanOf(node);
    const text = source.text.slice(from, to);
    if (/^<(?:pre|script|style|textarea)\b/i.test(text)) return;
    const [syntax] = foreignForms.find(([, pattern]) => pattern.test(text)) ?? [];
    if (syntax !== undefined) return void found.push({ kind: 'foreign', syntax, place: placeOf(node, source) });
    const failed = text.includes('|') ? failedTable(text, from, source) : undefined;
    if (failed) found.push(failed);
  });
  return found;
}

function failedTable(block: string, from: number, source: Source): UnreadTable | undefined {
  const lines = [...block.matchAll(/[^\s>].*/g)].map(({ 0: line, index }) => ({ text: line.trimEnd(), index }));
  const placeOfLine = ({ text, index }: (typeof lines)[number]): UnreadTable['place'] =>
    placeAt(source, from + index, text.length);
  const ruleAt = lines.findIndex(({ text }) => isRule(text));
  const [header, rule] = [lines[ruleAt - 1], lines[ruleAt]];
  if (header?.text.includes('|') && rule !== undefined) {
    const [headerWidth, ruleWidth] = [widthOf(header.text), widthOf(rule.text)];
    if (headerWidth !== ruleWidth) return { kind: 'uneven', place: placeOfLine(header), headerWidth, ruleWidth };
    const isSoundRule = cellsOf(rule.text).every((cell) => /^:?-+:?$/.test(cell.trim()));
    return { kind: isSoundRule ? 'swallowed' : 'headless', place: placeOfLine(header) };
  }
  const rows = lines.filter(({ text }) => text.startsWith('|') && widthOf(text) > 1);
  // A lone line counts only if it is closed like a row: "|x| is the distance" is prose.
  const [first] = rows;
  const isRows = first !== undefined && (rows.length > 1 || (lines.length === 1 && first.text.endsWith('|')));
  return isRows ? { kind: 'headless', place: placeOfLine(first) } : undefined;
}
