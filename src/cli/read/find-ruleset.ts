import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isIndex, isInside } from '../../compile/find-rulesets.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { inOrder, type Finding } from '../../diagnostics/finding.ts';
import { suggest } from '../../diagnostics/wording.ts';
import { fold } from '../../model/names.ts';
import { folderOf, isMarkdown } from '../../model/paths.ts';
import { compileRulebook } from '../../overlay/compile-rulebook.ts';
import { shippedFolder } from '../../overlay/lineage.ts';
import { withAncestors } from '../../overlay/versions.ts';
import { wrongCall } from '../exit.ts';
import { isPage, listFolder, requireFolder } from './folder.ts';
import { loadRulebook, type Loaded } from './load.ts';
import { shelfAround } from './shelf.ts';
import { sourcesOf } from './sources.ts';

export interface FoundRuleset extends Loaded {
  ruleset: CompiledRuleset;
  /** From compiling it and what it extends. */
  errors: Finding[];
}

/** A ruleset by its name. Only it and its bases are read, which keeps an answer quick however large the rulebook is. */
export function findRuleset(id: string, rules: string | undefined): FoundRuleset {
  // Unlike the usual folder, one that the user names has to exist.
  if (rules !== undefined && !isPage(rules)) requireFolder(rules);
  const root = rules ?? 'rules';
  const paths = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? listFolder(root).paths : [];
  const pages = paths.filter(isMarkdown);
  const folders = pages.length === 0 ? [] : [...new Set(['', ...pages.filter(isIndex).map(folderOf)])];
  const shipped = shelfAround(root, []).foldersIn(shippedFolder);
  const nameOf = (folder: string): string => basename(resolve(root, folder));
  const isWanted = (name: string): boolean => fold(name) === fold(id);

  for (const folder of folders.filter((one) => isWanted(nameOf(one)))) {
    const own = inFolder(root, folder);
    if (own) return own;
  }
  const base = isPage(root) || pages.includes('index.md') ? amongBases(root, id) : undefined;
  const others = [...folders.map(nameOf), ...shipped].filter((name) => name !== 'rules' && !isWanted(name));
  return (
    base ??
    asShipped(root, shipped.find(isWanted)) ??
    wrongCall(`There is no ruleset called "${id}".`, suggest(id, others))
  );
}

function inFolder(root: string, folder: string): FoundRuleset | undefined {
  const loaded = loadRulebook(root, {}, (path) => isInside(folder, path));
  const ruleset = loaded.rulebook.rulesets.find((candidate) => candidate.folder === folder);
  return ruleset && { ...loaded, ruleset, errors: errorsOf(loaded) };
}

function amongBases(root: string, id: string): FoundRuleset | undefined {
  const fromPage = isPage(root);
  const loaded = loadRulebook(root, {}, (path) => fromPage || path === 'index.md');
  const ruleset = loaded.rulebook.rulesets
    .flatMap(withAncestors)
    .find(({ complete }) => fold(complete.id) === fold(id));
  if (!ruleset) return undefined;
  // A fault in house rules is no fault of their base.
  const folders = withAncestors(ruleset).map(({ folder }) => folder);
  const errors = errorsOf(loaded).filter(({ place }) => folders.some((folder) => isInside(folder, place.file)));
  return { ...loaded, ruleset, errors };
}

function asShipped(root: string, name: string | undefined): FoundRuleset | undefined {
  if (name === undefined) return undefined;
  const shelf = shelfAround(root, []);
  const files = shelf.filesOf(`${shippedFolder}/${name}`);
  const rulebook = compileRulebook({ name: shippedFolder, files, shelf });
  const loaded = { root, rulebook, sources: sourcesOf(shelf.read, root) };
  const [ruleset] = rulebook.rulesets;
  return ruleset && { ...loaded, ruleset, errors: errorsOf(loaded) };
}

function errorsOf({ rulebook }: Loaded): Finding[] {
  return inOrder(rulebook.findings).filter(({ severity }) => severity === 'error');
}
