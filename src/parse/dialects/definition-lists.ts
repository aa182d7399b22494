// Jekyll, Hugo, MkDocs and Pandoc take a short line with ": words" under it for a term and its definitions. Here the term
// is bold, and the definitions are a list.
import { codeFinder } from '../prose/code-spans.ts';
import { rewritten, type Edit, type Source } from '../source.ts';
import { replacing } from './rewrite.ts';

const marker = /^[ >]*:(?=[ \t]+\S)/;
/** Not a heading, an item or a row of any table, under which such a line is Pandoc's caption. */
const term = /^([ >]*)(?![-+*#|:]+ |[-+=|]{2})(?!.*(?:\||\S {2,}\S))(\S.*?)(?<![.!?])[ \t]*$/;
/** French has a space before a colon, so in wrapped prose one may start a line. A full line is longer than this. */
const longestTerm = 60;

const isBlank = (line = ''): boolean => /^[\s>]*$/.test(line);

export function withDefinitionsListed(source: Source): Source {
  if (!/^[ >]*:[ \t]+\S/m.test(source.text)) return source;
  const found = [...source.text.matchAll(/^.*/gm)];
  const lines = found.map(([line]) => line);
  const codeAt = codeFinder(source);
  const edits: Edit[] = [];
  let isOpen = false;
  for (const [at, { 0: line, index }] of found.entries()) {
    const colon = marker.exec(line)?.[0].length;
    const isApart = isBlank(lines[at - 1]);
    if (colon !== undefined && isOpen) edits.push(replacing([index + colon - 1, index + colon], '-'));
    if (colon !== undefined || isBlank(line) || !isApart || (isOpen && /^(?:> ?)*(?: {2}|\t)/.test(line))) continue;

    const isDefined = marker.test(lines[at + (isBlank(lines[at + 1]) ? 2 : 1)] ?? '');
    const isShort = isDefined && line.length < 500 && line.replace(/\]\(.*?\)|<.*?>/g, '').length <= longestTerm;
    const [, margin = '', words] = (isShort && !codeAt(index + line.length - 1) && term.exec(line)) || [];
    isOpen = words !== undefined;
    const from = index + margin.length;
    if (words) {
      edits.push(replacing([from, from], '<b>'), replacing([from + words.length, from + words.length], '</b>'));
    }
  }
  return rewritten(source, edits);
}
