import { isInside, pathWithin } from '../../compile/find-rulesets.ts';
import { warning, type Finding } from '../../diagnostics/finding.ts';
import { suggest } from '../../diagnostics/wording.ts';
import { stemOf } from '../../model/paths.ts';
import { groupedNames, pageKey } from '../../parse/page-groups.ts';
import type { Check } from '../check.ts';
import { pagesOf } from '../pages-in-book.ts';

/** A page that is misspelt under `page_groups` would otherwise fall out of its group without a word. */
export const pageGroups: Check = (rulebook) =>
  pagesOf(rulebook).flatMap(({ page }): Finding[] => {
    const grouped = groupedNames(page);
    // An inherited page is checked where it was written.
    if (grouped.length === 0 || !rulebook.paths.has(page.file)) return [];
    const folder = stemOf(page.file);
    const names = [...rulebook.paths]
      .filter((path) => isInside(folder, path) && path !== page.file)
      .map((path) => pathWithin(folder, path).replace(/\/.*|\.md$/s, ''));
    // House rules show what they inherit as a folder named after its ruleset.
    const inherited = rulebook.rulesets
      .flatMap(({ overlay }) => [...(overlay?.folders.values() ?? [])])
      .flatMap((path) => (isInside(folder, path) ? pathWithin(folder, path) : []));
    const known = new Set([...names, ...inherited].map(pageKey));
    const first = new Map(grouped.toReversed().map((name) => [name.key, name]));

    return grouped.flatMap((name) => {
      const { text, place } = name.written;
      if (!known.has(name.key)) {
        const hint = suggest(text, names) ?? 'Write "page_groups" in the index.md of the folder that holds the pages.';
        return warning('broken-link', `"${text}" is not a page of this folder.`, place, { hint });
      }
      const earlier = first.get(name.key) ?? name;
      if (earlier === name) return [];
      const hint = 'A page stands in one group. Take it out of the other.';
      return warning('defined-twice', `"${text}" is already in the group "${earlier.group}".`, place, { hint });
    });
  });
