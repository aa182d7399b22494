/* Pagefind wants every word of a search in a section. A question has words to spare, so it is asked for each alone. */
import type { Pagefind, Result } from './pagefind.ts';
import type { Reading, Term } from './terms.ts';

export interface Candidate {
  result: Result;
  score: number;
  /** Whether it has every term of the query, if only by a synonym or the start of a word. */
  isWhole: boolean;
}

/** For one term in one section. */
interface Match {
  result: Result;
  score: number;
}

/** What lacks a term, and scores less than this share of the best, is noise. */
const leastShare = 0.25;

/** The sections that hold any of the terms, the best first. `sections` is how many the book has. */
export async function candidatesFor(
  pagefind: Pagefind,
  terms: Term[],
  sections: number,
  part?: string,
): Promise<Candidate[]> {
  const resultsOf = async ({ words }: Reading): Promise<Result[]> => {
    const { results } = await pagefind.search(words.join(' '), { filters: part ? { part } : {} });
    return words.length === 1 ? results : results.filter(hasPhrase);
  };
  const byTerm = await Promise.all(
    terms.map(async ({ readings }) => matchesOf(readings, await Promise.all(readings.map(resultsOf)), sections)),
  );
  const all = Array.from(Map.groupBy(byTerm.flat(), ({ result }) => result.id).values(), (matches): Candidate => {
    const sum = matches.reduce((total, { score }) => total + score, 0);
    return {
      result: (matches[0] as Match).result,
      score: sum * (matches.length / terms.length) ** 0.8,
      isWhole: matches.length === terms.length,
    };
  }).sort((a, b) => b.score - a.score);
  return all.filter(({ score, isWhole }) => isWhole || score >= leastShare * (all[0]?.score ?? 0));
}

/** Whether the words stand together in its text, or are not from there but from its title or aliases. */
function hasPhrase({ words, matchedMetaFields: fields = [] }: Result): boolean {
  return (
    fields.includes('title') || fields.includes('aliases') || words.some((at, index) => words[index + 1] === at + 1)
  );
}

/** One for each section, by the reading that suits it best. */
function matchesOf(readings: Reading[], found: Result[][], sections: number): Match[] {
  // Pagefind prizes a rare word, but a rare way to say a common thing tells no more than the others.
  const rarity = (count: number): number => Math.log(1 + sections / (count + 0.5));
  const shared = rarity(new Set(found.flat().map(({ id }) => id)).size);
  const matches = new Map<string, Match>();
  for (const [index, { weight }] of readings.entries()) {
    const results = found[index] ?? [];
    for (const result of results) {
      const score = (weight * result.score * shared) / rarity(results.length);
      if (score > (matches.get(result.id)?.score ?? -1)) matches.set(result.id, { result, score });
    }
  }
  return [...matches.values()];
}
