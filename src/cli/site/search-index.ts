import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { vocabularyOf, type SearchRecord } from '../../render/search/records.ts';
import { diceSigns, vocabularyPath, type Vocabulary } from '../../render/search/words.ts';
import { Exit, status } from '../exit.ts';
import type { Files } from './package-files.ts';
import { languageFiles } from './search-language.ts';
import type { Indexed, Indexing } from './search-index-process.ts';

/** Few enough to fetch quickly on bad wifi, and enough to keep a large book to some hundreds of files. */
const recordsPerFile = 16;

/** Pagefind's ready-made interfaces, which the site does not load. */
const unused = /-ui\.(js|css)$|-highlight\.js$|-worker\.js$/;

export async function searchIndex(records: SearchRecord[], languageTag: string): Promise<Files> {
  const { language } = new Intl.Locale(languageTag);
  const indexing = runPagefind({
    config: {
      // One index, so that a search covers every ruleset whatever its language.
      forceLanguage: language,
      includeCharacters: diceSigns,
      maxFragments: Math.ceil(records.length / recordsPerFile),
    },
    // Pagefind refuses half of a surrogate pair, which an escape in YAML can write.
    pages: records.map(({ url, html }) => ({ url, content: html.toWellFormed() })),
  });
  const [indexed, files] = await Promise.all([indexing, languageFiles(language)]);
  if (indexed.errors.length > 0) {
    throw new Exit(status.faulty, `Pagefind could not make the search index: ${indexed.errors.join(' ')}`);
  }
  const vocabulary: Vocabulary = { language, words: vocabularyOf(records), sections: records.length };
  files.set(vocabularyPath, JSON.stringify(vocabulary));
  for (const { path, content } of indexed.files) {
    if (!unused.test(path)) files.set(`pagefind/${path.replaceAll('\\', '/')}`, content);
  }
  return files;
}

/**
 * Pagefind's library gets a process of its own. It prints stack traces on Ctrl-C, never answers if its program is killed,
 * and keeps one such program for all its callers, of which Starlight may be another.
 */
function runPagefind(indexing: Indexing): Promise<Indexed> {
  const script = new URL(`search-index-process${extname(import.meta.url)}`, import.meta.url);
  const child = fork(script, { execArgv: [], serialization: 'advanced', stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
  const stopped = 'Pagefind stopped while making the search index, perhaps for lack of memory. Nothing was written.';
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Exit(status.faulty, stopped));
    child.once('message', resolve).once('close', fail).on('error', fail).send(indexing);
  });
}
