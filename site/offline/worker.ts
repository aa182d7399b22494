/*
 * The service worker. It answers from one whole edition of the site, and the worker of the next edition takes over
 * only once it holds every file. Files are stored under their marks, so editions share what did not change, and a
 * download that bad wifi cut short goes on where it stopped.
 */
import { isPage, markLength, workshopFolder, type Ask, type Edition, type Unsaved } from '../../src/render/edition.ts';
import type { WorkerScope } from './worker-scope.ts';

/** Written above this script when a site is built. */
declare const edition: Edition;
declare const self: WorkerScope;

const { scope } = self.registration;
const cacheName = `sealawyer:${scope}`;
const marks = new Map(edition.map(([address, mark]) => [address, mark]));
const downloadsAtOnce = 4;

self.addEventListener('install', (event) => event.waitUntil(downloadEdition().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(forgetOtherEditions)));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) event.respondWith(answer(request));
});
self.addEventListener('message', (event) => {
  event.waitUntil(unsavedAfter(event.data).then((unsaved) => event.ports[0]?.postMessage(unsaved)));
});

function keyOf(address: string): string {
  return `${scope}${address}?${marks.get(address) ?? ''}`;
}

/** The workshop is large, and so is kept only for those who have opened it, in this edition or an earlier one. */
async function missingFiles(opensWorkshop = false): Promise<Edition> {
  const held = new Set((await (await caches.open(cacheName)).keys()).map((request) => request.url));
  const keepsWorkshop = opensWorkshop || [...held].some((key) => key.startsWith(scope + workshopFolder));
  return edition.filter(
    ([address]) => !held.has(keyOf(address)) && (keepsWorkshop || !address.startsWith(workshopFolder)),
  );
}

async function save([address, mark]: Edition[number]): Promise<void> {
  await (await caches.open(cacheName)).put(keyOf(address), await download(address, mark));
}

async function unsavedAfter(ask: Ask): Promise<Unsaved> {
  // A browser may empty the cache and keep the worker.
  await downloadEdition(ask === 'save the workshop').catch(() => undefined);
  const [next] = ask === 'save one' ? await missingFiles() : [];
  // The page learns of a failure from the count.
  if (next) await save(next).catch(() => undefined);
  const missing = await missingFiles();
  return { files: missing.length, bytes: missing.reduce((sum, [, , bytes = 0]) => sum + bytes, 0) };
}

async function downloadEdition(opensWorkshop = false): Promise<void> {
  const missing = (await missingFiles(opensWorkshop)).filter(([, , bytes]) => bytes === undefined).values();
  const downloader = async (): Promise<void> => {
    for (const file of missing) await save(file);
  };
  await Promise.all(Array.from({ length: downloadsAtOnce }, downloader));
}

/** A host in the middle of publishing, or a cache on the way, can answer with a file of another edition. */
async function download(address: string, mark: string): Promise<Response> {
  const response = await fetch(scope + address, { cache: 'no-cache' });
  const body = await response.blob();
  const belongs = isPage(address) ? (await body.text()).includes(mark) : (await markOf(body)) === mark;
  if (!belongs) throw new Error(`${response.url} is of another edition.`);
  // A new response, because a browser will not show a stored one that came through a redirect.
  return new Response(body, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

async function markOf(body: Blob): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await body.arrayBuffer()));
  return Array.from(digest.slice(0, markLength / 2), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

async function forgetOtherEditions(): Promise<void> {
  const cache = await caches.open(cacheName);
  const current = new Set(edition.map(([address]) => keyOf(address)));
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

async function answer(request: Request): Promise<Response> {
  const kept = await keptFile(addressOf(request));
  if (kept) return kept;
  try {
    return await fetch(request);
  } catch (offline) {
    const notFound = request.mode === 'navigate' && (await keptFile('404.html'));
    if (!notFound) throw offline;
    return new Response(notFound.body, { status: 404, headers: notFound.headers });
  }
}

/** The query is left out: it holds a calculator's inputs, or the time that Pagefind adds. */
function addressOf({ url }: Request): string {
  const address = new URL(url).pathname.slice(new URL(scope).pathname.length).replace(/(^|\/)index\.html$/, '$1');
  return marks.has(address) ? address : `${address}/`;
}

async function keptFile(address: string): Promise<Response | undefined> {
  return marks.has(address) ? caches.match(keyOf(address), { cacheName }) : undefined;
}
