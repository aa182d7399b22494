import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { liesIn } from '../paths.ts';
import { rulesetAbove } from '../read/load.ts';

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** A ruleset is read together with its siblings if they share a folder called "rules". */
function aroundRuleset(folder: string): string | undefined {
  const ruleset = isFolder(folder) ? rulesetAbove(folder) : undefined;
  return ruleset !== undefined && basename(dirname(ruleset)) === 'rules' ? dirname(ruleset) : ruleset;
}

/** The rulebook of a folder that is open in the editor, if there are signs of one. */
export function declaredRulebookOf(folder: string): string | undefined {
  return aroundRuleset(folder) ?? (isFolder(join(folder, 'rules')) ? join(folder, 'rules') : undefined);
}

/**
 * The folder of the rulebook that a file belongs to, given the folders that are open in the editor. It is the file
 * itself if that stands alone, and nothing for such as the README beside a folder of rules.
 */
export function rulebookOf(file: string, open: readonly string[], named?: string): string | undefined {
  // A home is no rulebook, and could take minutes to list.
  const folder = open
    .filter((one) => liesIn(one, file) && ![homedir(), resolve(one, '..')].includes(one))
    .sort((a, b) => b.length - a.length)[0];
  const root =
    folder === undefined
      ? undefined
      : named === undefined
        ? (declaredRulebookOf(folder) ?? folder)
        : resolve(folder, named);
  if (root !== undefined && liesIn(root, file) && !/[\\/]node_modules[\\/]/.test(file.slice(root.length))) return root;
  return aroundRuleset(dirname(file)) ?? (folder === undefined ? file : undefined);
}
