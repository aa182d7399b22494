import * as pagefind from 'pagefind';
import { vocabularyOf, type SearchRecord } from '../../render/search/records.ts';
import { diceSigns } from '../../render/search/words.ts';
import type { Files } from './package-files.ts';
import { startPagefind, type Started } from './start-pagefind.ts';

/** Few enough to fetch quickly on bad wifi, and enough to keep a large book to some hundreds of files. */
const recordsPerFile = 16;

/** Pagefind's ready-made interfaces, which the site does not load. */
const unused = /-ui\.(js|css)$|-highlight\.js$|-worker\.js$/;

export async function searchIndex(records: SearchRecord[], language: string): Promise<Files> {
  const { created, stopped } = startPagefind({
    // One index, so that a search covers every ruleset whatever its language.
    forceLanguage: new Intl.Locale(language).language,
    includeCharacters: diceSigns,
    maxFragments: Math.ceil(records.length / recordsPerFile),
  });
  return Promise.race([indexFiles(created, records), stopped]).finally(pagefind.close);
}

async function indexFiles(created: Started['created'], records: SearchRecord[]): Promise<Files> {
  const { index, errors } = await created;
  if (!index) throw new Error(errors.join('\n'));
  // Pagefind refuses half of a surrogate pair, which an escape in YAML can write.
  const added = await Promise.all(
    records.map(({ url, html }) => index.addHTMLFile({ url, content: html.toWellFormed() })),
  );
  const written = await index.getFiles();
  const failures = [...added, written].flatMap((response) => response.errors);
  if (failures.length > 0) throw new Error(failures.join('\n'));

  const files: Files = new Map([['pagefind/words.json', JSON.stringify(vocabularyOf(records))]]);
  for (const { path, content } of written.files) {
    if (!unused.test(path)) files.set(`pagefind/${path.replaceAll('\\', '/')}`, content);
  }
  return files;
}
