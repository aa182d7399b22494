import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Site, SitePage } from '../../render/site.ts';
import { pagesByPath } from '../../render/tool-pages.ts';
import { packageFolder } from '../paths.ts';

/** What `scripts/build-templates.ts` makes of the Astro templates. */
interface Templates {
  renderPage: (props: { site: Site; page: SitePage }) => Promise<string>;
}

/** The pages of a site, by path. Each is rendered when it is called for. */
export async function pageFiles(site: Site): Promise<Map<string, () => Promise<string>>> {
  const { renderPage } = (await import(pathToFileURL(join(packageFolder, 'dist/templates.js')).href)) as Templates;
  return new Map([...pagesByPath(site)].map(([path, page]) => [path, () => renderPage({ site, page })]));
}
