import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pagesOf } from '../../checks/pages-in-book.ts';
import { isInside } from '../../compile/find-rulesets.ts';
import { isMarkdown } from '../../model/paths.ts';
import type { Page } from '../../parse/page.ts';
import { pathFrom } from '../paths.ts';
import { loadAlone, loadRulebook, rulesetAbove, type FolderOptions, type Loaded } from '../read/load.ts';
import { isPage } from '../read/folder.ts';
import { isShipped } from '../read/shelf.ts';

/** What `check` was pointed at, and the rulebook that it takes to check it. */
export interface Target extends Loaded {
  /** Whether findings in this file of the rulebook are asked for. */
  includes: (file: string) => boolean;
  /** A file's path from the folder that was named, or from that of the file that was. */
  nameOf: (file: string) => string;
  /** There may be more of the rulebook round it, which was not read. */
  isPart: boolean;
}

export function loadTarget(path: string, options: FolderOptions): Target {
  const isFile = isPage(path);
  const folder = isFile ? dirname(path) : path;
  const ruleset = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? rulesetAbove(folder) : undefined;

  if (ruleset !== undefined && resolve(ruleset) !== resolve(path)) {
    const [part, home] = [pathFrom(ruleset, path), pathFrom(ruleset, folder)];
    const includes = (file: string): boolean => file === part || isInside(part, file);
    const loaded = loadRulebook(ruleset, options);
    const nameOf = (file: string): string =>
      isShipped(file) || home === '' ? file : pathFrom(folder, join(ruleset, file));
    // What the ruleset ignores is no part of it, and is checked by itself.
    if ([...loaded.rulebook.paths].some((file) => includes(file) && isMarkdown(file))) {
      return { ...loaded, includes, nameOf, isPart: true };
    }
  }
  const loaded = isFile ? loadAlone(path, options) : loadRulebook(path, options);
  return { ...loaded, includes: () => true, nameOf: (file) => file, isPart: isFile };
}

export function pagesAskedFor({ rulebook, includes }: Target): Page[] {
  return pagesOf(rulebook).flatMap(({ page }) => (includes(page.file) ? [page] : []));
}
