import type { ExportFormat } from './format.ts';

/** No escape works on every BBCode host, so brackets become their full-width twins, which none takes for a tag. */
function asText(text: string): string {
  return text.replace(/[[\]]|<(?=[a-z/!])/gi, (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0));
}

export const bbcode: ExportFormat = {
  extension: 'txt',
  write({ title, header, rows }) {
    const row = (tag: string, cells: string[]): string =>
      `[tr]${cells.map((cell) => `[${tag}]${asText(cell)}[/${tag}]`).join('')}[/tr]\n`;
    return [
      `[b]${asText(title)}[/b]\n[table]\n${row('th', header)}${rows.map((cells) => row('td', cells)).join('')}[/table]\n`,
    ];
  },
};
