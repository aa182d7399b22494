import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { URI } from 'vscode-uri';
import type { Finding } from '../../diagnostics/finding.ts';
import { Book } from '../../language/book.ts';
import { Workspace } from '../../language/workspace.ts';
import type { RulebookSource } from '../../overlay/compile-rulebook.ts';
import { ourFault, troubleOf } from '../exit.ts';
import { parseWithinBounds } from '../parser/bounded-parser.ts';
import { wouldSkip } from '../read/folder.ts';
import { readFolder, type FolderOptions } from '../read/load.ts';
import { shelfAround, shippedRules } from '../read/shelf.ts';

/** A rulebook on disk, with the unsaved text of its open files laid over it. */
export class DiskBook extends Book {
  readonly folder: string;
  /** For a file that belongs to no rulebook: its name. The folder round it is not read. */
  readonly alone: string | undefined;
  readonly #options: FolderOptions;
  readonly #unsaved = new Map<string, string>();
  #listed = new Set<string>();

  constructor(path: string, isAlone: boolean, options: FolderOptions) {
    const folder = isAlone ? dirname(path) : path;
    super(new Workspace(), URI.file(folder).toString(), URI.file(shippedRules).toString());
    this.folder = folder;
    this.alone = isAlone ? basename(path) : undefined;
    this.#options = options;
  }

  /** Reads the files anew, and says what kept it from that, if anything did. */
  read(): string | undefined {
    let source: RulebookSource = { name: basename(this.folder), files: [], parse: parseWithinBounds };
    let trouble: string | undefined;
    try {
      if (this.alone === undefined) source = readFolder(this.folder, this.#options).source;
      else source = { ...source, language: this.#options.language, shelf: shelfAround(this.folder, []) };
    } catch (caught) {
      trouble = troubleOf(caught) ?? ourFault(caught);
    }
    this.#listed = new Set(source.otherPaths);
    this.workspace.load(source);
    // An ignore file may have changed.
    for (const [path, text] of this.#unsaved) this.edit(path, text);
    return trouble;
  }

  /** Whether it is one of the rulebook's files, or will be once it is saved. */
  holds(path: string): boolean {
    if (this.alone !== undefined || path.startsWith('../')) return path === this.alone;
    if (this.#listed.has(path)) return true;
    return !existsSync(join(this.folder, path)) && !wouldSkip(this.folder, path, this.#options.ignore);
  }

  /** The file may also be one of a base beside the rulebook. */
  edit(path: string, text: string | undefined): void {
    if (text === undefined) this.#unsaved.delete(path);
    else this.#unsaved.set(path, text);
    if (text !== undefined && (path.startsWith('../') || this.holds(path))) this.workspace.set(path, text);
    else this.workspace.revert(path);
  }

  /** Where the links of a lone file lead is not known. */
  override findings(): Finding[] {
    const findings = super.findings();
    return this.alone === undefined
      ? findings
      : findings.filter(({ code }) => code !== 'broken-link' && code !== 'missing-image');
  }
}
