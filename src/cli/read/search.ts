// Where the name of a ruleset leads. This loads no parser, so that a precompiled ruleset can answer without one.
import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { folderOf, isIndex, isInside } from '../../compile/find-rulesets.ts';
import { shippedFolder } from '../../compile/overlay/lineage.ts';
import { fold } from '../../model/names.ts';
import type { SourceFile } from '../../parse/page.ts';
import { isMarkdown, isPage, listFolder, readSource, requireFolder } from './folder.ts';
import { mayDeclareRuleset, shelfAround } from './shelf.ts';

/** Somewhere that a ruleset may be. Only compiling what is there tells for certain. */
export type Lead =
  /** A folder of the rulebook that has its name. */
  | { kind: 'own'; folder: string; pages: () => SourceFile[] }
  /** What the rulebook extends, where that is one ruleset or a page of one. */
  | { kind: 'bases' }
  | { kind: 'shipped'; pages: () => SourceFile[] };

export interface Search {
  /** The folder of rules, or one page. */
  root: string;
  /** The first that holds the ruleset wins. */
  leads: Lead[];
  /** What else might have been meant. */
  otherNames: string[];
}

/** `rules` is what the user named. Unlike the usual folder, it has to exist. */
export function searchFor(id: string, rules: string | undefined): Search {
  const root = rules ?? 'rules';
  if (rules !== undefined && !isPage(rules)) requireFolder(rules);
  const paths = statSync(root, { throwIfNoEntry: false })?.isDirectory() ? listFolder(root).paths : [];
  const pages = paths.filter(isMarkdown);
  const folders = pages.length === 0 ? [] : [...new Set(['', ...pages.filter(isIndex).map(folderOf)])];
  const nameOf = (folder: string): string => basename(resolve(root, folder));
  const isWanted = (name: string): boolean => fold(name) === fold(id);
  const shelf = shelfAround(root, []);
  const shipped = shelf.foldersIn(shippedFolder);

  const leads: Lead[] = [];
  for (const folder of folders.filter((one) => isWanted(nameOf(one)))) {
    const inside = pages.filter((path) => isInside(folder, path));
    leads.push({ kind: 'own', folder, pages: () => inside.map((path) => readSource(root, path)) });
  }
  if (isPage(root) || (pages.includes('index.md') && mayDeclareRuleset(readSource(root, 'index.md')))) {
    leads.push({ kind: 'bases' });
  }
  for (const name of shipped.filter(isWanted)) {
    leads.push({ kind: 'shipped', pages: () => shelf.filesOf(`${shippedFolder}/${name}`) });
  }
  const otherNames = [...folders.map(nameOf), ...shipped].filter((name) => name !== 'rules' && !isWanted(name));
  return { root, leads, otherNames };
}
