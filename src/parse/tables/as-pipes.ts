// Writes a layout as a table with pipes, which has one header row and a text in every cell.
import type { Table } from 'mdast';
import { readLabel } from '../plain/die-label.ts';
import type { Edit, Piece } from '../source.ts';
import { replacing, textOf, type LaidCell, type Layout } from './layout.ts';

export interface Piped extends Edit {
  /** How far into the new text the table starts. */
  inset: number;
  /** Gives the table that remark made of it what pipes could not say. */
  finish: (table: Table) => void;
}

const rules = { left: ':-', center: ':-:', right: '-:' };

export function asPipes(layout: Layout, text: string): Piped {
  const { form, span, caption, align, widths } = layout;
  const wordsOf: Words = (cell) => wordsIn(cell, text);
  const all = withSpansFilled(layout.rows, wordsOf);
  const headerRows = withLabelsUnder(all, layout, text);
  const width =
    align && form === 'homebrewery' ? align.length : all.reduce((most, row) => Math.max(most, row.length), 0);
  const { labels, groups } = headerOf(all.slice(0, headerRows), width, span[0], wordsOf);
  const rows = [labels, ...all.slice(headerRows)];

  const newLine = `\n${layout.margin.replace(/[^\s>]/g, ' ')}`;
  const said = (words: string, at: number): Piece => ({ text: words, at });
  const escaped = (pieces: readonly Piece[]): Piece[] =>
    pieces.flatMap((piece) =>
      'text' in piece
        ? [said(piece.text.replace(/(?<!\\)\|/g, '\\|'), piece.at)]
        : replacing(piece, text, /(?<!\\)\|/g, () => '\\|'),
    );
  const lineOf = (row: readonly LaidCell[], at: number): Piece[] => [
    ...row.flatMap((cell, column) => [
      said('| ', column === 0 ? at : cell.at),
      ...escaped(cell.content),
      said(' ', cell.at),
    ]),
    said('|', row.at(-1)?.at ?? at),
  ];
  const rule = `|${labels.map((_, column) => (align?.[column] ? rules[align[column]] : '-')).join('|')}|`;
  // What stood close above or below must not run into it.
  const gap = newLine + newLine;
  const opening = [
    said(gap, span[0]),
    ...(caption?.length ? [said('Table: ', span[0]), ...caption, said(gap, span[0])] : []),
  ];
  const pieces = [
    ...opening,
    ...lineOf(labels, span[0]),
    said(newLine + rule, span[0]),
    ...rows
      .slice(1)
      .flatMap((row) => [
        said(newLine, span[0]),
        ...lineOf(row.length > 0 ? row : [blank(span[0])], row[0]?.at ?? span[0]),
      ]),
    said(gap, span[1] - 1),
  ];

  const finish = (table: Table): void => {
    table.data = { form, ...(widths && { widths }), ...(groups.length > 0 && { groups }) };
    for (const [line, { children }] of table.children.entries()) {
      for (const [column, cell] of children.entries()) {
        const joins = rows[line]?.[column]?.joins;
        if (joins) cell.data = { joins };
      }
    }
  };
  return { span, pieces, inset: textOf(opening, text).length, finish };
}

type Words = (cell: LaidCell) => string;

function wordsIn({ content }: LaidCell, text: string): string {
  return textOf(content, text)
    .replace(/<[^<>]*>|[*_]|&nbsp;/g, '')
    .trim();
}

const blank = (at: number): LaidCell => ({ at, content: [] });

/**
 * A cell holds for each row and column that it spans, and so is repeated there. Not so one that starts a row and runs
 * to the right: that is a title or a remark.
 */
function withSpansFilled(written: readonly LaidCell[][], wordsOf: Words): LaidCell[][] {
  const rows = written.map((row) => row.map((cell) => ({ ...cell })));
  for (const [line, row] of rows.entries()) {
    let start = 0;
    for (const [column, cell] of row.entries()) {
      const above = rows[line - 1]?.[column];
      if (cell.joins !== 'left') start = column;
      else if (start > 0) cell.content = row[start]?.content ?? [];
      if (cell.joins !== 'above' || !above) continue;
      // The text of a tall cell may be spread over its rows. All of them share one list of it.
      const isNew = wordsOf(cell) !== '' && wordsOf(cell) !== wordsOf(above);
      if (isNew) above.content.push({ text: ' ', at: cell.at }, ...cell.content);
      cell.content = above.content;
    }
  }
  return rows;
}

/**
 * How many rows the header has. Many forms mark none, or only a title. While some column lacks a label of its own, the
 * next row belongs to it too if it names a die, is all bold or, where nothing could have marked it, holds only words.
 */
function withLabelsUnder(rows: readonly LaidCell[][], { form, headerRows }: Layout, text: string): number {
  let count = headerRows;
  for (; count < Math.min(3, rows.length - 1); count++) {
    const [above, row = []] = [rows[count - 1], rows[count]];
    const filled = row.filter((cell) => cell.joins === undefined && wordsIn(cell, text) !== '');
    const isTitle = above && above.length > 1 && above.slice(1).every((cell) => wordsIn(cell, text) === '');
    if (form === 'csv' || (above && !isTitle && !above.some(({ joins }) => joins === 'left'))) break;
    const namesDie = row[0] && readLabel(wordsIn(row[0], text)).die !== undefined;
    const isBold = filled.every(({ content }) => /^(?:<[^<>]*>\s*)*(?:\*\*|<b>|<strong>)/.test(textOf(content, text)));
    const isWord = (cell: LaidCell): boolean => !/^[-+–−<>≤≥\ufffc]?\d|:$/.test(wordsIn(cell, text));
    const isPlainHeader = form !== 'html' && headerRows === 0 && filled.every(isWord);
    const isGroups = filled[0] !== row[0] && row.some(({ joins }) => joins === 'left') && filled.every(isWord);
    if (!namesDie && !isPlainHeader && !(isTitle && isGroups) && !(isBold && filled.slice(0, 1).every(isWord))) break;
  }
  return count;
}

type Groups = NonNullable<NonNullable<Table['data']>['groups']>;

/** A column goes by the lowest label over it. What stands higher is only shown. */
function headerOf(
  header: readonly LaidCell[][],
  width: number,
  at: number,
  wordsOf: Words,
): { labels: LaidCell[]; groups: Groups } {
  const columns = Array.from({ length: width }, (_, column) => header.map((row) => row[column] ?? blank(at)));
  const own = columns.map((cells) => cells.findLast((cell) => cell.joins !== 'left' && wordsOf(cell) !== ''));
  const isOwn = (cell: LaidCell, column: number): boolean => cell.content === own[column]?.content;
  const uses = Map.groupBy(own, (cell) => cell && wordsOf(cell));
  const labels = columns.map((cells, column): LaidCell => {
    const label = own[column];
    if (!label) return { ...blank(at), ...(cells.at(-1)?.joins === 'left' && { joins: 'left' }) };
    // "Min" under "Damage" and "Min" under "Range" could not both be declared.
    const group = cells.findLast((cell) => !isOwn(cell, column) && wordsOf(cell) !== '');
    const isShared = group && (uses.get(wordsOf(label))?.length ?? 0) > 1;
    return {
      at: label.at,
      content: isShared ? [...group.content, { text: ' ', at: label.at }, ...label.content] : label.content,
    };
  });
  const groups = header.slice(0, -1).map((row) => {
    const cells: Groups[number] = [];
    for (const [column, cell] of row.entries()) {
      const last = cells.at(-1);
      if (last && cell.joins === 'left') last.columns++;
      else cells.push({ text: isOwn(cell, column) ? '' : wordsOf(cell), columns: 1 });
    }
    return cells;
  });
  return { labels, groups: groups.filter((row) => row.some((cell) => cell.text !== '')) };
}
