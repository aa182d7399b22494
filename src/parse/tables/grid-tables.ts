// +-----+------+
// | d6  | Find |
// +=====+======+
// remark's plugin for these gives no places inside a cell, which every finding needs.
import type { Span } from '../../diagnostics/source-text.ts';
import type { LaidCell, Reading } from './layout.ts';
import { runFrom, spanOfLines, splitLine, type Line } from './lines.ts';
import { pandocCell, withCaption } from './pandoc.ts';

const isBorder = ({ content }: Line): boolean => /^\+(?:[-=:]+\+)+$/.test(content);
/** Beside a cell that spans two rows, the border covers only some columns. */
const partsRows = ({ content }: Line): boolean => /\+[-=:]{2,}\+/.test(content);

/** A line's text in each column. Nothing stands where the cell to the left runs on. */
type Cut = (Span | undefined)[];

export function gridTableAt(lines: readonly Line[], first: number, text: string): Reading | undefined {
  const top = lines[first];
  if (!top || !isBorder(top)) return undefined;
  const all = runFrom(lines, first, ({ content }) => /^[+|]/.test(content));
  if (all.every(isBorder)) return undefined;
  const span = spanOfLines(all);
  const corners = all
    .filter(isBorder)
    .map(({ content }) => [...content.matchAll(/\+/g)].map(({ index }) => index))
    .reduce((most, found) => (found.length > most.length ? found : most));

  /** The lines of each row, and which of its columns go on from the row above. */
  const bands: { cuts: Cut[]; open: boolean[] }[] = [];
  let headerRows = 0;
  for (const line of all) {
    const cut = isBorder(line) ? [] : cutAt(corners, line, text);
    if (cut === undefined) return { unread: 'grid', span };
    if (!partsRows(line)) {
      bands.at(-1)?.cuts.push(cut);
      continue;
    }
    if (headerRows === 0 && line.content.includes('==')) headerRows = bands.length;
    const open = cut.map((part) => part !== undefined && !/^[-=:]+$/.test(text.slice(...part)));
    bands.push({ cuts: open.includes(true) ? [cut.map((part, at) => (open[at] ? part : undefined))] : [], open });
  }

  const filled = bands.filter(({ cuts }) => cuts.length > 0);
  const body = filled.at(-1);
  // Drawn by hand or by a database, a table has no borders between its rows.
  const isUnruled = filled.length <= 2 && body?.cuts.every(([key]) => key && text.slice(...key).trim() !== '');
  if (body && isUnruled) filled.splice(-1, 1, ...body.cuts.map((cut) => ({ cuts: [cut], open: [] })));
  const rows = filled.map(({ cuts, open }) =>
    corners.slice(1).map((_, column): LaidCell => {
      const parts = cuts.flatMap((cut) => (cut[column] ? [cut[column]] : []));
      if (parts.length === 0) return { at: cuts[0]?.find(Boolean)?.[0] ?? span[0], content: [], joins: 'left' };
      return { ...pandocCell(parts, text), ...(open[column] && { joins: 'above' }) };
    }),
  );
  // A last border of equals signs closes a footer, or only the table.
  const layout = { span, margin: top.margin, rows, headerRows: headerRows < rows.length ? headerRows : 0 };
  return withCaption({ form: 'grid', ...layout }, lines, first + all.length);
}

/** With all its pipes a line need not be aligned. With fewer or more, those that stand under corners count. */
function cutAt(corners: readonly number[], line: Line, text: string): Cut | undefined {
  const between = splitLine(line, text, /(?<!\\)\|/g).slice(1, -1);
  const { content, span } = line;
  const edges = corners.filter((corner) => /[|+]/.test(content.charAt(corner)));
  const isAligned = edges.at(-1) === corners.at(-1) && content.length - 1 === edges.at(-1);
  const isWhole = between.length === corners.length - 1 && !partsRows(line);
  if (isWhole && !(isAligned && edges.length === corners.length)) return between;
  if (!isAligned) return undefined;
  return corners.slice(0, -1).map((corner) => {
    const end = edges.includes(corner) ? edges[edges.indexOf(corner) + 1] : undefined;
    return end === undefined ? undefined : [span[0] + corner + 1, span[0] + end];
  });
}
