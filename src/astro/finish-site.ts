import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LaidOut } from '../cli/site/lay-out.ts';
import type { Files } from '../cli/site/package-files.ts';
import { siteFiles } from '../cli/site/site-files.ts';
import { pagesByPath } from '../render/tool-pages.ts';

/** Adds the embeds, search, scripts and service worker to the pages that Astro has written into a folder. */
export async function finishSite({ rendered, root }: LaidOut, folder: string): Promise<void> {
  const pages: Files = new Map();
  for (const path of pagesByPath(rendered.site).keys()) {
    const html = existsSync(join(folder, path)) ? readFileSync(join(folder, path), 'utf8') : '';
    // Where the project has a page of its own at an address, Astro prefers that one.
    if (html.includes('<meta name="generator" content="Sealawyer"')) pages.set(path, html);
  }
  const files = await siteFiles(rendered, root, pages);
  const taken = [...files.keys()].find((path) => !pages.has(path) && existsSync(join(folder, path)));
  if (taken !== undefined) {
    throw new Error(`The project and the rulebook both have a file "${taken}". Give the rules a base of their own.`);
  }
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
