import { compileRulebook } from '../../compile/compile-rulebook.ts';
import { isInside } from '../../compile/find-rulesets.ts';
import { shippedFolder } from '../../compile/overlay/lineage.ts';
import { withAncestors } from '../../compile/overlay/versions.ts';
import type { CompiledRuleset } from '../../compile/rulebook.ts';
import { inOrder, type Finding } from '../../diagnostics/finding.ts';
import { suggest } from '../../diagnostics/wording.ts';
import { fold } from '../../model/names.ts';
import type { SourceFile } from '../../parse/page.ts';
import { wrongCall } from '../exit.ts';
import { isPage } from './folder.ts';
import { loadRulebook, type Loaded } from './load.ts';
import { searchFor, type Lead } from './search.ts';
import { shelfAround } from './shelf.ts';
import { sourcesOf } from './sources.ts';

export interface FoundRuleset extends Loaded {
  ruleset: CompiledRuleset;
  /** From compiling it and what it extends. */
  errors: Finding[];
}

/** A ruleset by its name. Only it and its bases are read, which keeps an answer quick however large the rulebook is. */
export function findRuleset(id: string, rules: string | undefined): FoundRuleset {
  const { root, leads, otherNames } = searchFor(id, rules);
  for (const lead of leads) {
    const found = follow(lead, root, id);
    if (found) return found;
  }
  return wrongCall(`There is no ruleset called "${id}".`, suggest(id, otherNames));
}

function follow(lead: Lead, root: string, id: string): FoundRuleset | undefined {
  switch (lead.kind) {
    case 'own':
      return inFolder(root, lead.folder);
    case 'bases':
      return amongBases(root, id);
    case 'shipped':
      return asShipped(root, lead.pages());
  }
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

function asShipped(root: string, files: readonly SourceFile[]): FoundRuleset | undefined {
  const shelf = shelfAround(root, []);
  const rulebook = compileRulebook({ name: shippedFolder, files, shelf });
  const loaded = { root, rulebook, sources: sourcesOf([...files, ...shelf.read], root) };
  const [ruleset] = rulebook.rulesets;
  return ruleset && { ...loaded, ruleset, errors: errorsOf(loaded) };
}

function errorsOf({ rulebook }: Loaded): Finding[] {
  return inOrder(rulebook.findings).filter(({ severity }) => severity === 'error');
}
