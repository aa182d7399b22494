import type { Position } from 'vscode-languageserver';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Place } from '../diagnostics/finding.ts';
import { pagesOf } from '../checks/pages-in-book.ts';
import { withAncestors } from '../overlay/versions.ts';
import { FileText } from './file-text.ts';
import { mentionAt, NameIndex, rulesetOf } from './name-index.ts';
import type { Workspace } from './workspace.ts';

/** Where the name under the cursor is declared, after any house rules that change it here. A link leads to its target. */
export function definitionsAt(workspace: Workspace, path: string, position: Position): Place[] {
  const { rulebook } = workspace;
  const file = new FileText(workspace.textOf(path));
  const [mention, ruleset] = [mentionAt(rulebook, path, file, position), rulesetOf(rulebook, path)];
  if (!mention || !ruleset) return targetAt(rulebook, path, file, position);
  const line = withAncestors(ruleset);
  return NameIndex.of(rulebook)
    .declarationsOf(mention.symbol)
    .map(({ place }) => place)
    .filter(({ file: other }) => line.some((base) => base === rulesetOf(rulebook, other)))
    .sort((a, b) => depthOf(a, line, rulebook) - depthOf(b, line, rulebook));
}

function depthOf({ file }: Place, line: readonly unknown[], rulebook: Rulebook): number {
  return line.indexOf(rulesetOf(rulebook, file));
}

function targetAt(rulebook: Rulebook, path: string, file: FileText, position: Position): Place[] {
  const links = pagesOf(rulebook).find(({ page }) => page.file === path)?.page.links;
  const link = links?.find(({ place }) => file.covers(place, position));
  const found = link && rulebook.destinationOf(path, link);
  if (found?.kind !== 'page') return [];
  const { headings, tables } = found.page;
  const part = [...headings, ...tables, ...tables.flatMap(({ rows }) => rows)].find(
    ({ anchor }) => anchor === found.anchor,
  );
  const original = rulebook.rulesets.map(({ overlay }) => overlay?.inherited.get(found.page)).find(Boolean);
  return [part?.place ?? { file: (original ?? found.page).file, line: 1, column: 1, length: 0 }];
}

export function referencesAt(workspace: Workspace, path: string, position: Position, withDeclarations = true): Place[] {
  const { rulebook } = workspace;
  const mention = mentionAt(rulebook, path, new FileText(workspace.textOf(path)), position);
  const mentions = mention ? NameIndex.of(rulebook).mentionsOf(mention.symbol) : [];
  return mentions.filter(({ declares }) => withDeclarations || !declares || declares.isEdit).map(({ place }) => place);
}
