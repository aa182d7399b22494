import GithubSlugger from 'github-slugger';
import type { Nodes, Parents, Root, Table, TableRow } from 'mdast';
import { tableKey } from '../../model/names.ts';
import { stemOf } from '../../model/paths.ts';
import type { Cell, Heading, MarkdownRow, MarkdownTable, Page } from '../page.ts';
import { placeAt, type Source } from '../source.ts';
import { linesOf, paragraphOf } from './lines.ts';
import { placeOf, spanOf, walk } from './markdown.ts';
import { plainText } from './plain-text.ts';
import { cellOf } from './table-cells.ts';

export interface Outline {
  title: string;
  formerTitle?: string;
  headings: Heading[];
  tables: MarkdownTable[];
}

type Naming = Pick<MarkdownTable, 'title' | 'captioned' | 'introduction'>;

/** Lists the headings and tables, gives them their ids, and takes the `Table:` lines out of the tree. */
export function readOutline(tree: Root, source: Source, frontmatter: Page['frontmatter']): Outline {
  const slugger = new GithubSlugger();
  const identify = (node: Nodes, text: string): string => {
    const id = slugger.slug(text);
    node.data = { ...node.data, hProperties: { id } };
    return id;
  };

  // Headings choose first, so that their ids are the ones that GitHub gives them.
  const headings = new Map<Nodes, Heading>();
  walk(tree, (node) => {
    if (node.type !== 'heading') return;
    const text = plainText(node.children);
    const anchor = identify(node, /[\p{L}\p{N}]/u.test(text) ? text : 'section');
    headings.set(node, { text, depth: node.depth, anchor, place: placeOf(node, source) });
  });
  const declaredTitle = frontmatter.title?.text ?? '';
  const title = declaredTitle || titleOf(tree, source.file);
  const firstName = declaredTitle || ([...headings.values()][0]?.text ?? '') || title;

  const found: { node: Table; naming: Naming; isUnnamed: boolean }[] = [];
  let nearestHeading = '';
  const readBlocks = (parent: Parents): void => {
    const kept: Nodes[] = [];
    for (const node of parent.children) {
      nearestHeading = headings.get(node)?.text || nearestHeading;
      if (node.type === 'table') {
        const naming = nameTable(kept, nearestHeading || firstName, source);
        found.push({ node, naming, isUnnamed: nearestHeading === '' && !naming.captioned });
      } else if (node.type !== 'paragraph' && 'children' in node) readBlocks(node);
      kept.push(node);
    }
    Object.assign(parent, { children: kept });
  };
  readBlocks(tree);
  const inClaimingOrder = found.toSorted((a, b) => Number(hasPipes(b.node)) - Number(hasPipes(a.node)));
  const made = new Map(inClaimingOrder.map(({ node, naming }) => [node, tableOf(node, naming, source, identify)]));
  const tables = found.flatMap(({ node }) => made.get(node) ?? []);
  const unnamed = found.flatMap(({ node, isUnnamed }) => (isUnnamed ? (made.get(node) ?? []) : []));

  // A table above all headings has the page's title. Its address, and a declaration that found it before the page had
  // this title, still go by the first heading.
  const declared = Object.entries(frontmatter.tables ?? {}).map(([key, { name }]) => tableKey(name?.text ?? key));
  const isTaken =
    declared.includes(tableKey(title)) && tables.some((table) => tableKey(table.title) === tableKey(title));
  if (!isTaken && !declared.includes(tableKey(firstName))) for (const table of unnamed) table.title = title;
  return { title, ...(firstName !== title && { formerTitle: firstName }), headings: [...headings.values()], tables };
}

/** Of two tables with one title, that with pipes has the first claim to its id and its declaration. */
export function hasPipes({ data }: Table): boolean {
  return data?.form === undefined || data.form === 'homebrewery' || data.form === 'uneven';
}

/** An opening H1 is the title, and else the file's name, which an opening heading of any rank may spell better. */
function titleOf({ children }: Root, file: string): string {
  const first = children.find((block) => plainText([block]) !== '');
  const opening = first?.type === 'heading' ? plainText([first]) : '';
  const isTitle = first?.type === 'heading' && (first.depth === 1 || tableKey(opening) === tableKey(fileTitle(file)));
  return isTitle ? opening : fileTitle(file);
}

export function fileTitle(path: string): string {
  return (stemOf(path) || path.replace(/\.\w+$/, '')).replace(/.*\//s, '');
}

/** Takes a caption off the end of the blocks before a table. */
function nameTable(before: Nodes[], heading: string, source: Source): Naming {
  const previous = before.at(-1);
  if (previous?.type !== 'paragraph') return { title: heading, captioned: false };
  const lines = linesOf(previous, source.text);
  const lastLine = plainText(lines.pop() ?? []);
  const caption = /^Table ?: ?(.+)/i.exec(lastLine)?.[1];
  if (caption === undefined) return { title: heading, captioned: false, introduction: lastLine };
  before.splice(-1, 1, ...paragraphOf(lines));
  return { title: caption, captioned: true };
}

function tableOf(
  node: Table,
  naming: Naming,
  source: Source,
  identify: (node: Nodes, text: string) => string,
): MarkdownTable {
  const cellsOf = (row: TableRow): Cell[] => row.children.map((cell) => cellOf(cell, source));
  const header = node.children.slice(0, 1).flatMap(cellsOf);
  const anchor = identify(node, tableIdWords(naming.title));
  const rows = node.children.slice(1).map((row): MarkdownRow => {
    const written = cellsOf(row);
    const cells = header.map(
      (_, index) => written[index] ?? { text: '', place: placeAt(source, spanOf(row)[1] - 1, 1) },
    );
    return {
      anchor: identify(row, `${anchor} ${idWords(cells[0]?.text ?? '') || 'row'}`),
      place: placeOf(row, source),
      cells,
      excess: written.slice(header.length).filter((cell) => cell.text !== ''),
      node: row,
    };
  });
  return { ...naming, anchor, place: placeOf(node, source), header, rows, node };
}

/** What a table's id is made from. */
export function tableIdWords(title: string): string {
  return `table ${idWords(title)}`.trim();
}

/** The slugger drops dashes and signs, which would give "1–5" the id of "15" and "−1" that of "1". */
function idWords(text: string): string {
  const words = text.replace(/^[\p{Pd}−](?=\d)/u, 'minus ').match(/[\p{L}\p{M}\p{N}'’]+/gu) ?? [];
  return words.slice(0, 8).join(' ').slice(0, 60);
}
