/* CodeMirror, on the language service in the compiler's worker. It is fetched when the text is first asked for. */
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { languageServerExtensions, LSPClient, type Transport } from '@codemirror/lsp-client';
import { Annotation, EditorState, Transaction, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import purify from 'dompurify';
import type { PublishDiagnosticsParams } from 'vscode-languageserver';
import { editorRoot } from '../workers/protocol.ts';
import { DraftFiles, uriOf, type FileHost } from './files.ts';
import { showFindings } from './findings.ts';
import { look } from './look.ts';

export interface EditorHost extends Omit<FileHost, 'show'> {
  /** The editor has gone to another file by itself, as to a definition. */
  onShow: (path: string) => void;
  /** Gives rows that were copied from a spreadsheet as a table with pipes. */
  asTable: (pasted: string) => Promise<string>;
}

/** A hint quotes the rules, which may have come from a stranger. */
const hintTags = 'p br code pre strong em ul ol li table thead tbody tr th td hr span h1 h2 h3 h4'.split(' ');

const fromOutside = Annotation.define<true>();

function transportOn(port: MessagePort): Transport {
  const handlers = new Set<(message: string) => void>();
  port.onmessage = ({ data }) => handlers.forEach((handle) => handle(JSON.stringify(data)));
  return {
    send: (message) => port.postMessage(JSON.parse(message)),
    subscribe: (handler) => handlers.add(handler),
    unsubscribe: (handler) => handlers.delete(handler),
  };
}

export class Editor {
  readonly view = new EditorView();
  readonly #host: EditorHost;
  readonly #client: LSPClient;
  #path: string | undefined;

  constructor(port: MessagePort, host: EditorHost) {
    this.#host = host;
    const show = (path: string): EditorView => {
      this.show(path);
      host.onShow(path);
      return this.view;
    };
    this.#client = new LSPClient({
      rootUri: editorRoot,
      timeout: 20_000,
      workspace: (client) => new DraftFiles(client, { ...host, show }),
      sanitizeHTML: (html) => purify.sanitize(html, { ALLOWED_TAGS: hintTags, ALLOWED_ATTR: ['align'] }),
      extensions: languageServerExtensions(),
      notificationHandlers: {
        'textDocument/publishDiagnostics'(client, findings: PublishDiagnosticsParams) {
          void showFindings(client, findings);
          return true;
        },
      },
    }).connect(transportOn(port));
  }

  /** Shows a file as it now stands. With none it lets go of the last, which may then be changed elsewhere. */
  show(path: string | undefined): void {
    const { view } = this;
    const doc = path === undefined ? '' : this.#host.textOf(path);
    if (path !== this.#path) {
      this.#path = path;
      return view.setState(
        EditorState.create({ doc, extensions: path === undefined ? [] : this.#extensionsFor(path) }),
      );
    }
    const old = String(view.state.doc);
    if (old === doc) return;
    let [from, rest] = [0, 0];
    while (from < old.length && old[from] === doc[from]) from++;
    while (rest < Math.min(old.length, doc.length) - from && old.at(-1 - rest) === doc.at(-1 - rest)) rest++;
    const changes = { from, to: old.length - rest, insert: doc.slice(from, doc.length - rest) };
    view.dispatch({ changes, annotations: [fromOutside.of(true), Transaction.addToHistory.of(false)] });
  }

  goTo(line: number, column: number): void {
    const { doc } = this.view.state;
    const { from, length } = doc.line(Math.min(line, doc.lines));
    this.view.dispatch({ selection: { anchor: from + Math.min(column - 1, length) }, scrollIntoView: true });
    this.view.focus();
  }

  #extensionsFor(path: string): Extension {
    const common = [
      look,
      lineNumbers(),
      keymap.of(defaultKeymap),
      EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' }),
    ];
    if (!this.#host.paths().includes(path)) return [common, EditorState.readOnly.of(true)];
    return [
      common,
      history(),
      lintGutter(),
      keymap.of([...historyKeymap, ...lintKeymap]),
      this.#client.plugin(uriOf(path), 'markdown'),
      EditorView.domEventHandlers({
        paste: ({ clipboardData }) => this.#pasteTable(clipboardData?.getData('text/plain') ?? ''),
      }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (!docChanged || transactions.some((one) => one.annotation(fromOutside))) return;
        this.#host.change(path, String(state.doc), !transactions.some((one) => one.isUserEvent('rename')));
      }),
    ];
  }

  #pasteTable(pasted: string): boolean {
    if (!/^[^\n]*\S\t[^\n]*\n[^\n]*\S\t/.test(pasted)) return false;
    const { view } = this;
    void this.#host
      .asTable(pasted)
      .then(
        (table) => `\n${table}\n`,
        () => pasted,
      )
      .then((text) =>
        view.dispatch({ ...view.state.replaceSelection(text), userEvent: 'input.paste', scrollIntoView: true }),
      );
    return true;
  }
}
