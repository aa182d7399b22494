import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LaidOut } from '../cli/site/lay-out.ts';
import type { Files } from '../cli/site/package-files.ts';
import { siteFiles } from '../cli/site/site-files.ts';
import { pagesByPath } from '../render/tool-pages.ts';

/** Adds the embeds, search, scripts and service worker to the pages that Astro has written into `out`. */
export async function finishSite(laidOut: LaidOut, out: string, mount: string): Promise<void> {
  const folder = join(out, mount);
  const pages: Files = new Map();
  for (const path of pagesByPath(laidOut.rendered.site).keys()) {
    // Under some `build.format`s Astro writes "dues.html", but our links lead to "dues/".
    const places = [mount + path, (mount + path).replace(/(?<=.)\/index\.html$/, '.html')];
    const file = places.map((place) => join(out, place)).find(existsSync);
    const html = file === undefined ? '' : readFileSync(file, 'utf8');
    // Where the project has a page of its own at an address, Astro prefers that one.
    if (file === undefined || !html.includes('<meta name="generator" content="Sealawyer"')) continue;
    pages.set(path, html);
    rmSync(file);
  }
  const files = await siteFiles(laidOut, pages);
  const taken = [...files.keys()].find((path) => existsSync(join(folder, path)));
  if (taken !== undefined) {
    throw new Error(`The project and the rulebook both have a file "${taken}". Give the rules a base of their own.`);
  }
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
