import type { Position, Range, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Place } from '../diagnostics/finding.ts';

/** A file's text, for going between our places and the protocol's positions. Both count UTF-16 units. */
export class FileText {
  readonly text: string;
  readonly lines: readonly string[];
  /** How its lines end. */
  readonly ending: string;
  /** Our columns on the first line do not count a byte order mark. */
  readonly #mark: number;

  constructor(text = '') {
    this.text = text;
    this.lines = text.split(/\r\n?|\n/);
    this.ending = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.#mark = /^\ufeff*/.exec(text)?.[0].length ?? 0;
  }

  /** A place without a length takes the rest of its line, and none goes further. */
  rangeOf({ line, column, length = Infinity }: Place): Range {
    const at = Math.min(line, this.lines.length) - 1;
    const width = this.lines[at]?.length ?? 0;
    const from = Math.min(column - 1 + (at === 0 ? this.#mark : 0), width);
    return rangeOn(at, from, Math.min(from + length, width));
  }

  textAt(place: Place): string {
    const { start, end } = this.rangeOf(place);
    return this.lines[start.line]?.slice(start.character, end.character) ?? '';
  }

  /** A cursor that stands just after a place is still on it. */
  covers(place: Place, { line, character }: Position): boolean {
    const { start, end } = this.rangeOf(place);
    return start.line === line && start.character <= character && character <= end.character;
  }

  with(edits: TextEdit[]): string {
    return TextDocument.applyEdits(TextDocument.create('', '', 0, this.text), edits);
  }
}

export function rangeOn(line: number, from: number, to = from): Range {
  return { start: { line, character: from }, end: { line, character: to } };
}
