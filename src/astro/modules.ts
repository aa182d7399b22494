// The modules through which site/astro/ reads the rulebook. `site/astro/modules.d.ts` gives their types.
import { extname, join } from 'node:path';
import type { ViteUserConfig } from 'astro';
import type { RenderedSite } from '../render/render-site.ts';
import type { Site, SiteLink, SitePage } from '../render/site.ts';
import { pagesByPath } from '../render/tool-pages.ts';
import type { Catalogue } from './embeds.ts';

export type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];

type Shown = Pick<RenderedSite, 'site' | 'embeds'>;

export interface Routes {
  site: Site;
  pages: [route: string, page: SitePage][];
}

const [routesId, embedsId] = ['virtual:sealawyer/routes', 'virtual:sealawyer/embeds'];

/** Vite's mark for a module that is no file comes first. */
export const moduleIds = [routesId, embedsId].map((id) => `\0${id}`);

/** `mount` is where the rulebook stands within the project's site. */
export function dataModules(current: () => Shown | undefined, mount: string, links: SiteLink[]): VitePlugin {
  const finder = join(import.meta.dirname, `embeds${extname(import.meta.url)}`);
  return {
    name: 'sealawyer:data',
    resolveId: (id) => (moduleIds.includes(`\0${id}`) ? `\0${id}` : undefined),
    load(id) {
      const rendered = current();
      if (id === `\0${routesId}`) {
        return `export default ${expressionFor(rendered && routesOf(rendered, mount, links))};`;
      }
      if (id !== `\0${embedsId}`) return undefined;
      return `import { findEmbed } from ${JSON.stringify(finder)};
        export default findEmbed.bind(undefined, ${expressionFor(rendered && catalogueOf(rendered))});`;
    },
  };
}

export function routesOf({ site }: Shown, mount: string, links: SiteLink[] = []): Routes {
  const ending = /(^|\/)index\.html$|\.html$/;
  // Hosts look for a 404 page only at the top.
  const pages = [...pagesByPath(site)].filter(([, { kind }]) => kind !== 'not-found' || mount === '/');
  return { site: { ...site, links, pages: [] }, pages: pages.map(([path, page]) => [path.replace(ending, ''), page]) };
}

export function catalogueOf({ site, embeds }: Shown): Catalogue {
  return { base: site.base, embeds: embeds.map(({ kind, title, paths }) => ({ kind, title, paths })) };
}

/** Encoded, because Vite and Astro replace words such as `import.meta.env.TOKEN` in a module, even inside its strings. */
function expressionFor(data: object | undefined): string {
  return `JSON.parse(decodeURIComponent(atob('${btoa(encodeURIComponent(JSON.stringify(data ?? null)))}')))`;
}
