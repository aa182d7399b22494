import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { chromium, type Browser } from 'playwright-core';
import sirv from 'sirv';
import { findChromium } from './chromium.ts';
import { projectRoot, scratchFolder, writeFiles } from './files.ts';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  });
}

/** Runs the real command. It copies our scripts from dist/browser, which `npm run build` writes. */
export function buildSite(rules: string, out: string, base: string): Promise<{ stdout: string; stderr: string }> {
  const command = [join(projectRoot, 'src/cli.ts'), 'build', rules, '--out', out, '--base', base];
  // Vitest's own settings would put Vite in test mode.
  return promisify(execFile)(process.execPath, command, { env: { PATH: process.env.PATH } });
}

export interface Served {
  /** Ends in the base path. */
  url: string;
  close: () => Promise<void>;
}

/** Serves a folder on loopback as a static host would: under a base path, with no CORS headers, and with its 404 page. */
export async function serveFolder(folder: string, base = '/'): Promise<Served> {
  const serve = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    const notFound = async () => {
      const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
    };
    if (!request.url?.startsWith(base)) return void notFound();
    request.url = request.url.slice(base.length - 1);
    serve(request, response, notFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    close: async () => {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
}

export interface ServedSite extends Served {
  /** Where the site was built. */
  out: string;
  /** The rulebook's folder. */
  rules: string;
}

/** Builds a rulebook, given as a folder or as its files, and serves it under a base path. */
export async function buildAndServe(
  rulebook: string | Record<string, string | Uint8Array>,
  base = '/campaign/rules/',
): Promise<ServedSite> {
  const scratch = await scratchFolder();
  const rules = typeof rulebook === 'string' ? rulebook : join(scratch, 'rules');
  if (typeof rulebook !== 'string') await writeFiles(rules, rulebook);
  const out = join(scratch, 'site');
  await buildSite(rules, out, base);
  const { url, close } = await serveFolder(out, base);
  return { url, out, rules, close: () => close().then(() => rm(scratch, { recursive: true })) };
}
