import { existsSync, readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { isMarkdown } from '../../model/paths.ts';
import { wrongCall } from '../exit.ts';
import { pathFrom } from '../paths.ts';
import { isRecord, readRecord } from '../write/record.ts';
import { filterOf, filtersAbove, ignoreFile, patternsIn, readingsOf, type Filter } from './ignoring.ts';

export const folderHint = 'Name the folder that holds the rules.';

export interface Listing {
  /** Relative, with forward slashes. */
  paths: string[];
  findings: Finding[];
  /** Those of the patterns that name something. */
  matched: Set<string>;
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
  const given = new Map(patterns.map((pattern) => [pattern, readingsOf(pattern, root)]));
  const seen: string[] = [];
  function walk(folder: string, outer: readonly Filter[]): void {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    // Only what we wrote is left out: the output may have gone into a folder that holds rules too.
    for (const { name } of entries.filter((entry) => isRecord(entry.name))) {
      for (const path of readRecord(join(root, folder, name))) output.add(folder + path);
    }
    const filters = [...outer, ...ownFilters(root, folder, entries)];
    for (const entry of entries) {
      const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
      seen.push(path);
      if (isNeverRead(entry.name) || output.has(path)) continue;
      if (filters.some((isIgnored) => isIgnored(path))) continue;
      if (entry.isDirectory()) walk(path, filters);
      else if (entry.isFile()) files.add(path);
      else if (entry.isSymbolicLink()) links.push(path);
    }
  }
  walk('', [filterOf([...given.values()].flat()), ...filtersAbove(root)]);

  // What lies in a folder that was left out has not been seen.
  const namesSomething = (pattern: string): boolean =>
    pattern.startsWith('!') || existsSync(join(root, pattern)) || seen.some(filterOf([pattern]));
  const matched = new Set(patterns.filter((pattern) => given.get(pattern)?.some(namesSomething)));

  const leadsInside = (link: string): boolean =>
    existsSync(join(root, link)) && files.has(pathFrom(realpathSync(root), realpathSync(join(root, link))));
  const { inside = [], outside = [] } = Object.groupBy(links, (link) => (leadsInside(link) ? 'inside' : 'outside'));
  return { paths: [...files, ...inside].sort(), findings: outside.map(skippedLink), matched };
}

/** Whether a file that has not been saved yet would be left out. */
export function wouldSkip(root: string, path: string, patterns: readonly string[] = []): boolean {
  const names = path.split('/');
  const folders = names.map((_, depth) =>
    names
      .slice(0, depth)
      .map((name) => `${name}/`)
      .join(''),
  );
  const filters = [
    filterOf(patterns.flatMap((pattern) => readingsOf(pattern, root))),
    ...filtersAbove(root),
    ...folders
      .filter((folder) => existsSync(join(root, folder)))
      .flatMap((folder) => ownFilters(root, folder, readdirSync(join(root, folder), { withFileTypes: true }))),
  ];
  return names.some(isNeverRead) || filters.some((isIgnored) => isIgnored(path));
}

function isNeverRead(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

function ownFilters(root: string, folder: string, entries: readonly Dirent[]): Filter[] {
  if (!entries.some(({ name }) => name === ignoreFile)) return [];
  const isIgnored = filterOf(patternsIn(root, folder + ignoreFile));
  return [(path) => isIgnored(path.slice(folder.length))];
}

function skippedLink(file: string): Finding {
  const message = 'This symbolic link is not followed, because it does not lead to a file of the rulebook.';
  const hint = 'Copy what it leads to into the rulebook, or ignore it.';
  return warning('skipped-link', message, { file, line: 1, column: 1 }, { hint });
}

/** Whether the user named one Markdown file, where a folder would do too. */
export function isPage(path: string): boolean {
  return isMarkdown(path) && existsSync(path) && statSync(path).isFile();
}
