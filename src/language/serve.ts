// The Language Server Protocol, over any connection. Each answer is worked out by a function of a workspace, a path and
// a position, which knows nothing of the protocol's addresses.
import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  TextDocuments,
  TextDocumentSyncKind,
  type CancellationToken,
  type CodeAction,
  type Connection,
  type Location,
  type Range,
  type ServerCapabilities,
  type TextDocumentIdentifier,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Place } from '../diagnostics/finding.ts';
import { RuleError } from '../diagnostics/rule-error.ts';
import { Book, canonical, type Library } from './book.ts';
import { completionsAt } from './completion/complete.ts';
import { FileText } from './file-text.ts';
import { hoverAt } from './hover/hover.ts';
import { definitionsAt, referencesAt } from './navigation.ts';
import { diagnosticOf, locator, Publisher } from './publisher.ts';
import { quickFixes } from './quick-fixes.ts';
import { renamableAt, renameAt } from './rename.ts';
import type { Workspace } from './workspace.ts';

const capabilities: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['.', '('] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

/** The file that a request is about. */
interface Asked {
  book: Book;
  workspace: Workspace;
  path: string;
  locate: (place: Place) => Location;
}

/** Serves one workspace, whose file `a/b c.md` the client calls `${root}a/b%20c.md`. A file that is closed keeps its text. */
export function serveWorkspace(connection: Connection, workspace: Workspace, root = 'file:///rules/'): void {
  const book = new Book(workspace, root);
  serve(connection, {
    start: (_, changed) => workspace.onChange(changed),
    books: () => [book],
    bookOf: (uri) => (book.pathOf(uri) === undefined ? undefined : book),
    edited(uri, text) {
      const path = book.pathOf(uri);
      if (path !== undefined && text !== undefined) workspace.set(path, text);
    },
  });
}

export function serve(connection: Connection, library: Library): void {
  const documents = new TextDocuments(TextDocument);
  const open = new Map<string, TextDocument>();
  const publisher = new Publisher(connection, library, open);

  connection.onInitialize((client) => {
    library.start(client, publisher.soon);
    return { capabilities, serverInfo: { name: 'sealawyer' } };
  });
  connection.onInitialized(publisher.soon);
  connection.onShutdown(() => publisher.stop());
  documents.onDidOpen(({ document }) => publisher.forget(canonical(document.uri)));
  documents.onDidChangeContent(({ document }) => {
    open.set(canonical(document.uri), document);
    library.edited(document.uri, document.getText());
    publisher.soon();
  });
  documents.onDidClose(({ document }) => {
    open.delete(canonical(document.uri));
    library.edited(document.uri, undefined);
    publisher.soon();
  });

  /** A file that is too much to read would be read again for every request. What the rules refuse is told to the user. */
  function answering<Params extends { textDocument: TextDocumentIdentifier }, Answer>(
    answer: (asked: Asked, params: Params) => Answer | undefined,
  ): (params: Params, token: CancellationToken) => Answer | ResponseError | null {
    return (params, token) => {
      const { uri } = params.textDocument;
      const book = library.bookOf(uri);
      const path = book?.pathOf(uri);
      if (!book || path === undefined || token.isCancellationRequested || publisher.refused.has(canonical(uri))) {
        return null;
      }
      try {
        return answer({ book, workspace: book.workspace, path, locate: locator(book, open) }, params) ?? null;
      } catch (caught) {
        if (!(caught instanceof RuleError)) throw caught;
        return new ResponseError(
          LSPErrorCodes.RequestFailed,
          `${caught.message} ${caught.problems[0]?.hint ?? ''}`.trim(),
        );
      }
    };
  }

  connection.onCompletion(answering(({ workspace, path }, { position }) => completionsAt(workspace, path, position)));
  connection.onHover(answering(({ workspace, path }, { position }) => hoverAt(workspace, path, position)));
  connection.onDefinition(
    answering(({ workspace, path, locate }, { position }) => definitionsAt(workspace, path, position).map(locate)),
  );
  connection.onReferences(
    answering(({ workspace, path, locate }, { position, context }) =>
      referencesAt(workspace, path, position, context.includeDeclaration).map(locate),
    ),
  );
  connection.onPrepareRename(
    answering(({ workspace, path, locate }, { position }) => {
      const mention = renamableAt(workspace, path, position);
      return mention && locate(mention.place).range;
    }),
  );
  connection.onRenameRequest(
    answering(({ workspace, path, locate }, { position, newName }) => {
      const edits = [...renameAt(workspace, path, position, newName)];
      return {
        changes: Object.fromEntries(edits.map(([file, some]) => [locate({ file, line: 1, column: 1 }).uri, some])),
      };
    }),
  );
  connection.onCodeAction(answering((asked, { range }) => actionsAt(asked, range)));

  documents.listen(connection);
  connection.listen();
}

/** The fixes of the findings on some lines. */
function actionsAt({ book, workspace, path, locate }: Asked, { start, end }: Range): CodeAction[] {
  const file = new FileText(workspace.textOf(path));
  const isHere = ({ file: other, line }: Place): boolean => other === path && line > start.line && line <= end.line + 1;
  return book
    .findings()
    .filter(({ place }) => isHere(place))
    .flatMap((finding) =>
      quickFixes(finding, file).map(({ title, edits }, _, all) => ({
        title,
        kind: CodeActionKind.QuickFix,
        isPreferred: all.length === 1,
        diagnostics: [diagnosticOf(finding, locate)],
        edit: { changes: { [locate(finding.place).uri]: edits } },
      })),
    );
}
