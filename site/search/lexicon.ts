import { dictionaryPath, stemmerPath, vocabularyPath, type Vocabulary } from '../../src/render/search/words.ts';
import { base, load } from '../scripts/base.ts';

/** The rulebook's words, and what is known of their language. */
export interface Lexicon {
  /** The commonest first. */
  words: ReadonlySet<string>;
  sections: number;
  isEnglish: boolean;
  stemOf: (word: string) => string;
  /** The commonest word of the book with the same stem, unless it has this very one. */
  formOf: (word: string) => string | undefined;
  /** Whether it is surely no word of the language. */
  isMistyped: (word: string) => Promise<boolean>;
}

export async function loadLexicon(): Promise<Lexicon> {
  const [vocabulary, { stemmer }] = await Promise.all([
    fetchFile(vocabularyPath).then((response) => response.json() as Promise<Vocabulary>),
    load<{ stemmer: Lexicon['stemOf'] }>(stemmerPath),
  ]);
  return lexiconOf(vocabulary, stemmer, fetchDictionary);
}

export function lexiconOf(
  { language, words: list, sections }: Vocabulary,
  stemmer: Lexicon['stemOf'],
  dictionaryAt: (path: string) => Promise<string[]>,
): Lexicon {
  const [words, isEnglish] = [new Set(list), language === 'en'];
  const stems = new Map(list.map((word) => [word, stemmer(word)]));
  const forms = new Map([...stems].reverse().map(([word, stem]) => [stem, word]));
  return {
    words,
    sections,
    isEnglish,
    stemOf: (word) => stems.get(word) ?? stemmer(word),
    formOf: (word) => (words.has(word) ? word : forms.get(stemmer(word))),
    isMistyped: async (word) =>
      isEnglish && /^[a-z]+$/.test(word) && !(await dictionaryAt(dictionaryPath(word))).includes(word),
  };
}

async function fetchDictionary(path: string): Promise<string[]> {
  const { body } = await fetchFile(path);
  return (await new Response(body?.pipeThrough(new DecompressionStream('gzip'))).text()).split('\n');
}

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(new URL(path, base));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response;
}
