// A table that is declared with `file:` is read from a CSV file, and put into its page as if it had been written there.
import { slug } from 'github-slugger';
import type { RootContent } from 'mdast';
import { didYouMean } from '../../diagnostics/advice.ts';
import { error, type Finding } from '../../diagnostics/finding.ts';
import { findingsOf } from '../../diagnostics/rule-error.ts';
import { nearest } from '../../diagnostics/wording.ts';
import { formulaName, labelOf, tableKey } from '../../model/names.ts';
import { emptyMap } from '../frontmatter/locate.ts';
import { refuse } from '../limits.ts';
import { keyPlace, type Scalar } from '../located.ts';
import type { Memory } from '../memory.ts';
import type { MarkdownTable, Page, PageParser, Parsed, SourceFile } from '../page.ts';
import { tableIdWords } from '../prose/outline.ts';
import { plainText } from '../prose/plain-text.ts';
import type { AttachmentReader } from '../secrets/withholding.ts';
import { isCsv } from './csv-table.ts';

/** A parser that also reads a page's CSV files. Those too go through `parse`, and so share its bounds and its cache. */
export function withCsvFiles(
  parse: PageParser,
  paths: () => readonly string[],
  read: AttachmentReader | undefined,
  memory: Memory,
): PageParser {
  return (file) => {
    const parsed = parse(file);
    const { tables } = parsed.page.frontmatter;
    if (!tables) return parsed;
    const files = Object.entries(tables).flatMap(([key, { name, file: written }]): CsvFile[] => {
      if (written === undefined) return [];
      const path = find(written, parsed.page, read ? paths() : []);
      const csv = typeof path === 'string' ? parse(sourceAt(path, read)) : { findings: [path] };
      return [{ key, title: name?.text ?? labelOf(key), csv }];
    });
    const inputs = files.map(({ csv }) => csv);
    return memory.reuse(withCsvFiles, parsed, inputs, () => files.reduce(withCsvFile, parsed));
  };
}

interface CsvFile {
  key: string;
  title: string;
  csv: { page?: Page; findings: Finding[] };
}

function withCsvFile({ page, findings: before }: Parsed, { key, title, csv }: CsvFile): Parsed {
  const findings = [...before, ...csv.findings];
  const [table] = csv.page?.tables ?? [];
  const joined = csv.page && table ? withTable(page, csv.page, table, title) : withoutDeclaration(page, key);
  if (!csv.page) return { page: joined, findings };
  // Even one that could not be read is as secret as its page.
  const csvFiles = [...(page.csvFiles ?? []), { file: csv.page.file, secrecy: csv.page.secrecy }];
  return { page: { ...joined, csvFiles }, findings };
}

/** The files that a page was read from. */
export function filesOf({ file, csvFiles = [] }: Page): string[] {
  return [file, ...csvFiles.map((csv) => csv.file)];
}

/** Only a listed file is read: never one that is ignored, or outside the rulebook. */
function find({ text, place }: Scalar, page: Page, paths: readonly string[]): string | Finding {
  const folder = page.file.slice(0, page.file.lastIndexOf('/') + 1);
  const beside = paths
    .filter((path) => isCsv(path) && path.startsWith(folder))
    .map((path) => path.slice(folder.length));
  const names = beside.filter((name) => !name.includes('/'));
  const wanted = text.replace(/^\.\//, '').normalize('NFC');
  const found = names.find((name) => name.normalize('NFC') === wanted);
  if (found !== undefined) return folder + found;
  const likely = nearest(wanted, names);
  const advice =
    likely === undefined
      ? { hint: 'Save the sheet as CSV, in the same folder as the page.' }
      : didYouMean(wanted, likely);
  return error(
    'csv',
    `There is no CSV file "${text}" beside this page.`,
    { ...place, length: text.length },
    { ...advice, options: { word: wanted, names } },
  );
}

function sourceAt(path: string, read: AttachmentReader | undefined): SourceFile {
  try {
    return { path, text: read?.(path) ?? refuse('fileSize') };
  } catch (caught) {
    return { path, text: '', refusal: findingsOf(caught, { file: path, line: 1, column: 1 })[0] };
  }
}

/** Its fault has been reported, and its uses stay quiet. */
function withoutDeclaration(page: Page, key: string): Page {
  const { frontmatter } = page;
  const tables = Object.assign(emptyMap(frontmatter[keyPlace]), frontmatter.tables);
  Reflect.deleteProperty(tables, key);
  return {
    ...page,
    frontmatter: Object.assign(emptyMap(frontmatter[keyPlace]), frontmatter, { tables }),
    unreadable: new Set([...page.unreadable, formulaName(key)]),
  };
}

function withTable(page: Page, csv: Page, read: MarkdownTable, name: string): Page {
  const blocks = [...page.tree.children];
  const isMention = (block: RootContent): boolean => {
    const [only, another] = block.type === 'paragraph' ? block.children : [];
    const target = !another && (only?.type === 'link' || only?.type === 'image') ? only.url.replace(/^\.\//, '') : '';
    return [csv.file, encodeURI(csv.file)].some((path) => `/${path}`.endsWith(`/${target}`));
  };
  const mention = blocks.findIndex(isMention);
  const heading = blocks.findIndex(
    (block) => block.type === 'heading' && tableKey(plainText([block])) === tableKey(name),
  );
  const nextHeading = heading < 0 ? -1 : blocks.findIndex((block, at) => at > heading && block.type === 'heading');
  const at = [mention, nextHeading, blocks.length].find((index) => index >= 0) ?? 0;
  const above = blocks.slice(0, at).findLast((block) => block.type === 'heading');
  const isHeaded = above !== undefined && above === blocks[heading];

  const title = isHeaded ? plainText([above]) : name;
  let anchor = slug(tableIdWords(title));
  while (page.anchors.has(anchor)) anchor += '-csv';
  const table = renamed({ ...read, title, captioned: !isHeaded }, anchor);
  blocks.splice(at, mention >= 0 ? 1 : 0, table.node);
  const ids = [table, ...table.rows].map((part) => [part.anchor, part.anchor] as const);
  // A page cannot show a table and keep it secret.
  const whole =
    page.secrecy?.whole ??
    (csv.secrecy?.whole && { place: { file: page.file, line: 1, column: 1 }, reason: `as ${csv.file}` });
  return {
    ...page,
    published: page.published && !whole,
    secrecy: { ...page.secrecy, whole },
    tree: { ...page.tree, children: blocks },
    tables: [...page.tables, table],
    calcSpans: [...page.calcSpans, ...csv.calcSpans],
    links: [...page.links, ...csv.links],
    anchors: new Map([...page.anchors, ...ids]),
  };
}

/** A copy, since the parsed file may be kept for the next run. */
function renamed(table: MarkdownTable, anchor: string): MarkdownTable {
  const rows = table.rows.map((row) => {
    const id = anchor + row.anchor.slice(table.anchor.length);
    return { ...row, anchor: id, node: { ...row.node, data: { hProperties: { id } } } };
  });
  const children = [...table.node.children.slice(0, 1), ...rows.map(({ node }) => node)];
  return {
    ...table,
    anchor,
    rows,
    node: { ...table.node, children, data: { form: 'csv', hProperties: { id: anchor } } },
  };
}
