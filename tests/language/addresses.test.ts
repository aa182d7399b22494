import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { createConnection } from 'vscode-languageserver';
import { createProtocolConnection } from 'vscode-languageserver/node';
import { Book } from '../../src/language/book.ts';
import { serveWorkspace } from '../../src/language/serve.ts';
import { book, workspaceOf } from './book.ts';

test.each([
  ['file:///C:/Games/rules/a%20b/c.md', 'a b/c.md'],
  ['file:///c%3A/Games/rules/%C3%BC.md', 'ü.md'],
  ['file:///c:/Games/base/index.md', '../base/index.md'],
  ['file:///c:/Games/rules-2/a.md', '../rules-2/a.md'],
  ['file:///d:/Games/rules/a.md', undefined],
  ['git:/c:/Games/rules/a.md', undefined],
])('under Windows, %s is %s', (uri, path) => {
  expect(new Book(workspaceOf({}), 'file:///C:/Games/rules').pathOf(uri)).toBe(path);
});

test('a workspace is served on any connection, under the addresses that the client uses', async () => {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const watchDog = { shutdownReceived: false, initialize() {}, exit() {} };
  const workspace = workspaceOf();
  serveWorkspace(
    createConnection(() => createProtocolConnection(up, down), watchDog),
    workspace,
    'file:///C:/rules/',
  );
  const client = createProtocolConnection(down, up);
  const found = new Map();
  client.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => void found.set(uri, diagnostics));
  client.listen();
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });

  const textDocument = {
    uri: 'file:///C:/rules/port/dues.md',
    version: 1,
    languageId: 'markdown',
    text: book['port/dues.md'],
  };
  await client.sendNotification('textDocument/didOpen', { textDocument });
  const { changes } = await client.sendRequest('textDocument/rename', {
    textDocument,
    position: { line: 2, character: 4 },
    newName: 'toll',
  });
  expect(Object.keys(changes)).toEqual([
    textDocument.uri,
    'file:///c%3A/rules/house/fees.md',
    'file:///c%3A/rules/house/secret/plot.md',
  ]);

  workspace.delete('port/wares.csv');
  await expect.poll(() => found.get(textDocument.uri), { timeout: 60_000 }).toMatchObject([{ code: 'csv' }]);
});
