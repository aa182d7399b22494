import { watch } from 'chokidar';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { relative, sep } from 'node:path';
import { printable } from '../../diagnostics/format-text.ts';
import { known } from '../../diagnostics/rule-error.ts';
import { parseCache } from '../../parse/parse-cache.ts';
import { wrongCall } from '../exit.ts';
import { parseWithinBounds } from '../parser/bounded-parser.ts';
import type { FolderOptions } from '../read/load.ts';
import { requireFolder } from '../read/folder.ts';
import { ignoreFile } from '../read/ignoring.ts';
import { print } from '../report.ts';
import { browserFiles } from '../site/package-files.ts';
import { readDraft } from './draft.ts';
import { liveSite } from './live-site.ts';
import { PreviewServer } from './preview-server.ts';

export interface PreviewOptions extends FolderOptions {
  host?: string | true;
  port?: number;
}

const usualPort = 4321;

/** Editors save in several steps. Waiting this many milliseconds for the last one spares a flash of false errors. */
const settling = 40;

/** Starts the preview, which then runs until it is interrupted. */
export async function startPreview(folder: string, options: PreviewOptions): Promise<void> {
  requireFolder(folder);
  console.error('Starting the preview…');
  const assets = await browserFiles();
  const preview = new PreviewServer(known(assets.get('inline/preview.js')));
  const port = await listen(preview.server, options);

  const parse = parseCache(parseWithinBounds);
  const proven = new Set<string>();
  function refresh(): void {
    const { good, problems, bases } = readDraft(folder, { ...options, parse }, proven);
    watcher.add(bases);
    preview.show(good && liveSite(good.rendered, good.root, assets), problems);
    for (const { text } of problems) console.error(text);
    console.error(
      good ? 'The preview is up to date.' : 'The preview shows the last good version until this is mended.',
    );
  }

  let waiting: NodeJS.Timeout | undefined;
  const isSkipped = (name: string): boolean =>
    name === 'node_modules' || (name.startsWith('.') && name !== '..' && name !== ignoreFile);
  const watcher = watch(folder, {
    ignoreInitial: true,
    followSymlinks: false,
    atomic: false,
    ignored: (path) => relative(folder, path).split(sep).some(isSkipped),
  });
  watcher.on('error', (caught) => console.error(printable(`Some changes may go unnoticed: ${String(caught)}`)));
  watcher.on('all', () => {
    clearTimeout(waiting);
    waiting = setTimeout(refresh, settling);
  });
  await once(watcher, 'ready');

  refresh();
  print(addresses(options).map((host) => `The site is at http://${host.includes(':') ? `[${host}]` : host}:${port}/`));
}

/** Where no port was asked for and the usual one is taken, any free one serves. */
async function listen(server: Server, { host, port }: PreviewOptions): Promise<number> {
  try {
    await once(server.listen(port ?? usualPort, host === true ? '0.0.0.0' : (host ?? '127.0.0.1')), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (caught) {
    const { code, message } = caught as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port === undefined) return listen(server, { host, port: 0 });
    return wrongCall(`The preview cannot listen there: ${message}.`, 'Pick another --port or --host.');
  }
}

function addresses({ host }: PreviewOptions): string[] {
  if (host !== true) return [host ?? '127.0.0.1'];
  return Object.values(networkInterfaces())
    .flatMap((all) => all ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}
