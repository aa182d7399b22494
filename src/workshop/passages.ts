// A page as the workshop offers it: under each heading, stretches of text with tables between them.
import type { Heading, RootContent, Table } from 'mdast';
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import { anchorOf } from '../overlay/blocks.ts';
import { originalPage } from '../overlay/versions.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { withLineBreaks } from '../render/prose/line-breaks.ts';
import { markdownWriter, type Lead } from '../render/source/markdown.ts';
import { cellsOf, gridOf, type Grid } from './pipes.ts';

/** One page, as a ruleset shows it. */
export interface Spread {
  page: Page;
  ruleset?: CompiledRuleset;
  /** The pages that may be edited where they stand, and their text. All else takes a house rule. */
  own: readonly Page[];
  textOf: (path: string) => string | null;
  /** For text that a house rule repeats. */
  lead: Lead;
  breaksLines: boolean;
}

export interface Passage {
  anchor: string;
  heading?: Heading;
  /** Text first and last, though it may be empty, and between every two tables. */
  pieces: Piece[];
}

export interface Piece {
  blocks: RootContent[];
  /** The page of the GM's own that it stands on. */
  owner?: Page;
  table?: MarkdownTable;
  /** The name that formulas know its table by. */
  declared?: string;
  content: string | Grid;
}

export function passagesOn(spread: Spread): Passage[] {
  const { page, ruleset, own } = spread;
  const owners = new Map(own.flatMap((one) => one.tree.children.map(({ position }) => [position, one] as const)));
  const source = ruleset ? originalPage(ruleset, page).file : page.file;
  const declared = [...(ruleset?.declared.tables ?? [])].filter(([, table]) => table.page.file === source);
  const write = markdownWriter(page, spread.lead);

  const passages: Passage[] = [{ anchor: '', pieces: [{ blocks: [], content: '' }] }];
  const pieceOf = new Map<RootContent['position'], Piece>();
  for (const block of page.tree.children) {
    const { pieces } = known(passages.at(-1));
    const owner = owners.get(block.position);
    const table = block.type === 'table' ? page.tables.find(({ anchor }) => anchor === anchorOf(block)) : undefined;
    if (block.type === 'heading') {
      passages.push({ anchor: anchorOf(block), heading: block, pieces: [{ blocks: [], content: '' }] });
    } else if (table && !owner && pieceOf.has(block.position)) pieceOf.get(block.position)?.blocks.push(block);
    else if (table) {
      const [name, declaration] = declared.find(([, one]) => one.markdown?.anchor === table.anchor) ?? [];
      const piece: Piece = { blocks: [block], owner, table, declared: name, content: [] };
      for (const { node } of declaration?.markdown?.continuedIn ?? []) pieceOf.set(node.position, piece);
      pieces.push(piece, { blocks: [], content: '' });
    } else if (block.type !== 'definition' && block.type !== 'footnoteDefinition') {
      const piece = known(pieces.at(-1));
      piece.blocks.push(block);
      piece.owner ??= owner;
    }
  }
  for (const piece of passages.flatMap(({ pieces }) => pieces)) {
    piece.content = piece.owner
      ? asWritten(piece, spread.textOf(piece.owner.file) ?? '')
      : asRepeated(piece, write, spread);
  }
  return passages;
}

/** The positions of the first line of a stretch of text, and of the line after it. */
export function linesOf({ blocks }: Piece): [from: number, to: number] {
  return [(blocks[0]?.position?.start.line ?? 1) - 1, blocks.at(-1)?.position?.end.line ?? 0];
}

/** The positions of the lines of a table's header and rows. */
export function rowLinesOf({ blocks }: Piece): number[] {
  return (blocks[0] as Table).children.map(({ position }) => (position?.start.line ?? 1) - 1);
}

function asWritten(piece: Piece, text: string): string | Grid {
  const [lines, { table }] = [text.split('\n'), piece];
  if (!table) return lines.slice(...linesOf(piece)).join('\n');
  if (table.node.data?.form) {
    return [table.header, ...table.rows.map(({ cells }) => cells)].map((row) => row.map((cell) => cell.text));
  }
  return rowLinesOf(piece).map((at) => cellsOf(lines[at] ?? '', table.header.length));
}

function asRepeated(
  { blocks, table }: Piece,
  write: (blocks: RootContent[]) => string,
  { breaksLines }: Spread,
): string | Grid {
  if (!table) return write(blocks.map((block) => unwrapped(block, breaksLines)));
  const children = (blocks as Table[]).flatMap((part, at) => part.children.slice(Math.min(at, 1)));
  return gridOf(write([{ type: 'table', children }]));
}

/** Lines that were wrapped for a wide screen are ragged on a narrow one. */
function unwrapped<Node extends RootContent>(node: Node, breaksLines: boolean): Node {
  if (breaksLines) return node;
  if (node.type === 'text') return { ...node, value: node.value.replaceAll('\n', ' ') };
  const broken: RootContent = node.type === 'paragraph' ? withLineBreaks(node, false) : node;
  if (!('children' in broken)) return node;
  return { ...broken, children: broken.children.map((child) => unwrapped(child, false)) } as Node;
}
