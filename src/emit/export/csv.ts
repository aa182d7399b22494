import { stringify } from 'csv-stringify/browser/esm/sync';
import type { ExportFormat } from './format.ts';

/** A spreadsheet reads this as the number that it is, so it needs no apostrophe before it. */
const signedNumber = /^[-+]\d+(\.\d+)?%?$/;

export const csv: ExportFormat = {
  extension: 'csv',
  write: ({ header, rows }) => [
    stringify([header, ...rows], {
      // Without the mark, Excel takes the file for the system's own encoding.
      bom: true,
      record_delimiter: 'windows',
      // Where semicolons part the columns, a bare cell could end early and a formula start.
      quoted_match: /[;\t]/,
      cast: { string: (value) => ({ value, escape_formulas: !signedNumber.test(value) }) },
    }),
  ],
};
