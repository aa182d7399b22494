// What the process of `search-index.ts` runs.
import { once } from 'node:events';
import { close, createIndex, type HTMLFile, type IndexFile, type PagefindServiceConfig } from 'pagefind';

export interface Indexing {
  config: PagefindServiceConfig;
  pages: HTMLFile[];
}

export interface Indexed {
  files: IndexFile[];
  errors: string[];
}

async function indexed({ config, pages }: Indexing): Promise<Indexed> {
  const { index, errors } = await createIndex(config);
  if (!index) return { files: [], errors };
  const added = await Promise.all(pages.map((page) => index.addHTMLFile(page)));
  const written = await index.getFiles();
  return { files: written.files, errors: [...added, written].flatMap((response) => response.errors) };
}

const [indexing] = (await once(process, 'message')) as [Indexing];
process.once('disconnect', () => void close());
// Only Pagefind keeps this process alive from here on, so the two end together.
process.channel?.unref();
process.send?.(await indexed(indexing).catch((caught: unknown) => ({ files: [], errors: [String(caught)] })));
