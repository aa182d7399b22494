// Rows copied from a spreadsheet, with tabs between their cells.
import { cellFrom, type Reading } from './layout.ts';
import { runFrom, spanOfLines, splitLine, type Line } from './lines.ts';

/** A tab also follows the mark of a list item, and pads the cells of a table with pipes. */
const notCells = /^\s*(?:[-*+•◦▪|]|\d+[.)]|\p{L}[.)]|\(\w+\)|#+)\t|^\s*(?:[-*+]|\d+[.)]|#+) |^\s*\||^\[\^/u;

export function pastedTableAt(lines: readonly Line[], first: number, text: string): Reading | undefined {
  const isRow = ({ content, span }: Line): boolean => /\S\t/.test(text.slice(...span)) && !notCells.test(content);
  const run = runFrom(lines, first, (line) => isRow(line) && !line.isPiped && !/\t\||\|\t/.test(line.content));
  const [top, second] = run;
  // The first line is code to Markdown if its corner cell is empty.
  if (!top || !second || second.isVerbatim || run.every(({ content }) => content.startsWith('\t'))) return undefined;
  // "Skills:", a tab and some text is a list of labelled lines.
  if (run.filter(({ content }) => /^[^\t]*:[*_]*\t/.test(content)).length > run.length / 2) return undefined;

  const [exact, padded] = [/\t/g, /\t+/g].map((separator) => run.map((line) => splitLine(line, text, separator)));
  const isEven = (rows: unknown[][] = []): boolean => rows.every((row) => row.length === rows[0]?.length);
  // Editors drop the tabs at the end of a line, so a row may be short.
  const cuts = (isEven(exact) || !isEven(padded) ? exact : padded) ?? [];
  const rows = cuts.map((row) => row.map((span) => cellFrom([span], text)));
  const width = rows[0]?.length ?? 0;
  const span = spanOfLines(run);
  if (rows.some((row) => row.slice(width).some(({ content }) => content.length > 0))) {
    return run.length > 2 ? { unread: 'tabs', span } : undefined;
  }
  return { form: 'tabs', span, margin: top.margin, rows: rows.map((row) => row.slice(0, width)), headerRows: 0 };
}
