import { stringify } from 'csv-stringify/browser/esm/sync';
import type { ExportFormat } from './format.ts';

/** A spreadsheet reads this as the number that it is, so it needs no apostrophe before it. */
const signedNumber = /^[-+]\d+(\.\d+)?%?$/;

/** A spreadsheet turns `1-3` and `1/2` into dates, but leaves them alone as a printer would set them. */
function unlikeDate(cell: string): string {
  return /^\d+ ?[-/] ?\d+$/.test(cell) ? cell.replace('-', '–').replace('/', '⁄') : cell;
}

/** A spreadsheet that expects semicolons overlooks the quotes round a cell, and starts a row with each of its lines. */
function withSafeLines(cell: string): string {
  return cell.replace(/\n([-+=@].*)/g, (whole, line: string) => (signedNumber.test(line) ? whole : `\n ${line}`));
}

export const csv: ExportFormat = {
  extension: 'csv',
  write: ({ header, rows }) => [
    stringify([header, ...rows], {
      // Without the mark, Excel takes the file for the system's own encoding.
      bom: true,
      record_delimiter: 'windows',
      // Where semicolons part the columns, a bare cell could end early and a formula start.
      quoted_match: /[;\t\n]/,
      cast: {
        string: (value) => ({ value: withSafeLines(unlikeDate(value)), escape_formulas: !signedNumber.test(value) }),
      },
    }),
  ],
};
