import { createHash } from 'node:crypto';
import { hrefOf } from '../../render/addresses.ts';
import { isPage, markLength, type Edition } from '../../render/edition.ts';
import type { Files } from './package-files.ts';

/** In bytes. Poster maps and PDFs are not pushed onto every player's phone. */
const mostUnasked = { each: 2_000_000, total: 10_000_000 };

/** Marks the pages, and lists the site's files in its service worker, whose text thus changes with any of them. */
export function withOfflineEdition(files: Files): Files {
  const result = new Map(files);
  const onRequest = savedOnRequest(files);
  const edition: Edition = [];
  for (const [path, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    // Embeds are for other sites, and each repeats the calculator's script.
    if (path === 'sw.js' || path.startsWith('embed/')) continue;
    const address = hrefOf('', path.replace(/(^|\/)index\.html$/, '$1'));
    const mark = createHash('sha256').update(content).digest('hex').slice(0, markLength);
    if (isPage(address)) result.set(path, text(content).replace('<html', `<html data-mark="${mark}"`));
    const size = onRequest.get(path);
    edition.push(size === undefined ? [address, mark] : [address, mark, size]);
  }
  return result.set('sw.js', `const edition = ${JSON.stringify(edition)};\n${text(files.get('sw.js') ?? '')}`);
}

/** With their sizes. The smallest are saved unasked, and before them the campaign and the style, which pages need. */
function savedOnRequest(files: Files): Map<string, number> {
  const attachments = [...files]
    .filter(([path]) => path.startsWith('files/'))
    .map(([path, content]) => ({ path, size: Buffer.byteLength(content), rank: /\.(css|json)$/.test(path) ? 0 : 1 }))
    .sort((a, b) => a.rank - b.rank || a.size - b.size || (a.path < b.path ? -1 : 1));
  const onRequest = new Map<string, number>();
  let room = mostUnasked.total;
  for (const { path, size } of attachments) {
    if (size > Math.min(room, mostUnasked.each)) onRequest.set(path, size);
    else room -= size;
  }
  return onRequest;
}

function text(content: string | Uint8Array): string {
  return Buffer.from(content).toString();
}
