import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { ExportFormat } from './format.ts';

export const html: ExportFormat = {
  extension: 'html',
  write({ title, header, rows }) {
    const row = (tag: string, cells: string[]): Element => h('tr', ...cells.map((cell) => h(tag, cell)));
    const body = rows.flatMap((cells) => ['\n', row('td', cells)]);
    return [`${toHtml(h('table', h('caption', title), h('thead', row('th', header)), h('tbody', body)))}\n`];
  },
};
