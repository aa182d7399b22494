import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isIndex, isInside, pathWithin } from '../../compile/find-rulesets.ts';
import { remembered } from '../../evaluate/remembered.ts';
import { folderOf, isMarkdown } from '../../model/paths.ts';
import { shippedFolder, type Shelf } from '../../overlay/lineage.ts';
import type { SourceFile } from '../../parse/page.ts';
import { packageFolder } from '../paths.ts';
import { listFolder } from './folder.ts';
import { isIgnoredAbove } from './ignoring.ts';
import { readSource } from './text.ts';

export const shippedRules = join(packageFolder, 'rules');

export function isShipped(path: string): boolean {
  return `${path}/`.startsWith(`${shippedFolder}/`);
}

/** Where a path that findings and data hold lies on this machine. */
export function fileAt(root: string, path: string): string {
  return isShipped(path) ? join(shippedRules, path.slice(shippedFolder.length)) : join(root, path);
}

/** Rules out a plain index.md without the parser. It takes one of these keys, which YAML disguises only with a backslash. */
function mayDeclareRuleset({ text, refusal }: SourceFile): boolean {
  return refusal !== undefined || /ruleset|extends|\\/i.test(text);
}

export interface OpenShelf extends Shelf {
  /** The Markdown that has been taken from it. */
  read: SourceFile[];
  /** The patterns that named something in what has been taken. */
  matched: Set<string>;
}

/** The rulesets beside and inside a rulebook, and the shipped ones. `own` are the paths of the rulebook's files. */
export function shelfAround(root: string, own: readonly string[], ignore: readonly string[] = []): OpenShelf {
  const folders = new Map<string, string[]>();
  const read: SourceFile[] = [];
  const paths: string[] = [];
  const matched = new Set<string>();

  function foldersIn(home: string): string[] {
    if (isOutside(home)) return indexedFoldersAt(fileAt(root, home));
    const indexed = own.filter(isIndex).map(folderOf);
    return indexed
      .filter((folder) => folder !== home && folderOf(folder) === home)
      .map((folder) => pathWithin(home, folder));
  }

  function pathsOf(folder: string): string[] {
    const [home = ''] = folder.split('/');
    if (!isOutside(home)) return own.filter((path) => isInside(folder, path));
    const listing = listFolder(fileAt(root, folder), home === '..' ? ignore : []);
    for (const pattern of listing.matched) matched.add(pattern);
    return listing.paths.map((path) => `${folder}/${path}`);
  }

  function filesOf(folder: string): SourceFile[] {
    const sourceAt = (path: string): SourceFile => readSource(root, path, fileAt(root, path));
    const all = pathsOf(folder);
    const indexes = all.filter((path) => isIndex(path) && folderOf(path) === folder);
    // A folder that only happens to lie beside the rulebook is not ours to read.
    if (!indexes.map(sourceAt).some(mayDeclareRuleset)) return [];
    const files = all.filter(isMarkdown).map(sourceAt);
    read.push(...files);
    paths.push(...all);
    return files;
  }

  return { read, paths, matched, foldersIn: (home) => remembered(folders, home, () => foldersIn(home)), filesOf };
}

function isOutside(home: string): boolean {
  return home === '..' || home === shippedFolder;
}

function indexedFoldersAt(home: string): string[] {
  if (!existsSync(home)) return [];
  return readdirSync(home, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name)
    .filter((name) => existsSync(join(home, name, 'index.md')) && !isIgnoredAbove(join(home, name)));
}
