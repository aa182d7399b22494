// Pandoc's simple and multiline tables, whose columns are marked by a line of dashes with gaps in it:
//
//   d6    Find
//   ----  -----
//   1--3  Rope
import type { Span } from '../../diagnostics/source-text.ts';
import type { Reading } from './layout.ts';
import { isBlank, runFrom, spanOfLines, splitLine, type Line } from './lines.ts';
import { pandocCell, withCaption } from './pandoc.ts';

const isRuler = (line: Line | undefined): line is Line => /^-{2,}(?: +-{2,})+$/.test(line?.content ?? '');
const isDashes = ({ content }: Line): boolean =>
  /^-{2}[- ]*$/.test(content) && /-{4}|^-{2,3}(?: -{2,3})+$/.test(content);
const isText = (line: Line): boolean =>
  !isBlank(line) && !isDashes(line) && !/^(?:#{1,6} |\||```|~~~)/.test(line.content);

export function simpleTableAt(lines: readonly Line[], first: number, text: string): Reading | undefined {
  const top = lines[first];
  if (!top || isBlank(top) || !(isBlank(lines[first - 1]) || lines[first - 1]?.content.startsWith('#'))) {
    return undefined;
  }
  // The header is one line, or several under a border, or missing.
  const hasBorder = isDashes(top);
  const header = isRuler(top) ? [] : hasBorder ? runFrom(lines, first + 1, isText) : [top].filter(isText);
  const rulerAt = isRuler(top) ? first : first + Number(hasBorder) + header.length;
  const ruler = lines[rulerAt];
  if (!isRuler(ruler) || ruler.isVerbatim || (header.length === 0 && ruler !== top)) return undefined;

  let body = runFrom(lines, rulerAt + 1, isText);
  if (body.length === 0) return undefined;
  if (hasBorder) {
    const upToBorder = runFrom(lines, rulerAt + 1, (line) => isText(line) || isBlank(line));
    const border = lines[rulerAt + 1 + upToBorder.length];
    if (border && isDashes(border) && Math.abs(border.content.length - top.content.length) <= 2) body = upToBorder;
  }
  const next = lines[rulerAt + 1 + body.length];
  const end = rulerAt + 1 + body.length + Number(next !== undefined && isDashes(next));
  const span = spanOfLines(lines.slice(first, end));

  const starts = [...ruler.content.matchAll(/-+/g)].map(({ index }) => ruler.margin.length + index);
  const groups = [...(header.length > 0 ? [header] : []), ...rowsIn(body)];
  const cuts = groups.map((group) => group.map((line) => cutAt(starts, line, text)));
  if (cuts.flat().includes(undefined)) {
    // Dashes over or under prose are an ornament.
    return body.filter(({ content }) => /\S {2,}\S/.test(content)).length > 1 ? { unread: 'simple', span } : undefined;
  }
  const rows = cuts.map((group) =>
    starts.map((_, column) =>
      pandocCell(
        group.flatMap((cut) => (cut?.[column] ? [cut[column]] : [])),
        text,
      ),
    ),
  );
  if (!rows.some((row) => row.filter(({ content }) => content.length > 0).length > 1)) return undefined;
  const layout = { span, margin: ruler.margin, rows, headerRows: Math.min(1, header.length) };
  return withCaption({ form: 'simple', ...layout }, lines, end);
}

/** In a multiline table, blank lines part the rows. */
function rowsIn(body: readonly Line[]): Line[][] {
  if (!body.some(isBlank)) return body.map((line) => [line]);
  const rows: Line[][] = [[]];
  for (const line of body) {
    if (isBlank(line)) rows.push([]);
    else rows.at(-1)?.push(line);
  }
  return rows.filter((row) => row.length > 0);
}

/** Wide letters shift what follows them, so a gap for each column counts for more than where the columns start. */
function cutAt(starts: readonly number[], line: Line, text: string): Span[] | undefined {
  const [from, to] = [line.span[0], line.span[0] + line.content.length];
  const apart = splitLine({ ...line, span: [from, to] }, text, / {2,}/g);
  const edges = starts.map((start, column) => Math.min(to, Math.max(from, column === 0 ? from : line.start + start)));
  const cutsWord = edges.some((edge) => edge > from && edge < to && !/\s/.test(text.slice(edge - 1, edge + 1)));
  if (apart.length === starts.length && (cutsWord || /\P{ASCII}/u.test(line.content))) return apart;
  return cutsWord ? undefined : edges.map((edge, column) => [edge, edges[column + 1] ?? to]);
}
