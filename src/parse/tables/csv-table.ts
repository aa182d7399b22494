// A CSV file as spreadsheets save it: with commas, semicolons or tabs, and perhaps a title and empty rows round the table.
import Papa from 'papaparse';
import type { Span } from '../../diagnostics/source-text.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import { counted } from '../../diagnostics/wording.ts';
import { placeAt, rewritten, type Source } from '../source.ts';
import { asPipes } from './as-pipes.ts';
import { cellFrom, replacing, type LaidCell } from './layout.ts';

interface Field {
  value: string;
  /** Inside its quotes, if it has any. */
  span: Span;
  isQuoted: boolean;
}

interface Split {
  /** Without the empty ones. */
  records: Field[][];
  /** Where a record has quotes that do not pair. */
  misquoted?: number;
}

export const isCsv = (path: string): boolean => /\.[ct]sv$/i.test(path);

const isFilled = ({ value }: Field): boolean => value.trim() !== '';

/** The file as a page that holds its table and nothing else. */
export function csvAsPage(file: Source): Source {
  const { text } = file;
  const { records, misquoted } = bestSplit(text);
  if (misquoted !== undefined) {
    fail('csv', 'The quotes in this row do not pair.', {
      place: placeAt(file, misquoted, 1),
      hint: 'A cell in quotes must end with one, and a quote inside it is written twice.',
    });
  }
  const table = records.slice(headerAt(records));
  const [header, firstRow] = table;
  if (!header || !firstRow) {
    fail('csv', 'This file has no table in it.', {
      hint: 'Give it a row of headings, and the rows under it.',
      place: placeAt(file, 0),
    });
  }
  const [first, last] = [
    Math.min(...[header, firstRow].map((row) => row.findIndex(isFilled))),
    header.findLastIndex(isFilled),
  ];
  for (const row of table) checkRow(row, [first, last], file);
  checkDates(
    table.flatMap((row) => row[first] ?? []),
    file,
  );
  checkPowers(table.flat(), file);

  const rows = table.map((row) => row.slice(first, last + 1).map((field) => cellOf(field, text)));
  const from = header[0]?.span[0] ?? 0;
  const piped = asPipes({ form: 'csv', span: [from, text.length], margin: '', rows, headerRows: 1 }, text);
  return rewritten(file, [{ span: [0, text.length], pieces: piped.pieces }]);
}

/** Cells hold commas too, as in 2,5. The separator is the one that gives most rows the width of the header. */
function bestSplit(text: string): Split {
  const [line = '', named] = /^"?sep=(.)"?\n/.exec(text) ?? [];
  const splits = (named === undefined ? ['\t', ';', ','] : [named]).map((separator) =>
    split(text, line.length, separator),
  );
  const fit = ({ records }: Split): number => {
    const width = records[headerAt(records)]?.length ?? 0;
    return width > 1 ? records.filter((record) => record.length === width).length : 0;
  };
  return splits.reduce((best, other) => (fit(other) > fit(best) ? other : best));
}

function split(text: string, from: number, separator: string): Split {
  const found: Split = { records: [] };
  let start = from;
  Papa.parse<string[]>(text.slice(from), {
    delimiter: separator,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length > 0) found.misquoted ??= start;
      let at = start;
      const record = data.map((value): Field => {
        const isQuoted = text[at] === '"';
        const length = isQuoted ? value.replaceAll('"', '""').length : value.length;
        const span: Span = [at + Number(isQuoted), at + Number(isQuoted) + length];
        // Spaces may follow a closing quote.
        at = Math.max(span[1], text.indexOf(separator, span[1])) + 1;
        return { value, span, isQuoted };
      });
      if (record.some(isFilled)) found.records.push(record);
      start = from + meta.cursor;
    },
  });
  return found;
}

/** A row with one cell above the others is a title, unless it heads their last column and leaves the corner empty. */
function headerAt(records: readonly Field[][]): number {
  const at = records.slice(0, 10).findIndex((record) => record.filter(isFilled).length > 1);
  const isUnderHeading = records[at - 1]?.findIndex(isFilled) === records[at]?.findLastIndex(isFilled);
  return Math.max(0, at - Number(isUnderHeading));
}

function checkRow(row: readonly Field[], [first, last]: Span, file: Source): void {
  const stray = row.find((field, column) => isFilled(field) && (column < first || column > last));
  if (stray === undefined) return;
  fail('csv', `This cell has no heading: the table has ${counted(last + 1 - first, 'column')}.`, {
    place: placeAt(file, stray.span[0], stray.value.length),
    hint: 'Give its column a heading. If it is part of the cell before it, put that whole cell in quotes.',
  });
}

const months = 'jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]';
const date = new RegExp(
  String.raw`^(?:\d\d?[-. /]+(?:${months})|(?:${months})[-. /]+\d\d?|\d{1,4}([-./])\d\d?\1\d{2,4})$`,
  'i',
);

/** Typed into a spreadsheet, 1-3 becomes a day in January or March. */
function checkDates(keys: readonly Field[], file: Source): void {
  const mangled = keys.find(({ value }) => date.test(value));
  const isRolled =
    /\bd(?:\d|%)|\dd\d|roll/i.test(keys[0]?.value ?? '') || keys.some(({ value }) => /^\d+(?:[-–]\d+)?$/.test(value));
  if (mangled === undefined || !isRolled) return;
  fail('csv', `"${mangled.value}" looks like a range that the spreadsheet has turned into a date.`, {
    place: placeAt(file, mangled.span[0], mangled.value.length),
    hint: 'Format the column as text and type the range again, or write it as "1 to 3".',
  });
}

/** A spreadsheet saves a number as it shows it, so this form may have lost digits. */
function checkPowers(fields: readonly Field[], file: Source): void {
  const short = fields.find(({ value }) => /^-?\d(?:[.,]\d+)?E[+-]\d\d+$/.test(value));
  if (short === undefined) return;
  fail('csv', `"${short.value}" is a number that the spreadsheet has written in scientific notation.`, {
    place: placeAt(file, short.span[0], short.value.length),
    hint: 'Format the column as plain numbers, and save it again.',
  });
}

function cellOf({ value, span: [from, to], isQuoted }: Field, text: string): LaidCell {
  // `="1-3"` is how a sheet keeps text from becoming a date.
  const guard = /^="[^"]*"$/.test(value) ? 1 + Number(isQuoted) : 0;
  const [start, end] = guard > 0 ? [from + guard + 1, to - guard] : [from, to];
  // Each line of a cell stays a line.
  const lines = [...text.slice(start, end).matchAll(/^.*$/gm)].flatMap(({ 0: line, index }): Span[] => [
    [start + index, start + index + line.length],
    [start + index, start + index],
  ]);
  return cellFrom(lines, text, (span) => (isQuoted ? replacing(span, text, /""/g, () => '"') : [span]));
}
