// Shows the language service's findings, each with the fixes that it offers. The client by itself asks for none.
import { setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { LSPPlugin, type LSPClient } from '@codemirror/lsp-client';
import type { CodeAction, CodeActionParams, PublishDiagnosticsParams, TextEdit } from 'vscode-languageserver';

const severities = ['error', 'error', 'warning', 'info', 'hint'] as const;
const mostWithFixes = 20;

export async function showFindings(
  client: LSPClient,
  { uri, version, diagnostics }: PublishDiagnosticsParams,
): Promise<void> {
  const fixes = await Promise.all(
    diagnostics.slice(0, mostWithFixes).map((diagnostic) => {
      const question = { textDocument: { uri }, range: diagnostic.range, context: { diagnostics: [diagnostic] } };
      return client
        .request<CodeActionParams, CodeAction[] | null>('textDocument/codeAction', question)
        .catch(() => null);
    }),
  );
  const file = client.workspace.getFile(uri);
  const view = file?.getView();
  const plugin = view && LSPPlugin.get(view);
  if (!plugin || (version ?? file?.version) !== file?.version) return;

  const { syncedDoc, unsyncedChanges } = plugin;
  function apply(changes: Record<string, TextEdit[]>): void {
    // The fix was worked out for the text as it then stood.
    if (!view?.state.doc.eq(syncedDoc)) return;
    for (const [target, edits] of Object.entries(changes)) {
      const doc = client.workspace.getFile(target)?.doc;
      const at = (position: TextEdit['range']['start']): number => plugin?.fromPosition(position, doc) ?? 0;
      client.workspace.updateFile(target, {
        changes: edits.map(({ range, newText }) => ({ from: at(range.start), to: at(range.end), insert: newText })),
      });
    }
  }
  const shown = diagnostics.map(({ range, severity = 1, message }, at): Diagnostic => {
    const [from = 0, to = 0] = [range.start, range.end].map(({ line, character }) => {
      const { from: start, length } = syncedDoc.line(Math.min(line + 1, syncedDoc.lines));
      return unsyncedChanges.mapPos(start + Math.min(character, length));
    });
    const actions = fixes[at]?.flatMap(({ title, edit: { changes } = {} }) =>
      changes ? { name: title, apply: () => apply(changes) } : [],
    );
    return {
      from,
      to,
      severity: severities[severity],
      message: typeof message === 'string' ? message : message.value,
      actions,
    };
  });
  view.dispatch(setDiagnostics(view.state, shown));
}
