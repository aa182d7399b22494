import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { fail } from '../diagnostics/rule-error.ts';

/** The text of a file: UTF-8, or UTF-16 with its byte order mark. Anything else is a RuleError that names `file`. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const refuse = (message: string): never =>
    fail('encoding', message, {
      place: { file, line: 1, column: 1 },
      hint: 'Open it in your editor, choose "Save as", and pick the encoding UTF-8 (in a spreadsheet, "CSV UTF-8").',
    });
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const cause = encoding === 'utf-8' ? 'was saved in an older encoding, such as Windows-1252 ("ANSI")' : 'is damaged';
    return refuse(`This file is not valid ${encoding.toUpperCase()}. It probably ${cause}.`);
  }
  // Read as UTF-8, such a file is valid, and says nothing that it seems to say.
  if (text.includes('\0')) refuse('This file holds zero bytes, as UTF-32 does, or UTF-16 without a byte order mark.');
  return text;
}
