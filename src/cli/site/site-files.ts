import { readFile, stat } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { bookPath, workshopFolder } from '../../render/edition.ts';
import { manifestOf, manifestPath } from '../../render/manifest.ts';
import type { Site } from '../../render/site.ts';
import { mostBytesOf, sealedSvg, type UsedFile } from '../../render/used-files.ts';
import { Exit, status } from '../exit.ts';
import { fileAt } from '../read/shelf.ts';
import { withEmbeds } from './embed-files.ts';
import type { LaidOut } from './lay-out.ts';
import { withOfflineEdition } from './offline.ts';
import { browserFiles, type Files } from './package-files.ts';
import { pageFiles } from './pages.ts';

/** Every file of the finished site. Nothing is written. The pages come from the precompiled templates, unless given. */
export async function siteFiles({ rendered, root, search }: LaidOut, givenPages?: Files): Promise<Files> {
  const { site, usedFiles, embeds, book } = rendered;
  const [attachments, assets] = [await attachedFiles(usedFiles, root), await browserFiles()];
  const pages = givenPages ?? (await renderedPages(site));
  const files: Files = new Map([...pages, ...(await search), ...withEmbeds(assets, embeds), ...attachments]);
  if (book !== undefined) files.set(bookPath, book);
  else for (const path of files.keys()) if (path.startsWith(workshopFolder)) files.delete(path);
  return withOfflineEdition(files.set(manifestPath, manifestOf(site)));
}

async function renderedPages(site: Site): Promise<Files> {
  const files: Files = new Map();
  for (const [path, render] of await pageFiles(site)) {
    files.set(path, await render());
    // Lets Pagefind be fed, and an interruption be heard.
    await setImmediate();
  }
  return files;
}

export async function attachedFiles(usedFiles: UsedFile[], rulesFolder: string): Promise<Files> {
  const files: Files = new Map();
  for (const { path, address, kind, text } of usedFiles) {
    const file = fileAt(rulesFolder, path);
    const most = mostBytesOf(path);
    if ((await stat(file)).size > most) {
      const message = `"${file}" is past the limit of ${most / 1e6} MB for such a file. Nothing was written.`;
      throw new Exit(status.faulty, `${message} Make it smaller, or link to it on another site.`);
    }
    const content = text ?? (await readFile(file));
    files.set(address, kind === 'svg' ? publishedSvg(content) : content);
  }
  return files;
}

function publishedSvg(content: string | Buffer): string {
  return sealedSvg(content.toString(), Buffer.from(content).toString('base64'));
}
