// The GM's own files, for the workshop under `dev`: read whole, and written back a line at a time.
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { diffArrays } from 'diff';
import writeFileAtomic from 'write-file-atomic';
import type { Rulebook } from '../../compile/rulebook.ts';
import { fail } from '../../diagnostics/rule-error.ts';
import { decodeText } from '../../model/decode-text.ts';
import { isMarkdown } from '../../model/paths.ts';
import { isOnShelf } from '../../overlay/lineage.ts';
import { withAncestors } from '../../overlay/versions.ts';
import { filesOf } from '../../parse/tables/csv-files.ts';
import type { FileEdit } from '../../render/preview.ts';
import { contentsOf, type Book } from '../../render/source/book.ts';
import type { UsedFile } from '../../render/used-files.ts';
import { isDraftPath, withPlainEndings } from '../../workshop/draft.ts';
import { liesIn } from '../paths.ts';
import { listFolder } from '../read/folder.ts';
import { fileAt } from '../read/shelf.ts';
import { readSource } from '../read/text.ts';

/** With every secret. A file that cannot be read is left out, and so cannot be written either. */
export function realBook(
  root: string,
  rulebook: Rulebook,
  usedFiles: readonly UsedFile[],
  ignore?: readonly string[],
): Book {
  const rulesets = rulebook.rulesets.flatMap(withAncestors);
  const read = rulesets.flatMap(({ overlay, pages }) => overlay?.written ?? pages).flatMap(filesOf);
  const own = listFolder(root, ignore).paths;
  const texts = [
    ...new Set([...own.filter(isMarkdown), ...read.filter((path) => isOnShelf(path) || own.includes(path))]),
  ].flatMap((path) => {
    const { text, refusal } = readSource(root, path, fileAt(root, path));
    return refusal ? [] : [[path, withPlainEndings(text)] as const];
  });
  const addresses = new Map(usedFiles.map(({ path, address }) => [path, address]));
  const others = [...own, ...(rulebook.inheritedFiles?.values() ?? [])].filter((path) => !isMarkdown(path));
  return {
    ...contentsOf(rulebook),
    isVault: existsSync(join(root, '.obsidian')),
    files: Object.fromEntries(texts),
    attachments: Object.fromEntries(others.map((path) => [path, addresses.get(path) ?? ''])),
  };
}

const refuse = (message: string): never => fail('bad-input', `${message} Nothing was saved.`);

/** Every edit is checked before any is written. */
export function saveEdits(root: string, edits: readonly FileEdit[], ignore?: readonly string[]): void {
  const listed = new Set(listFolder(root, ignore).paths);
  if (new Set(edits.map(({ path }) => path.toLowerCase())).size < edits.length) refuse('One file is named twice.');
  const writes = edits.map(({ path, was, text }) => {
    const file = join(root, path);
    if (!isDraftPath(path) || !isMarkdown(path) || !staysInside(root, file)) {
      refuse(`"${path}" is not a Markdown file inside the rulebook.`);
    }
    const isThere = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
    if (isThere && !listed.has(path)) refuse(`"${path}" is there already, and is no page of the rulebook.`);
    const bytes = isThere ? readFileSync(file) : undefined;
    const now = bytes ? withPlainEndings(decodeText(bytes, path)) : null;
    if (now !== was) refuse(`"${path}" has been changed since the workshop read it.`);
    return { file, content: text === null ? undefined : bytes ? withLinesOf(bytes, text, path) : Buffer.from(text) };
  });
  for (const { file, content } of writes) {
    if (!content) rmSync(file, { force: true });
    else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileAtomic.sync(file, content);
    }
  }
}

/** Whatever links lie on its way, and whatever the file itself leads to. */
function staysInside(root: string, file: string): boolean {
  let there = file;
  while (!existsSync(there)) there = dirname(there);
  const [top, real] = [realpathSync(root), realpathSync(there)];
  if (there === file) return liesIn(top, real) && isMarkdown(real) && liesIn(top, realpathSync(dirname(file)));
  return liesIn(top, real) && lstatSync(there === root ? top : there).isDirectory();
}

/** A file's bytes with this text. Its encoding and byte order mark stay, and so does every line that reads the same. */
export function withLinesOf(bytes: Buffer, text: string, path: string): Buffer {
  const encoding = getBOMEncoding(bytes);
  const old = decodeText(bytes, path).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const lines = text.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const endingOf = (line = ''): string | undefined => /\r\n?$|\n$/.exec(line)?.[0];
  let [passed, replaced] = [0, 0];
  const written = diffArrays(old.map(withPlainEndings), lines).flatMap(({ added, removed, value, count }) => {
    // A new line ends as the one that it replaces, or else as its neighbour.
    if (added) return value.map((line) => line.replace('\n', endingOf(old[replaced]) ?? endingOf(old[0]) ?? '\n'));
    replaced = removed ? passed : passed + count - 1;
    const same = old.slice(passed, (passed += count));
    return removed ? [] : same;
  });
  const whole = (encoding ? '\ufeff' : '') + written.join('');
  if (encoding === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  return Buffer.from(whole, encoding === 'utf-16le' ? 'utf16le' : 'utf8');
}
