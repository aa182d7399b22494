import type { Place } from '../diagnostics/finding.ts';
import { fail } from '../diagnostics/rule-error.ts';
import { placeAt, type Source } from './source.ts';

/** Each is well above what real books need, and below where the Markdown or YAML parser stalls or overflows. */
export const limits = {
  fileSize: { most: 2_000_000, of: 'characters in one file', hint: 'Split it into several pages.' },
  words: { most: 120_000, of: 'words and signs in one file', hint: 'Split it into several pages.' },
  lines: { most: 15_000, of: 'lines in one file', hint: 'Split it into several pages.' },
  blocks: {
    most: 2_000,
    of: 'lists, quotes and underlined headings in one file',
    hint: 'Split it into several pages.',
  },
  tableCells: { most: 25_000, of: 'table cells in one file', hint: 'Move some of the tables to other pages.' },
  tableColumns: { most: 200, of: 'columns in one table', hint: 'Turn the table on its side, or split it.' },
  nesting: { most: 40, of: 'levels of nesting', hint: 'Flatten the lists, quotes or brackets here.' },
  openTags: { most: 300, of: 'HTML tags left open in one file', hint: 'Close each tag, the innermost first.' },
  reopenedTags: {
    most: 500_000,
    of: 'characters of unclosed HTML tags, repeated in each later paragraph',
    hint: 'Close each tag in the paragraph that opens it.',
  },
  marks: { most: 25_000, of: 'formatting marks in one file', hint: 'Split it into several pages.' },
  paragraphMarks: { most: 4_000, of: 'formatting marks in one paragraph', hint: 'Break it up with blank lines.' },
  rereading: {
    most: 50_000_000,
    of: 'characters read again, after unpaired marks or the signs of a web address',
    hint: 'Close the brackets here, or break the text up with blank lines.',
  },
  repeats: {
    most: 10_000_000,
    of: 'characters repeated by reference links, or by the rows of tables',
    hint: 'Shorten what is repeated. A picture can go in a file of its own.',
  },
  accents: { most: 100, of: 'accents on one letter', hint: 'Remove some.' },
  tangledComments: {
    most: 4,
    of: 'comments with an unpaired backtick or code fence in one file, or fewer in a very long one',
    hint: 'Close the code inside each comment.',
  },
  frontmatterSize: {
    most: 200_000,
    of: 'characters of frontmatter, with aliases written out',
    hint: 'Move some declarations to another page.',
  },
  yamlAliases: { most: 100, of: 'YAML aliases in one file', hint: 'Name what is shared under "values" instead.' },
  yamlNodes: { most: 50_000, of: 'frontmatter entries, with aliases written out', hint: 'Use fewer aliases.' },
} as const;

type Limit = keyof typeof limits;

/** Without a place, it is reported at the start of the file. */
export function refuse(limit: Limit, place?: Place): never {
  const { most, of, hint } = limits[limit];
  return fail('limit', `This is past the limit of ${most.toLocaleString('en')} ${of}.`, { place, hint });
}

const piledAccents = new RegExp(String.raw`\p{M}{${limits.accents.most + 1}}`, 'u');

/** Comparing names sorts the accents of each letter, in a time that grows with the square of their number. */
export function checkAccents(source: Source): void {
  const offset = source.text.search(piledAccents);
  if (offset >= 0) refuse('accents', placeAt(source, offset));
}

export function checkYamlLimits(source: Source): void {
  if (source.text.length > limits.frontmatterSize.most) refuse('frontmatterSize', placeAt(source, 0));
  checkAccents(source);
  let depth = 0;
  for (const { 0: bracket, index } of source.text.matchAll(/[[\]{}]/g)) {
    depth = Math.max(0, depth + ('[{'.includes(bracket) ? 1 : -1));
    if (depth > limits.nesting.most) refuse('nesting', placeAt(source, index));
  }
}
