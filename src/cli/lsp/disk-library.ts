import { join, resolve } from 'node:path';
import type { InitializeParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { remembered } from '../../evaluate/remembered.ts';
import { canonical, type Library } from '../../language/book.ts';
import { isMarkdown } from '../../model/paths.ts';
import { withAncestors } from '../../overlay/versions.ts';
import { isCsv } from '../../parse/tables/csv-table.ts';
import { watchRules } from '../dev/watch-rules.ts';
import type { FolderOptions } from '../read/load.ts';
import { DiskBook } from './disk-book.ts';
import { declaredRulebookOf, rulebookOf } from './find-rulebook.ts';

function pathOnDisk(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? resolve(fsPath) : undefined;
}

/** The rulebooks that an editor's folders and open files lead to. Each is watched from when it is first needed. */
export class DiskLibrary implements Library {
  readonly #options: FolderOptions;
  readonly #named: string | undefined;
  readonly #warn: (message: string) => void;
  readonly #books = new Map<string, DiskBook>();
  /** The open files, by their canonical addresses. */
  readonly #texts = new Map<string, string>();
  readonly #homes = new Map<string, DiskBook | null>();
  #folders: string[] = [];
  #changed = (): void => undefined;

  /** `named` is the folder of rules within each of the editor's, where the user has named one. */
  constructor(named: string | undefined, options: FolderOptions, warn: (message: string) => void) {
    this.#named = named;
    this.#options = options;
    this.#warn = warn;
  }

  start(client: InitializeParams, changed: () => void): void {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- some editors still send nothing else
    const uris = client.workspaceFolders?.map(({ uri }) => uri) ?? [client.rootUri ?? []].flat();
    this.#folders = uris.flatMap((uri) => pathOnDisk(uri) ?? []);
    if (this.#folders.length === 0 && this.#named !== undefined) this.#folders = [process.cwd()];
    this.#changed = changed;
    for (const folder of this.#folders) {
      const root = this.#named === undefined ? declaredRulebookOf(folder) : resolve(folder, this.#named);
      if (root !== undefined) this.#bookAt(root, false);
    }
  }

  books(): DiskBook[] {
    return [...this.#books.values()];
  }

  bookOf(uri: string): DiskBook | undefined {
    const book = remembered(this.#homes, canonical(uri), () => {
      const file = pathOnDisk(uri);
      if (file === undefined || !(isMarkdown(file) || isCsv(file))) return null;
      const root = rulebookOf(file, this.#folders, this.#named);
      return root === undefined || (root === file && isCsv(file)) ? null : this.#bookAt(root, root === file);
    });
    const path = book?.pathOf(uri);
    return path !== undefined && book?.holds(path) ? book : undefined;
  }

  edited(uri: string, text: string | undefined): void {
    const address = canonical(uri);
    const home = this.bookOf(uri);
    if (text !== undefined) this.#texts.set(address, text);
    else {
      this.#texts.delete(address);
      this.#homes.delete(address);
      if (home?.alone !== undefined) this.#books.delete(join(home.folder, home.alone));
    }
    for (const book of this.#books.values()) tell(book, uri, text);
  }

  #bookAt(path: string, isAlone: boolean): DiskBook {
    return remembered(this.#books, path, () => {
      const book = new DiskBook(path, isAlone, this.#options);
      let told: string | undefined;
      const read = (): void => {
        const trouble = book.read();
        if (trouble !== undefined && trouble !== told) this.#warn(trouble);
        told = trouble;
      };
      read();
      for (const [uri, text] of this.#texts) tell(book, uri, text);
      book.workspace.onChange(this.#changed);
      const refresh = (): string[] => {
        read();
        try {
          return basesBeside(book);
        } catch {
          // A file may vanish while it is read. The publisher meets the same fault, and logs it.
          return [];
        }
      };
      if (!isAlone) void watchRules(path, refresh);
      return book;
    });
  }
}

function tell(book: DiskBook, uri: string, text: string | undefined): void {
  const path = book.pathOf(uri);
  if (path !== undefined && (isMarkdown(path) || isCsv(path))) book.edit(path, text);
}

function basesBeside({ workspace, folder }: DiskBook): string[] {
  const bases = workspace.rulebook.rulesets.flatMap(withAncestors).filter((base) => base.folder.startsWith('../'));
  return bases.map((base) => join(folder, base.folder));
}
