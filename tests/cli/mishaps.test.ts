// What docs/limits.md promises of a run that is cut short, tried on real processes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { publishFolder } from '../../src/cli/output-folder.ts';
import { projectRoot, writeFiles } from '../support/files.ts';
import { run, testFolder, userEnvironment } from '../support/command.ts';

const built = join(projectRoot, 'dist/cli.js');
const sealawyer = (cwd, args) => run(process.execPath, [built, ...args], cwd);
const withFullDisk = (cwd, line) => run('bash', ['-c', `ulimit -f 0; "$0" "$1" ${line}`, process.execPath, built], cwd);

const rulesWith = (name) => ({
  'rules/game/index.md': `---\nruleset: { title: Game }\nvalues: { ${name}: 1 }\n---\n| d4 | Fee |\n|-|-|\n| 1-4 | ${name} |\n`,
});

async function signalled(cwd, args, signal, moment, temporary = testFolder()) {
  const hook = pathToFileURL(join(import.meta.dirname, 'signal-at.ts')).href;
  const env = { ...userEnvironment, SIGNAL: signal, MOMENT: moment, TMPDIR: temporary };
  const child = spawn(process.execPath, ['--import', hook, built, ...args], { cwd, env, detached: true });
  const [stderr, [status, endedBy]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  return { ending: endedBy ?? status, stderr };
}

function filesOf(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'base64')]));
}

describe.each([
  { line: 'compile --out out', again: true },
  { line: 'export --out out --format csv', again: true },
  { line: 'init campaign', again: false },
  { line: 'amend game/toll', again: false },
])('$line', ({ line, again }) => {
  const args = line.split(' ');

  /** A folder in which the command has work to do, and what an undisturbed run makes of it. */
  async function prepared() {
    const [folder, twin] = [testFolder(), testFolder()];
    await writeFiles(folder, { ...rulesWith('dues'), 'out/mine.txt': 'mine' });
    if (again) await sealawyer(folder, args);
    await writeFiles(folder, rulesWith('toll'));
    cpSync(folder, twin, { recursive: true });
    await sealawyer(twin, args);
    const [before, after] = [filesOf(folder), filesOf(twin)];
    expect(after).not.toEqual(before);
    return { folder, before, after };
  }

  test('loses nothing to a full disk or a kill, and then finishes in spite of Ctrl-C', async () => {
    const { folder, before, after } = await prepared();
    const full = await withFullDisk(folder, line);
    expect([full.status, filesOf(folder)]).toEqual([1, before]);
    expect(full.stderr).toMatch(/^[^\n]*larger than the system allows\. [^\n]+\n$/);

    for (const moment of ['writing', 'moving']) {
      expect((await signalled(folder, args, 'SIGKILL', moment)).ending).toBe('SIGKILL');
      const left = filesOf(folder);
      for (const path of Object.keys({ ...before, ...after })) {
        expect([before[path], after[path]]).toContain(left[path]);
      }
    }

    expect(await signalled(folder, args, 'SIGINT', 'moving')).toEqual({ ending: 0, stderr: '' });
    expect(filesOf(folder)).toEqual(after);
  });
});

test.each([
  ['SIGINT', 'reading', 130],
  ['SIGINT', 'indexing', 130],
  ['SIGTERM', 'indexing', 143],
])('%s while a build is %s ends it with one line, and leaves nothing behind', async (signal, moment, status) => {
  const [folder, temporary] = [testFolder(), testFolder()];
  await writeFiles(folder, rulesWith('toll'));
  const { ending, stderr } = await signalled(folder, ['build', '--out', 'site'], signal, moment, temporary);
  expect([ending, stderr.split('…\n').at(-1)]).toEqual([status, 'Interrupted. Nothing was written.\n']);
  expect(readdirSync(temporary)).toEqual([]);
  expect(readdirSync(folder)).toEqual(['rules']);
});

test('a build whose Pagefind is killed says so, and writes nothing', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'rules/index.md': 'Words.', pagefind: '#!/bin/sh\nhead -c 1 >/dev/null\nkill -9 $$\n' });
  chmodSync(join(folder, 'pagefind'), 0o755);
  const env = { PAGEFIND_BINARY_PATH: join(folder, 'pagefind') };
  const { status, stderr } = await run(process.execPath, [built, 'build', '--out', 'site'], folder, env);
  expect([status, readdirSync(folder)]).toEqual([1, ['pagefind', 'rules']]);
  expect(stderr.split('…\n').at(-1)).toMatch(/^Pagefind stopped .*Nothing was written\.\n$/);
});

test.each([
  { name: 'toll', status: 0, left: ['rules', 'site'] },
  { name: 'No-Name', status: 1, left: ['rules'] },
])('a build ends with $status although nobody reads its standard error', async ({ name, status, left }) => {
  const folder = testFolder();
  await writeFiles(folder, rulesWith(name));
  // On this clock all work is slow, and so reports its progress.
  const slow = 'data:text/javascript,let time = 0; performance.now = () => (time += 5000);';
  await writeFiles(folder, { 'rules/game/a.md': 'A', 'rules/game/b.md': 'B' });
  const child = spawn(process.execPath, ['--import', slow, built, 'build', '--out', 'site'], { cwd: folder });
  child.stderr.destroy();
  expect([(await once(child, 'exit'))[0], readdirSync(folder)]).toEqual([status, left]);
});

test('an answer that cannot be written out fails, and says so', async () => {
  const { status, stderr } = await withFullDisk(testFolder(), 'odds d6 > odds.txt');
  expect([status, stderr]).toEqual([1, expect.stringContaining('The answer was cut short.')]);
});

/** Calls a function of ours in a process without root's privileges, under `ulimit -f`, and gives its complaint. */
async function complaintOf(cwd, module, call, blocks = 'unlimited') {
  const script = `import * as ours from '${pathToFileURL(join(projectRoot, 'dist/cli', module))}';
    if (process.getuid() === 0) process.setuid(65534);
    try { ours.${call} } catch (caught) { console.log(caught.message) }`;
  chmodSync(cwd, 0o777);
  const line = `ulimit -f ${blocks}; "$0" --input-type=module -e "$1"`;
  return (await run('bash', ['-c', line, process.execPath, script], cwd)).stdout.trim();
}

test.each([
  ['changed', "[['a.html', '2'], ['locked/b.html', '2']]"],
  ['removed', "[['a.html', '2']]"],
])('a file that cannot be %s leaves the whole of the last output', async (_, files) => {
  const out = testFolder();
  publishFolder(out, new Map(Object.entries({ 'a.html': '1', 'locked/b.html': '1' })), 'build');
  const before = filesOf(out);
  chmodSync(join(out, 'locked'), 0o555);
  const complaint = await complaintOf(out, 'output-folder.js', `publishFolder('.', new Map(${files}), 'build')`);
  chmodSync(join(out, 'locked'), 0o755);
  expect(complaint).toBe('Could not use locked: permission was denied. "." was not brought up to date.');
  expect(filesOf(out)).toEqual(before);
});

test('a file that is replaced on a full disk keeps what it held', async () => {
  const folder = testFolder();
  await writeFiles(folder, { 'known.json': 'old' });
  const replacing = (blocks) => complaintOf(folder, 'write/user-files.js', "replaceFile('known.json', 'new')", blocks);
  expect(await replacing(0)).toContain('"known.json" was not brought up to date.');
  expect(filesOf(folder)).toEqual({ 'known.json': btoa('old') });
  expect([await replacing(1), filesOf(folder)]).toEqual(['', { 'known.json': btoa('new') }]);
});
