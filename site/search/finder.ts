import { candidatesFor, type Candidate } from './candidates.ts';
import { hitOf, type Hit } from './hit.ts';
import { loadLexicon } from './lexicon.ts';
import { Matcher } from './matcher.ts';
import { loadPagefind } from './pagefind.ts';
import { termsOf, type Term } from './terms.ts';

export interface Found {
  terms: Term[];
  total: number;
  /** Whether any of them has every word itself. */
  hasWhole: boolean;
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
      hasWhole: known.length < 2 || (await hasWhole(waiting, matcher)),
      async more() {
        const batch = waiting.splice(0, batchSize);
        const hits = await Promise.all(
          batch.map(async ({ result, score }) => hitOf(await result.data(), score, matcher, part)),
        );
        return inOrder(hits);
      },
    };
  };
}

async function hasWhole(candidates: Candidate[], matcher: Matcher): Promise<boolean> {
  const likely = candidates.filter(({ isWhole }) => isWhole).slice(0, batchSize);
  const fragments = await Promise.all(likely.map(({ result }) => result.data()));
  return fragments.some(({ meta, content }) =>
    matcher.hasAll([meta.page, meta.title, meta.aliases, content].join(' ')),
  );
}

/** House rules may have their own version of a hit. Other answers come before a second version of the same one. */
function inOrder(hits: Hit[]): Hit[] {
  const byScore = (a: Hit, b: Hit): number => b.score - a.score;
  const versions = Map.groupBy(hits.sort(byScore), ({ url }) => url.split('/').slice(-3).join('/'));
  return [...versions.values()]
    .flatMap((same) => same.map((hit, place) => (place === 0 ? hit : { ...hit, score: hit.score / 2 })))
    .sort(byScore);
}
