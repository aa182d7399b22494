import type { Rulebook } from '../../compile/rulebook.ts';
import { Workspace } from '../../language/workspace.ts';
import type { PageParser, Parsed } from '../../parse/page.ts';
import { parseWithinBounds } from '../parser/bounded-parser.ts';
import { readDraft, type Draft, type DraftOptions } from './draft.ts';

export interface Showing extends Draft {
  /** The rules have errors, so `good` is the last good version, less whatever has been withdrawn since. */
  behind: boolean;
  /** Open pages have to load again. */
  changed: boolean;
}

/** How much of each page is public: nothing if it has no entry, or else all but passages of these lengths. */
function exposureOf(rulebook: Rulebook | undefined, pages: Iterable<string>): Map<string, string> {
  const { files = [], passages = [] } = rulebook?.withholding.withheld() ?? {};
  const cuts = Map.groupBy(passages, ({ place }) => place.file);
  const paths = new Set(rulebook ? pages : []);
  for (const { place } of files) paths.delete(place.file);
  return new Map(paths.values().map((path) => [path, String(cuts.get(path)?.map(({ place }) => place.length) ?? '')]));
}

/**
 * Reads the rules anew at each call. An error must not keep a new secret on show, so the last good version is made again
 * from the pages that it had, without those that have been marked, cut, ignored or deleted since.
 */
export function draftsOf(folder: string, options: DraftOptions): () => Showing {
  const [current, fallback] = [new Workspace(), new Workspace()];
  let lastGood = { pages: new Map<string, Parsed>(), exposure: new Map<string, string>() };
  let withdrawnBefore = '';

  return () => {
    const draft = readDraft(folder, options, current);
    const pages = new Map(draft.rulebook && current.parsed);
    const exposure = exposureOf(draft.rulebook, pages.keys());
    if (draft.good) {
      [lastGood, withdrawnBefore] = [{ pages, exposure }, ''];
      return { ...draft, behind: false, changed: true };
    }

    const isKept = (path: string): boolean => exposure.has(path) && exposure.get(path) === lastGood.exposure.get(path);
    const asItWas: PageParser = ({ path }) => {
      const parsed = lastGood.pages.get(path) ?? parseWithinBounds({ path, text: '' });
      if (isKept(path)) return parsed;
      const secrecy = { whole: { place: { file: path, line: 1, column: 1 }, reason: 'withdrawn' } };
      return { ...parsed, page: { ...parsed.page, secrecy } };
    };
    const good = lastGood.pages.size > 0 ? readDraft(folder, { ...options, parse: asItWas }, fallback).good : undefined;
    const withdrawn = [...lastGood.exposure.keys()].filter((path) => !isKept(path)).join();
    const changed = withdrawn !== withdrawnBefore;
    withdrawnBefore = withdrawn;
    return { ...draft, good, behind: true, changed };
  };
}
