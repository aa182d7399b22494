/* The language service, in the compiler's worker. Like the editor, it is fetched when the text is first asked for. */
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { serveWorkspace } from '../../../src/language/serve.ts';
import type { Workspace } from '../../../src/language/workspace.ts';
import { editorRoot } from './protocol.ts';

export function serveLanguage(port: MessagePort, workspace: Workspace): void {
  serveWorkspace(
    createConnection(new BrowserMessageReader(port), new BrowserMessageWriter(port)),
    workspace,
    editorRoot,
  );
}
