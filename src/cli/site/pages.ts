import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RouteRenderer, Site } from '../../render/site.ts';
import { packageFolder } from '../paths.ts';

/** The files of a site that come from the Astro templates, by path. Each is rendered when it is called for. */
export async function pageFiles(site: Site): Promise<Map<string, () => Promise<string>>> {
  const templates = pathToFileURL(join(packageFolder, 'dist/templates/server/entry.mjs'));
  const { renderRoute } = (await import(templates.href)) as { renderRoute: RouteRenderer };
  return new Map([
    ['404.html', () => renderRoute('not-found', site)],
    ['dice/index.html', () => renderRoute('dice', site)],
    ['manifest.webmanifest', () => renderRoute('manifest.webmanifest', site)],
    ...site.pages.map((page) => [`${page.address}index.html`, () => renderRoute('', site, page)] as const),
  ]);
}
