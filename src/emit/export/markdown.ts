import type { Root, TableRow } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown, type Unsafe } from 'mdast-util-to-markdown';
import type { ExportFormat } from './format.ts';

/** What Obsidian, Jekyll and others add to Markdown: comments, highlights, maths, tags and templates. */
const unsafe: Unsafe[] = [
  { character: '%', after: '%' },
  { character: '%', before: '[%{]' },
  { character: '=', after: '=' },
  { character: '{' },
  { character: '$' },
  { character: '#' },
];

function rowOf(cells: string[]): TableRow {
  return {
    type: 'tableRow',
    children: cells.map((value) => ({ type: 'tableCell', children: [{ type: 'text', value }] })),
  };
}

export const markdown: ExportFormat = {
  extension: 'md',
  write({ title, header, rows }) {
    const tree: Root = {
      type: 'root',
      children: [
        { type: 'heading', depth: 2, children: [{ type: 'text', value: title }] },
        { type: 'table', children: [header, ...rows].map(rowOf) },
      ],
    };
    return [toMarkdown(tree, { extensions: [gfmToMarkdown()], unsafe })];
  },
};
