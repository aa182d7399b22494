import ignore, { type Ignore } from 'ignore';
import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { join } from 'node:path';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { limits } from '../../parse/limits.ts';
import type { SourceFile } from '../../parse/page.ts';
import { Exit, status, wrongCall } from '../exit.ts';
import { liesIn, pathFrom } from '../paths.ts';
import { isRecord, readRecord } from '../write/record.ts';

export const ignoreFile = '.sealawyerignore';

export const folderHint = 'Name the folder that holds the rules.';

/** Patterns, and the folder that they are written from. */
interface Filter {
  folder: string;
  ignored: Ignore;
}

export interface Listing {
  /** Relative, with forward slashes. */
  paths: string[];
  findings: Finding[];
}

export function requireFolder(folder: string): void {
  if (!existsSync(folder)) wrongCall(`There is no folder "${folder}".`, folderHint);
  if (!statSync(folder).isDirectory()) wrongCall(`"${folder}" is a file.`, folderHint);
}

/**
 * The files of a rulebook. Left out are dot-files, node_modules, our own output, what the patterns name (they read as
 * in .gitignore), and symbolic links that lead anywhere but to another of its files.
 */
export function listFolder(root: string, patterns: readonly string[] = []): Listing {
  const files = new Set<string>();
  const links: string[] = [];
  const output = new Set<string>();
  function walk(folder: string, outer: readonly Filter[]): void {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    // Only what we wrote is left out: the output may have gone into a folder that holds rules too.
    for (const { name } of entries.filter((entry) => isRecord(entry.name))) {
      for (const path of readRecord(join(root, folder, name))) output.add(folder + path);
    }
    const filters = [...outer, ...ownFilters(root, folder, entries)];
    for (const entry of entries) {
      const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
      if (entry.name.startsWith('.') || entry.name === 'node_modules' || output.has(path)) continue;
      if (filters.some((filter) => filter.ignored.ignores(path.slice(filter.folder.length)))) continue;
      if (entry.isDirectory()) walk(path, filters);
      else if (entry.isFile()) files.add(path);
      else if (entry.isSymbolicLink()) links.push(path);
    }
  }
  walk('', [{ folder: '', ignored: ignore().add([...patterns]) }]);

  const leadsInside = (link: string): boolean =>
    existsSync(join(root, link)) && files.has(pathFrom(realpathSync(root), realpathSync(join(root, link))));
  const { inside = [], outside = [] } = Object.groupBy(links, (link) => (leadsInside(link) ? 'inside' : 'outside'));
  return { paths: [...files, ...inside].sort(), findings: outside.map(skippedLink) };
}

/** An ignore file that we may not read stops everything: going on without it could publish the secrets that it names. */
function ownFilters(root: string, folder: string, entries: readonly Dirent[]): Filter[] {
  if (!entries.some(({ name }) => name === ignoreFile)) return [];
  const path = join(root, folder, ignoreFile);
  if (holdsFile(root, folder + ignoreFile)) return [{ folder, ignored: ignore().add(readText(path)) }];
  throw new Exit(
    status.faulty,
    `"${path}" does not lead to a file of the rulebook. Put the patterns themselves there.`,
  );
}

/** Whether a path leads to a file, and no symbolic link takes it out of the folder. */
export function holdsFile(folder: string, path: string): boolean {
  if (!existsSync(join(folder, path))) return false;
  const real = realpathSync(join(folder, path));
  return liesIn(realpathSync(folder), real) && statSync(real).isFile();
}

function skippedLink(file: string): Finding {
  const message = 'This symbolic link is not followed, because it does not lead to a file of the rulebook.';
  const hint = 'Copy what it leads to into the rulebook, or ignore it.';
  return warning('skipped-link', message, { file, line: 1, column: 1 }, { hint });
}

export function isMarkdown(path: string): boolean {
  return /\.(md|markdown)$/i.test(path);
}

/** Whether the user named one Markdown file, where a folder would do too. */
export function isPage(path: string): boolean {
  return isMarkdown(path) && existsSync(path) && statSync(path).isFile();
}

export function readSource(root: string, path: string): SourceFile {
  return { path, text: readText(join(root, path)) };
}

/** Of a huge file, reads just enough for the parser to see that it is past the limit. */
function readText(path: string): string {
  const mostBytes = 4 * (limits.fileSize.most + 1);
  if (statSync(path).size <= mostBytes) return new TextDecoder().decode(readFileSync(path));
  const [file, start] = [openSync(path, 'r'), new Uint8Array(mostBytes)];
  readSync(file, start);
  closeSync(file);
  return new TextDecoder().decode(start);
}
