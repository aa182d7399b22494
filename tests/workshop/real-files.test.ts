import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveEdits } from '../../src/cli/dev/real-files.ts';
import { testFolder } from '../support/command.ts';
import { filesOf, writeFiles } from '../support/files.ts';

const forms = {
  'UTF-8': (text) => Buffer.from(text),
  'Windows line ends and a byte order mark': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'mixed line ends': (text) => Buffer.from(text.replace('\n', '\r\n')),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};

test.each(Object.entries(forms))('a file with %s changes in the edited line alone', async (_, saved) => {
  const [root, was, text] = [testFolder(), 'Zoë  \nold\n\tend', 'Zoë  \nnew\n\tend'];
  await writeFiles(root, { 'a.md': saved(was) });
  saveEdits(root, [{ path: 'a.md', was, text }]);
  expect(readFileSync(join(root, 'a.md'))).toEqual(saved(text));
});

test.each([
  [{ path: 'b.md', was: 'older' }, /has been changed since/],
  [{ path: 'b.md', was: null }, /has been changed since/],
  [{ path: '../outside/c.md', was: 'c' }, /not a Markdown file inside/],
  [{ path: 'link/c.md', was: 'c' }, /not a Markdown file inside/],
  [{ path: 'link/new.md', was: null }, /not a Markdown file inside/],
  [{ path: '.git/a.md', was: null }, /not a Markdown file inside/],
  [{ path: 'run.sh', was: null }, /not a Markdown file inside/],
])('%j is refused, and so is the edit beside it', async (edit, message) => {
  const top = testFolder();
  await writeFiles(top, { 'rules/a.md': 'a', 'rules/b.md': 'b', 'outside/c.md': 'c' });
  symlinkSync(join(top, 'outside'), join(top, 'rules/link'));
  const before = await filesOf(top);
  const edits = [{ path: 'a.md', was: 'a' }, edit].map((one) => ({ ...one, text: 'new' }));
  expect(() => saveEdits(join(top, 'rules'), edits)).toThrow(message);
  expect(await filesOf(top)).toEqual(before);
});
