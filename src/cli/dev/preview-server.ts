import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import { previewEvents, previewFiles, previewScript, type PreviewState } from '../../render/preview.ts';
import type { Showing } from './drafts.ts';
import { isFromThisMachine, type FileDesk } from './file-desk.ts';
import type { LiveSite } from './live-site.ts';

const nothingYet =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Sealawyer</title></head><body></body></html>';

/** Serves the last good version of a site, and tells its open pages when that or the findings change. */
export class PreviewServer {
  readonly server: Server = createServer((request, response) => {
    this.#answer(request, response).catch((caught: unknown) => send(response, 500, 'error.txt', String(caught)));
  });

  readonly #script: string | Uint8Array;
  readonly #desk: FileDesk | undefined;
  readonly #listeners = new Set<ServerResponse>();
  #site: LiveSite | undefined;
  #state: PreviewState = { version: randomUUID(), behind: false, problems: [] };

  constructor(script: string | Uint8Array, desk?: FileDesk) {
    this.#script = script;
    this.#desk = desk;
  }

  show(
    site: LiveSite | undefined,
    { behind, changed, problems }: Pick<Showing, 'behind' | 'changed' | 'problems'>,
  ): void {
    this.#site = site;
    this.#state = { version: changed ? randomUUID() : this.#state.version, behind, problems };
    for (const listener of this.#listeners) this.#tell(listener);
  }

  /** Findings quote the GM's files, secrets and all, so another device is told of none. */
  #tell(listener: ServerResponse): void {
    const state = isFromThisMachine(listener.req) ? this.#state : { ...this.#state, problems: [] };
    listener.write(`data: ${JSON.stringify(state)}\n\n`);
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(`http://${request.headers.host ?? ''}${request.url ?? ''}`);
    // Under any other name this may be a web page that has pointed its own domain at us.
    if (!url || !(isIP(url.hostname.replace(/^\[|\]$/g, '')) || /(^|\.)(localhost|local)$/.test(url.hostname))) {
      send(response, 403, 'error.txt', 'Open the preview at the address that it printed.');
      return;
    }
    if (url.pathname === previewScript) {
      send(response, 200, previewScript, this.#script);
      return;
    }
    if (url.pathname === previewFiles && this.#desk) {
      const [status, text] = await this.#desk.answer(request);
      send(response, status, status === 200 ? 'book.json' : 'error.txt', text);
      return;
    }
    if (url.pathname === previewEvents) {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' });
      response.on('close', () => this.#listeners.delete(response));
      this.#listeners.add(response);
      this.#tell(response);
      return;
    }

    const [site, { version }] = [this.#site, this.#state];
    const path = unescape(url.pathname)
      .slice(1)
      .replace(/(^|\/)$/, '$1index.html');
    const found = await site?.(path);
    if (found === undefined && (await site?.(`${path}/index.html`)) !== undefined) {
      response.writeHead(302, { location: `${url.pathname}/${url.search}` }).end();
      return;
    }
    if (found !== undefined && !path.endsWith('.html')) {
      send(response, 200, path, found);
      return;
    }
    const page = Buffer.from(found ?? (await site?.('404.html')) ?? nothingYet).toString();
    const keys = this.#desk?.attributesFor(request, path) ?? '';
    // No other site may put a page that can write under its reader's finger.
    if (keys !== '') response.setHeader('content-security-policy', "frame-ancestors 'none'");
    const script = `<script src="${previewScript}" data-version="${version}"${keys}></script>`;
    send(response, found === undefined ? 404 : 200, 'page.html', page.replace(/<title>/, `${script}$&`));
  }
}

export function send(response: ServerResponse, status: number, path: string, content: string | Uint8Array): void {
  const type = lookup(path) ?? 'application/octet-stream';
  response.writeHead(status, {
    'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
    // Our own scripts, styles and fonts never change while we run, and a reload is quicker without them.
    'cache-control': path.startsWith('assets/') ? 'max-age=300' : 'no-store',
    'x-content-type-options': 'nosniff',
  });
  response.end(content);
}
