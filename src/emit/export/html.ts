import type { ExportFormat } from './format.ts';
import { referenced, withBreaks } from './references.ts';

/**
 * HTML's own marks, and what hosts still read between the tags: the templates of Jekyll and Eleventy, and TiddlyWiki's
 * wikitext, with its doubled marks, bare addresses and CamelCase links.
 */
const markup = /[&<>[\]{}`~$]|(['"/_^,@(-])(?=\1)|:(?=\S)|(?<=\p{Ll})[A-ZÀ-Þ]/gu;

const asText = (text: string): string => referenced(text, markup);

export const html: ExportFormat = {
  extension: 'html',
  write({ title, header, rows }) {
    const row = (tag: string, cells: string[]): string =>
      `<tr>${cells.map((cell) => `<${tag}>${withBreaks(cell, asText)}</${tag}>`).join('')}</tr>`;
    const body = rows.map((cells) => `\n${row('td', cells)}`).join('');
    return [
      `<table><caption>${asText(title)}</caption><thead>${row('th', header)}</thead><tbody>${body}</tbody></table>\n`,
    ];
  },
};
