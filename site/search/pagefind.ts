import type { SearchFields } from '../../src/render/search/records.ts';
import { base, load } from '../scripts/base.ts';

/** The part of Pagefind's browser interface that we use. It ships no typings. */
export interface Pagefind {
  options(options: object): Promise<void>;
  search(term: string, options: { filters: Record<string, string> }): Promise<{ results: Result[] }>;
}

export interface Result {
  id: string;
  score: number;
  /** Where its text has the words searched for. */
  words: number[];
  matchedMetaFields?: string[];
  data(): Promise<Fragment>;
}

export interface Fragment {
  /** As it was indexed, without the base. */
  raw_url: string;
  content: string;
  meta: SearchFields;
  filters: { part?: string[]; version?: string[]; kind?: string[] };
  /** `location` and `locations` count words. */
  anchors: { element: string; id: string; text?: string; location: number }[];
  locations: number[];
}

export async function loadPagefind(): Promise<Pagefind> {
  const pagefind = await load<Pagefind>('pagefind/pagefind.js');
  await pagefind.options({
    basePath: `${base.pathname}pagefind/`,
    noWorker: true,
    ranking: {
      metaWeights: { title: 3, page: 1.2, aliases: 1.3, rows: 0.3, around: 0.3 },
      // A word that only starts as the term does counts for little.
      termSimilarity: 5,
      pageLength: 0.5,
    },
  });
  return pagefind;
}
