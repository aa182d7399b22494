import { DiagnosticSeverity, type Connection, type Diagnostic, type Location } from 'vscode-languageserver';
import type { Finding, Place } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import { canonical, type Book, type Library } from './book.ts';
import { FileText } from './file-text.ts';

const severities = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

/** An editor is sent no more for one file. */
const mostDiagnostics = 500;

/** A run that takes more milliseconds than this makes the next wait for a pause in the typing. */
const slowRun = 300;
const longestPause = 1000;

/** The files that are open in the editor, by their canonical addresses. */
export type OpenFiles = ReadonlyMap<string, { uri: string; version: number }>;

/** Turns places into locations, under the addresses that the client itself uses. */
export function locator(book: Book, open: OpenFiles): (place: Place) => Location {
  const files = new Map<string, FileText>();
  return (place) => {
    const uri = book.uriOf(place.file);
    const file = remembered(files, place.file, () => new FileText(book.workspace.textOf(place.file)));
    return { uri: open.get(uri)?.uri ?? uri, range: file.rangeOf(place) };
  };
}

export function diagnosticOf(
  { code, severity, message, hint, place, related }: Finding,
  locate: (place: Place) => Location,
): Diagnostic {
  return {
    range: locate(place).range,
    severity: severities[severity],
    code,
    source: 'sealawyer',
    message: hint === undefined ? message : `${message}\n${hint}`,
    relatedInformation: related?.map((other) => ({ location: locate(other.place), message: other.label })),
  };
}

/** Keeps the editor's findings up to date. Edits that arrive together are worked on once. */
export class Publisher {
  /** The files that were too much to read, last time. */
  readonly refused = new Set<string>();
  readonly #connection: Connection;
  readonly #library: Library;
  readonly #open: OpenFiles;
  readonly #sent = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pause = 0;

  constructor(connection: Connection, library: Library, open: OpenFiles) {
    this.#connection = connection;
    this.#library = library;
    this.#open = open;
  }

  readonly soon = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#publish(), this.#pause);
  };

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** A file that is opened again starts with a clean sheet in some editors. */
  forget(uri: string): void {
    if (this.#sent.has(uri)) this.#sent.set(uri, '');
  }

  #publish(): void {
    const start = performance.now();
    const isFirst = this.#sent.size === 0;
    const all = new Map<string, Diagnostic[]>([...this.#sent.keys(), ...this.#open.keys()].map((uri) => [uri, []]));
    this.refused.clear();
    for (const book of this.#library.books()) {
      try {
        this.#gather(book, all);
      } catch (caught) {
        this.#connection.console.error(caught instanceof Error ? (caught.stack ?? caught.message) : String(caught));
      }
    }
    for (const [address, diagnostics] of all) {
      const { uri = address, version } = this.#open.get(address) ?? {};
      const message = JSON.stringify([version, diagnostics]);
      if (this.#sent.get(address) !== message) void this.#connection.sendDiagnostics({ uri, version, diagnostics });
      if (version === undefined && diagnostics.length === 0) this.#sent.delete(address);
      else this.#sent.set(address, message);
    }
    const taken = performance.now() - start;
    this.#pause = taken > slowRun && (!isFirst || this.refused.size > 0) ? Math.min(taken / 4, longestPause) : 0;
  }

  /** Two books may share a base, whose errors are shown once. */
  #gather(book: Book, all: Map<string, Diagnostic[]>): void {
    const locate = locator(book, this.#open);
    for (const [file, findings] of Map.groupBy(book.findings(), ({ place }) => place.file)) {
      const uri = canonical(book.uriOf(file));
      if (findings.some(({ code }) => code === 'limit')) this.refused.add(uri);
      if (all.get(uri)?.length) continue;
      all.set(
        uri,
        findings.slice(0, mostDiagnostics).map((finding) => diagnosticOf(finding, locate)),
      );
    }
  }
}
