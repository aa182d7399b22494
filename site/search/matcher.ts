import { wordsOf } from '../../src/render/search/words.ts';
import { filler } from './english.ts';
import type { Lexicon } from './lexicon.ts';
import type { Reading, Term } from './terms.ts';

/** Finds the terms of a query in the text of a hit. */
export class Matcher {
  readonly terms: Term[];
  readonly #stemOf: Lexicon['stemOf'];

  constructor(terms: Term[], { stemOf }: Lexicon) {
    this.terms = terms;
    this.#stemOf = stemOf;
  }

  /** Those of the terms that the text has. */
  termsIn(text: string, terms = this.terms): Term[] {
    const words = wordsOf(text);
    return terms.filter((term) => words.some((word) => this.#likeness(word, term) > 0));
  }

  /** Whether the text has every term itself. Synonyms do not count. */
  hasAll(text: string): boolean {
    const own = this.terms.map((term) => ({ ...term, readings: term.readings.filter(({ isSynonym }) => !isSynonym) }));
    return this.termsIn(text, own).length === own.length;
  }

  /** From 0 to 1, which is a name that has all of the query's words and no others. */
  fit(name: string): number {
    const all = wordsOf(name);
    const stems = new Set(all.map(this.#stemOf));
    // One word of a phrase is not the phrase.
    const isWhole = ({ words }: Reading): boolean =>
      words.length === 1 || words.every((word) => stems.has(this.#stemOf(word)));
    const terms = this.terms.map((term) => ({ ...term, readings: term.readings.filter(isWhole) }));
    const others = all.filter((word) => !filler.has(word) && terms.every((term) => this.#likeness(word, term) === 0));
    const likenesses = terms.map((term) => Math.max(0, ...all.map((word) => this.#likeness(word, term))));
    const shared = likenesses.reduce((sum, likeness) => sum + likeness, 0);
    return (2 * shared) / (terms.length + likenesses.filter(Boolean).length + others.length);
  }

  /** 1 for the same word with any ending, less for a synonym or a word that is only begun. */
  #likeness(word: string, { readings }: Term): number {
    const likenesses = readings.map(({ words, weight, isBegun }) => {
      if (words.some((one) => (words.length === 1 || !filler.has(one)) && this.#stemOf(one) === this.#stemOf(word))) {
        return weight;
      }
      return isBegun && words.some((one) => word.startsWith(one)) ? 0.75 : 0;
    });
    return Math.max(0, ...likenesses);
  }
}
