import { DiagnosticSeverity, TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Workspace } from './workspace.ts';

/** Serves one workspace, whose file `a/b c.md` the client calls `${root}a/b%20c.md`. */
export function serveWorkspace(connection: Connection, workspace: Workspace, root = 'file:///rules/'): void {
  const documents = new TextDocuments(TextDocument);
  const pathOf = (uri: string): string => decodeURIComponent(uri.slice(root.length));
  const severities = {
    error: DiagnosticSeverity.Error,
    warning: DiagnosticSeverity.Warning,
    note: DiagnosticSeverity.Information,
  };
  connection.onInitialize(() => ({ capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental } }));
  documents.onDidChangeContent(({ document }) => {
    workspace.set(pathOf(document.uri), document.getText());
    const { findings } = workspace.review();
    for (const { uri, version } of documents.all()) {
      const diagnostics = findings
        .filter(({ place }) => place.file === pathOf(uri))
        .map(({ code, severity, message, place: { line, column, length = 1 } }) => ({
          code,
          message,
          severity: severities[severity],
          range: {
            start: { line: line - 1, character: column - 1 },
            end: { line: line - 1, character: column - 1 + length },
          },
        }));
      void connection.sendDiagnostics({ uri, version, diagnostics });
    }
  });
  documents.listen(connection);
  connection.listen();
}
