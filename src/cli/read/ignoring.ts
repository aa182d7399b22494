// Which files `--ignore` and the ignore files name. A pattern may stand for a secret, so where it can be read in two
// ways it names what either reading does.
import ignore from 'ignore';
import { existsSync, lstatSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Exit, status } from '../exit.ts';
import { liesIn, packageFolder, pathFrom } from '../paths.ts';
import { holdsFile, readText } from './text.ts';

export const ignoreFile = '.sealawyerignore';

/** Whether a path from the top of the rulebook is left out. That of a folder ends in a slash. */
export type Filter = (path: string) => boolean;

/** Patterns as in .gitignore, and also as a shell or Windows writes a path. macOS stores accents apart from their letters. */
export function filterOf(patterns: readonly string[]): Filter {
  const spellings = patterns.flatMap((written) => {
    const pattern = written.normalize('NFC').replace(/^(!?)\.[\\/]/, '$1/');
    return [pattern, pattern.replace(/(?<=[^!])\\(?![ [\]])/g, '/')];
  });
  const ignored = ignore().add(spellings);
  return (path) => ignored.ignores(path.normalize('NFC'));
}

/** An ignore file that we may not read stops everything: going on without it could publish the secrets that it names. */
export function patternsIn(home: string, file: string): string[] {
  const path = join(home, file);
  if (holdsFile(home, file)) return readText(path).split(/\r\n?|\n/);
  throw new Exit(
    status.faulty,
    `"${path}" does not lead to a file of the rulebook. Put the patterns themselves there.`,
  );
}

/** A pattern from the command line may also be a path from the working folder, as a shell completes it. */
export function readingsOf(pattern: string, root: string): string[] {
  const path = pattern.replaceAll('\\', '/');
  const fromRoot = path.includes('/') && liesIn(root, path) ? pathFrom(root, path) : '';
  return fromRoot === '' ? [pattern] : [pattern, `/${fromRoot}`];
}

/** Where an ignore file for the rulebook may lie outside it: in any folder above, as far as the top of its repository. */
export function ignoreFilesAbove(root: string): string[] {
  const [folder, above] = [resolve(root), dirname(resolve(root))];
  const isTop = folder === above || folder === join(packageFolder, 'rules') || existsSync(join(folder, '.git'));
  return isTop || basename(above) === 'node_modules' ? [] : [join(above, ignoreFile), ...ignoreFilesAbove(above)];
}

function listsAbove(root: string): { patterns: string[]; way: string }[] {
  return ignoreFilesAbove(root)
    .filter((file) => lstatSync(file, { throwIfNoEntry: false }))
    .map((file) => ({ patterns: patternsIn(dirname(file), ignoreFile), way: `${pathFrom(dirname(file), root)}/` }));
}

export function isIgnoredAbove(folder: string): boolean {
  return listsAbove(folder).some(({ patterns, way }) => filterOf(patterns)(way));
}

export function filtersAbove(root: string): Filter[] {
  return listsAbove(root).flatMap(({ patterns, way }): Filter[] => {
    const fromThere = filterOf(patterns);
    // Whoever names an ignored folder outright means it to be read.
    if (fromThere(way)) return [];
    return [(path) => fromThere(way + path), filterOf(patterns.filter((pattern) => !pattern.startsWith('/')))];
  });
}
