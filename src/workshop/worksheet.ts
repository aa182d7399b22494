// The values, tables and passages of one page as fields, each with the way to write what is typed into it.
import { toString } from 'mdast-util-to-string';
import type { Finding, Place } from '../diagnostics/finding.ts';
import { shortened } from '../diagnostics/wording.ts';
import { shownText } from '../emit/published.ts';
import { fold } from '../model/names.ts';
import { sectionsOn } from '../overlay/find-section.ts';
import { originalPage } from '../overlay/versions.ts';
import { textOf } from '../overlay/written.ts';
import { walk } from '../parse/prose/markdown.ts';
import { valueLabel } from './changes.ts';
import type { Changes } from './draft.ts';
import { baseOf, ownDeclaration, rewording, tableWriter, valueWriter } from './house-rule.ts';
import { linesOf, passagesOn, rowLinesOf, type Passage, type Piece, type Spread } from './passages.ts';
import { withoutBlankRows, withRows, type Grid } from './pipes.ts';

export type Content = string | Grid;

export interface Field {
  /** It stays the same while the field is edited. */
  id: string;
  label: string;
  content: Content;
  /** Before the draft. */
  was?: Content;
  /** For text: how it starts, as a reader sees it. */
  excerpt?: string;
  /** Why it can only be changed in the text. */
  locked?: string;
}

export interface Worksheet {
  values: Field[];
  passages: { anchor: string; heading?: string; fields: Field[] }[];
}

export interface Editable extends Field {
  /** Gives the files that differ from those that the field was read from. */
  writer: () => (content: Content) => Changes;
  /** Whether a finding is about it. */
  holds: (place: Place) => boolean;
}

/** `findings` are the compiler's. */
export function fieldsOn(
  spread: Spread,
  findings: readonly Finding[],
): { values: Editable[]; passages: (Worksheet['passages'][number] & { fields: Editable[] })[] } {
  const passages = passagesOn(spread).map((passage) => {
    const heading = passage.heading && shownText(passage.heading, spread.ruleset?.calculated);
    const fields = passage.pieces.flatMap((piece, at) =>
      piece.blocks.length > 0 ? pieceField(spread, passage, at, heading, findings) : [],
    );
    return { anchor: passage.anchor, heading, fields };
  });
  return { values: valueFields(spread), passages };
}

function valueFields(spread: Spread): Editable[] {
  const { ruleset, page } = spread;
  if (!ruleset) return [];
  const source = originalPage(ruleset, page).file;
  return [...ruleset.declared.values].flatMap(([name, { page: home, declaration }]): Editable | [] => {
    if (home.file !== source) return [];
    return {
      id: `value ${name}`,
      label: valueLabel(name),
      content: textOf(declaration),
      writer: () => valueWriter(spread, name) as (content: Content) => Changes,
      holds: ({ file, line }) => file === declaration.place.file && line === declaration.place.line,
    };
  });
}

function pieceField(
  spread: Spread,
  passage: Passage,
  at: number,
  heading: string | undefined,
  findings: readonly Finding[],
): Editable {
  const piece = passage.pieces[at] as Piece;
  const { table, blocks, content, owner, declared } = piece;
  const patchPage = declared === undefined || owner ? undefined : ownDeclaration(spread, 'tables', declared)?.page;
  const [from, to] = linesOf(piece);
  const field: Editable = {
    id: `${passage.anchor} ${at}`,
    label: table?.title ?? heading ?? 'The opening',
    content,
    locked: lockOn(spread, passage, piece, patchPage && findings.filter(({ place }) => place.file === patchPage.file)),
    writer() {
      const write = pieceWriter(spread, passage, at);
      return (typed) => write(typeof typed === 'string' ? typed : withoutBlankRows(typed));
    },
    holds: ({ file, line }) => file === patchPage?.file || (file === owner?.file && line > from && line <= to),
  };
  const excerpt = blocks
    .slice(0, 3)
    .map(
      (block) =>
        `${block.data && 'callout' in block.data ? `${block.data.callout?.title ?? ''}: ` : ''}${shownText(block, spread.ruleset?.calculated)}`,
    );
  return table ? field : { ...field, excerpt: shortened(excerpt.join(' '), 240) };
}

const unmerged = new Set(['unknown-target', 'unknown-table', 'bad-change', 'defined-twice', 'ambiguous-name']);

function lockOn(
  { page, ruleset }: Spread,
  { heading, pieces }: Passage,
  piece: Piece,
  ofPatch: readonly Finding[] = [],
): string | undefined {
  const { owner, table, declared, blocks } = piece;
  if (owner) return table?.node.data?.form && 'This table is not written with pipes.';
  if (!ruleset?.overlay) return 'This table comes from a file of its own.';
  // The grid would not show that house rule, and so would write over it.
  if (ofPatch.some(({ code, severity }) => severity === 'error' && unmerged.has(code))) {
    return 'Your house rule for this table has an error.';
  }
  if (declared !== undefined) return undefined;
  const settings = Object.values(originalPage(ruleset, page).frontmatter.tables ?? {});
  if (pieces.some((one) => one.table && one.declared === undefined) && settings.some(({ change }) => change)) {
    return 'This lists changes to a table on another page. Change that table there.';
  }

  const isNamesake = (name: string): boolean => heading !== undefined && fold(name) === fold(toString(heading));
  const namesakes = page.tree.children.filter((block) => block.type === 'heading' && isNamesake(toString(block)));
  if (namesakes.length > 1) return 'Two headings on this page read the same, so a house rule cannot name this one.';
  if (sectionsOn(originalPage(ruleset, page)).some(([name]) => isNamesake(name))) {
    return 'This section now stands on another page.';
  }
  const tables = new Set([...ruleset.declared.tables.values()].map(({ markdown }) => markdown?.node.position));
  const inner: unknown[] = [];
  for (const block of blocks) {
    walk(block, (node) => node.type === 'table' && tables.has(node.position) && inner.push(node));
  }
  return inner.length > 0 ? 'This passage holds a table that the rules read.' : undefined;
}

function pieceWriter(spread: Spread, passage: Passage, at: number): (content: Content) => Changes {
  const piece = passage.pieces[at] as Piece;
  const { owner, declared } = piece;
  if (!owner && declared !== undefined) return tableWriter(spread, piece) as (content: Content) => Changes;
  const contents = passage.pieces.map(({ content }) => content);
  if (!owner) {
    return (content) => {
      const [{ file, text }, unchanged] = [
        rewording(spread, passage, contents.with(at, content)),
        rewording(spread, passage, contents),
      ];
      return text === unchanged.text ? {} : { [file]: text };
    };
  }

  const old = spread.textOf(owner.file) ?? '';
  // A house rule that only repeats the base is not worth keeping.
  const base = baseOf(spread);
  const inherited = base && passagesOn(base).find(({ anchor }) => anchor === passage.anchor);
  const repetition =
    inherited &&
    rewording(
      spread,
      inherited,
      inherited.pieces.map(({ content }) => content),
    ).text;
  return (content) => {
    const [from, to] = linesOf(piece);
    const text =
      typeof content === 'string'
        ? old
            .split('\n')
            .toSpliced(from, to - from, content)
            .join('\n')
        : withRows(old, rowLinesOf(piece), content);
    return { [owner.file]: text === repetition ? null : text };
  };
}
