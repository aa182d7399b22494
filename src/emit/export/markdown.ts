import type { Html, Root, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { ExportFormat } from './format.ts';
import { referenced, withBreaks } from './references.ts';

/**
 * Markdown's own marks, and what hosts add: templates, comments, highlights, maths, tags, emoji, curled quotes and
 * dashes, and a row of dashes as a rule. Hosts disagree on where a backslash escapes, and Jekyll's templates on none.
 */
const markup = /[\\`*_~^[\]{}<>&|#$"']|([%=.+-])(?=\1)|:(?=\S)|^[-+=:]$/g;

/** As `html`, which is written as it stands. */
const asText = (text: string): Html[] => [
  { type: 'html', value: withBreaks(text, (line) => referenced(line, markup)) },
];

function rowOf(cells: string[]): TableRow {
  return { type: 'tableRow', children: cells.map((cell) => ({ type: 'tableCell', children: asText(cell) })) };
}

export const markdown: ExportFormat = {
  extension: 'md',
  write({ title, header, rows }) {
    const tree: Root = {
      type: 'root',
      children: [
        { type: 'heading', depth: 2, children: asText(title) },
        { type: 'table', children: [header, ...rows].map(rowOf) },
      ],
    };
    return [toMarkdown(tree, { extensions: [gfmToMarkdown()] })];
  },
};
