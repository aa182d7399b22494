import type { RenderedSite } from '../../render/render-site.ts';
import { withEmbeds } from '../site/embed-files.ts';
import type { Files } from '../site/package-files.ts';
import { pageFiles } from '../site/pages.ts';
import { searchIndex } from '../site/search-index.ts';
import { attachedFiles } from '../site/site-files.ts';

/** Gives the file at a path of a site. */
export type LiveSite = (path: string) => Promise<string | Uint8Array | undefined>;

/** Makes the versions of one site. The Pagefind library has a single process, which each index ends, so they take turns. */
export function liveSites(assets: Files): (rendered: RenderedSite, root: string) => LiveSite {
  let latest: Promise<unknown> = Promise.resolve();
  return (rendered, root) =>
    liveSite(rendered, root, assets, () => {
      const index = latest.then(() => searchIndex(rendered.searchRecords, rendered.site.language));
      latest = index.catch(() => undefined);
      return index;
    });
}

/** The files that a build would write, each made only when it is asked for. It has no service worker to keep old ones. */
function liveSite(rendered: RenderedSite, root: string, assets: Files, index: () => Promise<Files>): LiveSite {
  const { site, usedFiles, embeds } = rendered;
  const pages = pageFiles(site);
  let search: Promise<Files> | undefined;
  return async (path) => {
    if (path === 'sw.js') return undefined;
    if (path.startsWith('pagefind/')) return (await (search ??= index())).get(path);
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
