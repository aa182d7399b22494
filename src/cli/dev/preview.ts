import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { known } from '../../diagnostics/rule-error.ts';
import { wrongCall } from '../exit.ts';
import type { FolderOptions } from '../read/load.ts';
import { requireFolder } from '../read/folder.ts';
import { print } from '../report.ts';
import { browserFiles } from '../site/package-files.ts';
import { draftsOf } from './drafts.ts';
import { FileDesk } from './file-desk.ts';
import { liveSite } from './live-site.ts';
import { PreviewServer } from './preview-server.ts';
import { watchRules } from './watch-rules.ts';

export interface PreviewOptions extends FolderOptions {
  host?: string | true;
  port?: number;
}

const usualPort = 4321;

/** Starts the preview, which then runs until it is interrupted. */
export async function startPreview(folder: string, options: PreviewOptions): Promise<void> {
  requireFolder(folder);
  console.error('Starting the preview…');
  const assets = await browserFiles();
  const desk = new FileDesk(folder, options.ignore);
  const preview = new PreviewServer(known(assets.get('inline/preview.js')), desk);
  const port = await listen(preview.server, options);

  const nextDraft = draftsOf(folder, options);
  await watchRules(folder, () => {
    const { good, bases, ...state } = nextDraft();
    desk.showing = { good, rulebook: state.rulebook };
    preview.show(good && liveSite(good.rendered, good.root, assets), state);
    for (const { text } of state.problems) console.error(text);
    const meanwhile = good ? 'the last good version' : 'nothing';
    console.error(state.behind ? `The preview shows ${meanwhile} until this is mended.` : 'The preview is up to date.');
    return bases;
  });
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
