import type { InitializeParams } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import type { Finding } from '../diagnostics/finding.ts';
import { shippedFolder } from '../overlay/lineage.ts';
import type { Workspace } from './workspace.ts';

/** Clients spell one address in several ways, as in `file:///C:/a` and `file:///c%3A/a`. */
export function canonical(uri: string): string {
  return URI.parse(uri).toString();
}

/** A workspace, as an editor knows it: by the addresses of its files. */
export class Book {
  readonly workspace: Workspace;
  readonly #root: URI;
  readonly #shipped: URI | undefined;

  /** `shipped` is the address of the folder that holds the shipped rulesets. */
  constructor(workspace: Workspace, root: string, shipped?: string) {
    this.workspace = workspace;
    this.#root = URI.parse(canonical(root));
    this.#shipped = shipped === undefined ? undefined : URI.parse(shipped);
  }

  /** That of a file beside its folder, where a base may lie, starts with "../". */
  pathOf(uri: string): string | undefined {
    const { scheme, authority, path } = URI.parse(canonical(uri));
    if (scheme !== this.#root.scheme || authority !== this.#root.authority) return undefined;
    for (const way of ['', '../']) {
      const folder = Utils.resolvePath(this.#root, way).path.replace(/\/?$/, '/');
      if (path.startsWith(folder)) return way + path.slice(folder.length);
    }
    return undefined;
  }

  uriOf(path: string): string {
    const shipped = path.startsWith(`${shippedFolder}/`) ? this.#shipped : undefined;
    return Utils.joinPath(shipped ?? this.#root, shipped ? path.slice(shippedFolder.length) : path).toString();
  }

  findings(): Finding[] {
    return this.workspace.review().findings;
  }
}

/** Where a server's rulebooks come from. */
export interface Library {
  /** Called once, with the folders that the client has open. `changed` is for when a book has changed, come or gone. */
  start: (client: InitializeParams, changed: () => void) => void;
  books: () => readonly Book[];
  /** The book that a file is a page of, which is opened if need be. */
  bookOf: (uri: string) => Book | undefined;
  /** Told of each file's text while it is open in the editor, and then that it has none. */
  edited: (uri: string, text: string | undefined) => void;
}
