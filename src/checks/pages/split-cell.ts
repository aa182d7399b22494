import type { TableCell } from 'mdast';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import type { MarkdownRow, MarkdownTable } from '../../parse/page.ts';
import { onEachPage } from '../check.ts';

/** A pipe inside a wikilink or a code span, which Markdown takes for the end of the cell. */
export const splitCells = onEachPage(({ page }) => page.tables.flatMap(splitsIn));

function splitsIn(table: MarkdownTable): Finding[] {
  return table.rows.flatMap((row) => {
    const split = splitIn(row);
    if (split === undefined) return [];
    const { line, column } = split.secondHalf.position?.start ?? row.place;
    return warning(
      'split-cell',
      `This pipe cuts a ${split.what} in two, and moves the rest of the row one column to the right.`,
      { file: row.place.file, line, column, length: 1 },
      { hint: 'Write it as \\|.', fixes: [{ kind: 'replace', old: '|', text: '\\|' }], table: table.place.line },
    );
  });
}

export function splitIn({ node, cells }: MarkdownRow): { what: string; secondHalf: TableCell } | undefined {
  // A whole wikilink or code span is a node, so marks that are left in the text have lost their partners.
  const texts = node.children.map((cell) => looseText(cell.children));
  for (const [at, secondHalf] of node.children.slice(1).entries()) {
    if (cells[at]?.escapesMarks) continue;
    const text = texts[at] ?? '';
    const closesLater = (mark: string): boolean => texts.slice(at + 1, at + 4).some((later) => later.includes(mark));
    if (text.lastIndexOf('[[') > text.lastIndexOf(']]') && closesLater(']]')) return { what: 'wikilink', secondHalf };
    // After a digit or a letter, a backtick was typed for an apostrophe.
    if (/(?<![\p{L}\d`])`/u.test(text) && closesLater('`')) return { what: 'code span', secondHalf };
  }
  return undefined;
}

function looseText(nodes: TableCell['children']): string {
  const texts = nodes.map((node) => {
    if (node.type === 'text') return node.value;
    return 'children' in node ? looseText(node.children) : '';
  });
  return texts.join('');
}
