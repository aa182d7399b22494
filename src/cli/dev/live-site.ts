import { bookPath } from '../../render/edition.ts';
import { manifestOf, manifestPath } from '../../render/manifest.ts';
import type { RenderedSite } from '../../render/render-site.ts';
import { withEmbeds } from '../site/embed-files.ts';
import type { Files } from '../site/package-files.ts';
import { pageFiles } from '../site/pages.ts';
import { searchIndex } from '../site/search-index.ts';
import { attachedFiles } from '../site/site-files.ts';

/** Gives the file at a path of a site. */
export type LiveSite = (path: string) => Promise<string | Uint8Array | undefined>;

/** The files that a build would write, each made only when it is asked for. It has no service worker to keep old ones. */
export function liveSite(rendered: RenderedSite, root: string, assets: Files): LiveSite {
  const { site, searchRecords, usedFiles, embeds } = rendered;
  const pages = pageFiles(site);
  let search: Promise<Files> | undefined;
  return async (path) => {
    if (path === 'sw.js') return undefined;
    if (path === bookPath) return rendered.book;
    if (path === manifestPath) return manifestOf(site);
    if (path.startsWith('pagefind/')) return (await (search ??= searchIndex(searchRecords, site.language))).get(path);
    const embedded = withEmbeds(
      assets,
      embeds.filter(({ paths }) => paths.includes(path)),
    );
    const attached = await attachedFiles(
      usedFiles.filter(({ address }) => address === path),
      root,
    );
    return embedded.get(path) ?? attached.get(path) ?? (await pages).get(path)?.();
  };
}
