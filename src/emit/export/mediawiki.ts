import type { ExportFormat } from './format.ts';
import { referenced, withBreaks } from './references.ts';

/** Tags, links, templates, cell breaks, signatures, emphasis, switches, bare addresses and numbers that link themselves. */
const markup = /[&<>[\]{}|~:]|['_!](?=['_!])|(?<=['_!])['_!]|(?<=ISBN|RFC|PMID) /g;

function asText(text: string): string {
  return withBreaks(text, (line) => referenced(line, markup));
}

export const mediawiki: ExportFormat = {
  extension: 'wiki',
  write({ title, header, rows }) {
    const row = (mark: string, cells: string[]): string[] => ['|-', ...cells.map((cell) => `${mark} ${asText(cell)}`)];
    const lines = [`|+ ${asText(title)}`, ...row('!', header), ...rows.flatMap((cells) => row('|', cells))];
    return [`{| class="wikitable"\n${lines.join('\n')}\n|}\n`];
  },
};
