// The draft's files, as CodeMirror's language client wants to know them. One at a time is in view.
import { LSPPlugin, Workspace, type LSPClient, type WorkspaceFile } from '@codemirror/lsp-client';
import { ChangeSet, Text, type TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { editorRoot } from '../workers/protocol.ts';

export interface FileHost {
  /** Those that may be edited. */
  paths: () => string[];
  textOf: (path: string) => string;
  /** `isTyped` unless it is one of several files that change together. */
  change: (path: string, text: string, isTyped: boolean) => void;
  show: (path: string) => EditorView;
}

export const uriOf = (path: string): string => editorRoot + path.split('/').map(encodeURIComponent).join('/');
export const pathOf = (uri: string): string => decodeURIComponent(uri.slice(editorRoot.length));

export class DraftFiles extends Workspace {
  readonly #host: FileHost;
  #open: WorkspaceFile | undefined;
  #version = 0;

  constructor(client: LSPClient, host: FileHost) {
    super(client);
    this.#host = host;
  }

  get files(): WorkspaceFile[] {
    return this.#host.paths().flatMap((path) => this.getFile(uriOf(path)) ?? []);
  }

  override getFile(uri: string): WorkspaceFile | null {
    if (this.#open?.uri === uri) return this.#open;
    const path = pathOf(uri);
    const doc = Text.of(this.#host.textOf(path).split('\n'));
    return { uri, languageId: 'markdown', version: 0, doc, getView: () => null };
  }

  override connected(): void {
    if (this.#open) this.client.didOpen(this.#open);
  }

  openFile(uri: string, languageId: string, view: EditorView): void {
    this.#open = { uri, languageId, version: ++this.#version, doc: view.state.doc, getView: () => view };
    this.client.didOpen(this.#open);
  }

  closeFile(uri: string): void {
    this.#open = undefined;
    this.client.didClose(uri);
  }

  syncFiles(): ReturnType<Workspace['syncFiles']> {
    const [file, view] = [this.#open, this.#open?.getView()];
    const plugin = view && LSPPlugin.get(view);
    if (!file || !plugin || plugin.unsyncedChanges.empty) return [];
    const update = { file, changes: plugin.unsyncedChanges, prevDoc: file.doc };
    Object.assign(file, { doc: view.state.doc, version: ++this.#version });
    plugin.clear();
    return [update];
  }

  override updateFile(uri: string, update: TransactionSpec): void {
    const [file, path] = [this.getFile(uri), pathOf(uri)];
    const view = file?.getView();
    if (view) view.dispatch(update);
    else if (file && this.#host.paths().includes(path)) {
      this.#host.change(path, String(ChangeSet.of(update.changes ?? [], file.doc.length).apply(file.doc)), false);
    }
  }

  override displayFile(uri: string): Promise<EditorView> {
    return Promise.resolve(this.#host.show(pathOf(uri)));
  }
}
