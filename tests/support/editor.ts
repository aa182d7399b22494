import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  type Diagnostic,
  type PublishDiagnosticsParams,
  type Range,
} from 'vscode-languageserver/node';

/** A client of `sealawyer lsp --stdio`, as bare as an editor can be. */
export class Editor {
  /** The last that were sent for each address. */
  readonly diagnostics = new Map<string, Diagnostic[]>();
  readonly messages: string[] = [];
  readonly #server;
  readonly #connection;
  readonly #events = new EventEmitter();
  #version = 0;

  constructor(cli: string, args: readonly string[] = []) {
    this.#server = spawn(process.execPath, [cli, 'lsp', '--stdio', ...args], { stdio: ['pipe', 'pipe', 'inherit'] });
    this.#connection = createProtocolConnection(this.#server.stdout, this.#server.stdin);
    this.#connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, version, diagnostics }: PublishDiagnosticsParams) => {
        this.diagnostics.set(uri, diagnostics);
        this.#events.emit(`${uri} ${version ?? ''}`, diagnostics);
      },
    );
    for (const method of ['window/showMessage', 'window/logMessage']) {
      this.#connection.onNotification(method, ({ message }: { message: string }) => void this.messages.push(message));
    }
    // Anything on standard output that is not the protocol ends up here.
    this.#connection.onError(([error]) => this.messages.push(error.message));
    this.#connection.listen();
  }

  async start(...folders: string[]): Promise<this> {
    const workspaceFolders = folders.map((folder) => ({ uri: pathToFileURL(folder).href, name: folder }));
    await this.ask('initialize', { processId: null, rootUri: null, capabilities: {}, workspaceFolders });
    await this.#connection.sendNotification('initialized', {});
    return this;
  }

  ask(method: string, params?: object): Promise<unknown> {
    return this.#connection.sendRequest(method, params);
  }

  /** These two give the findings for that very text. */
  open(uri: string, text: string): Promise<Diagnostic[]> {
    return this.#edit('didOpen', uri, (version) => ({ textDocument: { uri, version, text, languageId: 'markdown' } }));
  }

  change(uri: string, text: string, range?: Range): Promise<Diagnostic[]> {
    return this.#edit('didChange', uri, (version) => ({
      textDocument: { uri, version },
      contentChanges: [{ range, text }],
    }));
  }

  close(uri: string): Promise<void> {
    return this.#connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }

  /** Gives the server's exit status. */
  async quit(): Promise<unknown> {
    const exit = once(this.#server, 'exit');
    await this.ask('shutdown');
    await this.#connection.sendNotification('exit');
    return (await exit)[0];
  }

  kill(): void {
    this.#server.kill();
  }

  async #edit(method: string, uri: string, params: (version: number) => object): Promise<Diagnostic[]> {
    const version = ++this.#version;
    const published = once(this.#events, `${uri} ${version}`);
    await this.#connection.sendNotification(`textDocument/${method}`, params(version));
    return (await published)[0] as Diagnostic[];
  }
}
