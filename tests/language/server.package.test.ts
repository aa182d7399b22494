import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { cli, testFolder } from '../support/command.ts';
import { Editor } from '../support/editor.ts';
import { writeFiles } from '../support/files.ts';
import { book } from './book.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const codesOf = (diagnostics = []) => diagnostics.map(({ code }) => code);
const patience = { timeout: 60_000 };

async function editorOn(files, folders = ['.'], args = []) {
  const folder = join(testFolder(), 'Über see #1');
  await writeFiles(folder, files);
  const editor = new Editor(cli, args);
  onTestFinished(() => editor.kill());
  await editor.start(...folders.map((one) => join(folder, one)));
  const uriOf = (path) => pathToFileURL(join(folder, path)).href;
  const foundIn = (path) =>
    codesOf(
      [...editor.diagnostics].findLast(
        ([uri]) => uri.startsWith('file:') && fileURLToPath(uri) === join(folder, path),
      )?.[1],
    );
  return { editor, folder, uriOf, foundIn };
}

test('it follows unsaved text, saved files and ignore files in a project', async () => {
  const gap = '| d4 | Find |\n|-|-|\n| 1 | Weed |\n| 3–4 | Keg |\n';
  const { editor, folder, uriOf, foundIn } = await editorOn({
    ...under('rules', book),
    'rules/.sealawyerignore': 'drafts/\n',
    'rules/old.md': gap,
  });
  await expect.poll(() => foundIn('rules/old.md'), patience).toEqual(['gap']);

  const [dues, text] = [uriOf('rules/port/dues.md'), book['port/dues.md'].replaceAll('\n', '\r\n')];
  expect(await editor.open(dues, text)).toEqual([]);
  const line = text.split('\n').findIndex((one) => one.startsWith('Pay on'));
  const start = { line, character: 0 };
  const [slip] = await editor.change(dues, '🦜 `calc: pilot_fe` ', { start, end: start });
  expect(slip).toMatchObject({
    code: 'unknown-name',
    range: { start: { line, character: 10 }, end: { line, character: 18 } },
  });
  const textDocument = { uri: dues };
  expect(
    await editor.ask('textDocument/codeAction', { textDocument, range: slip.range, context: { diagnostics: [slip] } }),
  ).toMatchObject([{ kind: 'quickfix', edit: { changes: { [dues]: [{ range: slip.range, newText: 'pilot_fee' }] } } }]);
  await expect(
    editor.ask('textDocument/prepareRename', { textDocument, position: { line: 2, character: 4 } }),
  ).rejects.toThrow('Mend the error');

  await editor.change(dues, text.replaceAll('pilot_fee', 'toll'));
  await expect.poll(() => foundIn('rules/house/fees.md'), patience).toEqual(['needs-secret']);
  await editor.close(dues);
  await expect.poll(() => foundIn('rules/house/fees.md'), patience).toEqual([]);

  expect(codesOf(await editor.open(uriOf('rules/new.md'), gap))).toEqual(['gap']);
  for (const outside of ['rules/drafts/new.md', 'README.md', 'rules/node_modules/a/b.md']) {
    expect(await editor.open(uriOf(outside), gap)).toEqual([]);
  }
  expect(await editor.open('untitled:Untitled-1', gap)).toEqual([]);

  await writeFiles(folder, { 'rules/.sealawyerignore': 'old.md\n' });
  await expect.poll(() => [foundIn('rules/old.md'), foundIn('rules/drafts/new.md')], patience).toEqual([[], ['gap']]);
  await rm(join(folder, 'rules/port/wares.csv'));
  await expect.poll(() => foundIn('rules/port/dues.md'), patience).toEqual(['csv']);
  expect(editor.messages).toEqual([]);
  expect(await editor.quit()).toBe(0);
});

test('with no folder open, it finds the ruleset of a file, and its bases', async () => {
  const index = '---\nruleset:\n  extends: [port, boatswain]\n---\n';
  const { editor, uriOf, foundIn } = await editorOn({ ...book, 'house/index.md': index }, []);
  const fees = uriOf('house/fees.md');
  expect(await editor.open(fees, book['house/fees.md'])).toEqual([]);
  const asked = { textDocument: { uri: fees }, position: { line: 2, character: 4 } };
  expect(await editor.ask('textDocument/definition', asked)).toHaveLength(2);
  await expect(editor.ask('textDocument/rename', { ...asked, newName: 'toll' })).rejects.toThrow(
    'outside this rulebook',
  );

  await editor.open(uriOf('port/dues.md'), book['port/dues.md'].replaceAll('pilot_fee', 'toll'));
  await expect.poll(() => foundIn('house/fees.md'), patience).toEqual(['needs-secret']);
  expect(codesOf(await editor.open(uriOf('index.md'), '[A](port/dues.md) `calc: 1`\n'))).toEqual([
    'misplaced-declaration',
  ]);
});

test('a file past a limit is one finding, and the rest go on', async () => {
  const { editor, uriOf } = await editorOn(under('book', book), ['.'], ['book']);
  const huge = uriOf('book/huge.md');
  expect(codesOf(await editor.open(huge, 'word '.repeat(3_000_000)))).toEqual(['limit']);
  const position = { line: 2, character: 4 };
  expect(await editor.ask('textDocument/completion', { textDocument: { uri: huge }, position })).toBeNull();
  const hover = await editor.ask('textDocument/hover', { textDocument: { uri: uriOf('book/port/dues.md') }, position });
  expect(hover.contents.value).toContain('3 gp');
  expect(await editor.change(huge, 'Short.')).toEqual([]);
});
