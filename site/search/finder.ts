import { candidatesFor } from './candidates.ts';
import { hitOf, type Hit } from './hit.ts';
import { loadLexicon } from './lexicon.ts';
import { Matcher } from './matcher.ts';
import { loadPagefind } from './pagefind.ts';
import { termsOf, type Term } from './terms.ts';

export interface Found {
  terms: Term[];
  total: number;
  /** How many of those have every term. */
  whole: number;
  /** Fetches the next hits. */
  more(): Promise<Hit[]>;
}

export type Finder = (query: string, part?: string) => Promise<Found>;

/** Pagefind ranks by words alone. Within a batch, we reorder by how well a title or a row's name fits. */
const batchSize = 20;

export async function loadFinder(): Promise<Finder> {
  const [pagefind, lexicon] = await Promise.all([loadPagefind(), loadLexicon()]);
  return async (query, part) => {
    const terms = await termsOf(query, lexicon);
    const known = terms.filter((term) => term.readings.length > 0);
    const waiting = await candidatesFor(pagefind, known, lexicon.sections, part);
    const matcher = new Matcher(known, lexicon);
    return {
      terms,
      total: waiting.length,
      whole: waiting.filter(({ isWhole }) => isWhole).length,
      async more() {
        const batch = waiting.splice(0, batchSize);
        const hits = await Promise.all(
          batch.map(async ({ result, score }) => hitOf(await result.data(), score, matcher, part)),
        );
        return hits.sort((a, b) => b.score - a.score);
      },
    };
  };
}
