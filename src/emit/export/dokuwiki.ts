import type { ExportFormat } from './format.ts';

/** All but plain words and numbers. DokuWiki also redraws 2x4, LOL and FIXME, and may link CamelCase. */
const markup = /[^\p{L}\p{M}\p{N} ,+–−]|\d[xX]\d|\p{L}\p{Lu}/u;

/** It has no character references. The one tag that would end the passage is cut in two. */
function asText(text: string): string {
  return markup.test(text) ? `<nowiki>${text.replace(/<(?=\/nowiki>)/gi, '<</nowiki><nowiki>')}</nowiki>` : text;
}

export const dokuwiki: ExportFormat = {
  extension: 'txt',
  write({ title, header, rows }) {
    const row = (mark: string, cells: string[]): string =>
      `${mark}${cells.map((cell) => ` ${cell.split('\n').map(asText).join('\\\\ ')} ${mark}`).join('')}\n`;
    return [`**${asText(title)}**\n\n${row('^', header)}${rows.map((cells) => row('|', cells)).join('')}`];
  },
};
