import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { publishFolder } from '../../src/cli/output-folder.ts';
import { writeFiles } from '../support/files.ts';
import { testFolder } from '../support/command.ts';

vi.mock('node:fs', { spy: true });

const publish = (out, files, command = 'build') => publishFolder(out, new Map(Object.entries(files)), command);

function contentsOf(folder) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((path) => !path.endsWith('.files'));
  return Object.fromEntries(
    files.map((path) => [
      path,
      fs.statSync(join(folder, path)).isFile() ? fs.readFileSync(join(folder, path), 'utf8') : 'folder',
    ]),
  );
}

test('it replaces and removes its own files, and keeps all others', async () => {
  const out = testFolder();
  publish(out, { 'a.html': '1', 'old/b.html': '1', 'kept/c.html': '1' });
  publish(out, { 'data.json': '1' }, 'compile');
  await writeFiles(out, { CNAME: 'mine', 'kept/notes.txt': 'mine' });
  publish(out, { 'a.html': '2' });
  expect(contentsOf(out)).toEqual({
    'a.html': '2',
    'data.json': '1',
    CNAME: 'mine',
    kept: 'folder',
    'kept/notes.txt': 'mine',
  });
});

test.each([['index.html'], ['index.html/page.html']])(
  'it writes nothing if %s would replace a file of the user',
  async (path) => {
    const out = testFolder();
    await writeFiles(out, { 'index.html': 'mine' });
    expect(() => publish(out, { 'a.html': '1', [path]: '1' })).toThrow('what Sealawyer did not write');
    expect(contentsOf(out)).toEqual({ 'index.html': 'mine' });
  },
);

test('neither a name, a symbolic link nor a doctored record leads outside', async () => {
  const folder = testFolder();
  const out = join(folder, 'out');
  await writeFiles(folder, {
    'away/mine.txt': 'mine',
    'out/.sealawyer-build.files': '../away/mine.txt\nlink/mine.txt\n',
  });
  fs.symlinkSync(join(folder, 'away'), join(out, 'link'));
  expect(() => publish(out, { '../away/new.txt': '1' })).toThrow('Nothing was written');
  expect(() => publish(out, { 'link/new.txt': '1' })).toThrow('Nothing was written');
  publish(out, { 'a.html': '1' });
  expect(contentsOf(join(folder, 'away'))).toEqual({ 'mine.txt': 'mine' });
});

test('a link left where we write aside is not written through', async () => {
  const [out, away] = [testFolder(), testFolder()];
  const staging = join(out, `.sealawyer-writing-${process.pid}`);
  await writeFiles(away, { 'mine.txt': 'mine' });
  fs.mkdirSync(staging);
  fs.symlinkSync(join(away, 'mine.txt'), join(staging, 'a.html'));
  publish(out, { 'a.html': '1' });
  expect([contentsOf(out), contentsOf(away)]).toEqual([{ 'a.html': '1' }, { 'mine.txt': 'mine' }]);
});

test.each([
  [{ [`new/${'x'.repeat(300)}`]: '2' }, 'the name is too long'],
  [{ b: '2', 'b/c': '2' }, 'a folder stands where a file is needed'],
  [{ 'b\r': '2' }, '"b\\r" cannot name a file'],
])('an impossible name replaces nothing (%#)', (files, message) => {
  const out = testFolder();
  publish(out, { 'a.html': '1' });
  expect(() => publish(out, { 'a.html': '2', ...files })).toThrow(message);
  expect(contentsOf(out)).toEqual({ 'a.html': '1' });
});

test('a full disk leaves the last good output, and says so', async () => {
  const out = testFolder();
  publish(out, { 'a.html': '1', 'b.html': '1' });
  const { writeFileSync } = await vi.importActual('node:fs');
  vi.mocked(fs.writeFileSync)
    .mockImplementationOnce(writeFileSync)
    .mockImplementationOnce(writeFileSync)
    .mockImplementationOnce(() => {
      throw Object.assign(new Error(), { code: 'ENOSPC', syscall: 'write' });
    });
  expect(() => publish(out, { 'a.html': '2', 'b.html': '2' })).toThrow('the disk is full');
  expect(contentsOf(out)).toEqual({ 'a.html': '1', 'b.html': '1' });
});

test('a second writer is turned away, but what an interrupted one left is cleared', () => {
  const out = testFolder();
  const live = join(out, `.sealawyer-writing-${process.ppid}`);
  fs.mkdirSync(live);
  expect(() => publish(out, { 'a.html': '1' })).toThrow('Another Sealawyer');
  fs.renameSync(live, join(out, '.sealawyer-writing-999999999'));
  publish(out, { 'a.html': '1' });
  expect(contentsOf(out)).toEqual({ 'a.html': '1' });
});
