// The rulebook under `astro dev`.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import type { AstroIntegrationLogger, HookParameters } from 'astro';
import { draftsOf, type Showing } from '../cli/dev/drafts.ts';
import { liveSite } from '../cli/dev/live-site.ts';
import { send } from '../cli/dev/preview-server.ts';
import { settling } from '../cli/dev/watch-rules.ts';
import { liesIn } from '../cli/paths.ts';
import { ignoreFilesAbove } from '../cli/read/ignoring.ts';
import type { Order } from '../cli/site/lay-out.ts';
import { browserFiles } from '../cli/site/package-files.ts';
import type { RenderedSite } from '../render/render-site.ts';
import { moduleIds, type VitePlugin } from './modules.ts';

type DevServer = HookParameters<'astro:server:setup'>['server'];

/** Vite's own list, which it drops as soon as another is given. */
export const deniedByVite = [
  '.env',
  '.env.*',
  '*.{crt,pem,key,p12,pfx,cer,der}',
  '.npmrc',
  '.yarnrc.yml',
  '**/.git/**',
];

/** Keeps the last version of the rules that had no errors. Findings quote secrets, so they go to the terminal alone. */
export class LiveRules {
  rendered: RenderedSite | undefined;
  readonly #read: () => Showing;
  readonly #logger: AstroIntegrationLogger;
  readonly #order: Order;
  readonly #assets = browserFiles();
  readonly #folders: Set<string>;
  #files: Promise<ReturnType<typeof liveSite>> | undefined;

  constructor(order: Order, logger: AstroIntegrationLogger) {
    this.#read = draftsOf(order.folder, order);
    this.#logger = logger;
    this.#order = order;
    this.#folders = new Set([order.folder]);
    this.#refresh();
  }

  plugin(): VitePlugin {
    return {
      name: 'sealawyer:live',
      // Vite serves any file of a project to whoever asks, and so would serve a secret page's Markdown.
      config: ({ server }) => {
        const ours = [...this.#folders].map((folder) => `${asGlob(folder)}/**/*.*`);
        return { server: { fs: { deny: [...(server?.fs?.deny ? [] : deniedByVite), ...ours] } } };
      },
      configureServer: (server) => {
        this.#watch(server);
        server.middlewares.use((request, response, next) => {
          this.#answer(request, response).then((isAnswered) => isAnswered || next(), next);
        });
      },
    };
  }

  #refresh(): void {
    const { good, problems, bases } = this.#read();
    for (const base of bases) this.#folders.add(base);
    for (const { severity, text } of problems) this.#logger[severity === 'error' ? 'error' : 'warn'](text);
    this.rendered = good?.rendered;
    this.#files = good && this.#assets.then((assets) => liveSite(good.rendered, good.root, assets));
  }

  #watch({ watcher, environments, ws }: DevServer): void {
    const reload = (): void => {
      this.#refresh();
      watcher.add([...this.#folders]);
      for (const { moduleGraph, hot, name } of Object.values(environments)) {
        for (const module of moduleIds.flatMap((id) => moduleGraph.getModuleById(id) ?? [])) {
          moduleGraph.invalidateModule(module);
        }
        if (name !== 'client') hot.send({ type: 'full-reload' });
      }
      ws.send({ type: 'full-reload' });
    };
    let waiting: NodeJS.Timeout | undefined;
    const ignoreFiles = [...ignoreFilesAbove(this.#order.folder)];
    watcher.add([...this.#folders, ...ignoreFiles]).on('all', (_, path) => {
      if (![...this.#folders, ...ignoreFiles].some((watched) => liesIn(watched, path))) return;
      clearTimeout(waiting);
      waiting = setTimeout(reload, settling);
    });
  }

  /** Serves all but the pages, which are Astro's. */
  async #answer(
    { originalUrl = '' }: IncomingMessage & { originalUrl?: string },
    response: ServerResponse,
  ): Promise<boolean> {
    const [address = ''] = originalUrl.split('?');
    if (!address.startsWith(this.#order.base)) return false;
    const path = unescape(address.slice(this.#order.base.length)).replace(/\/$/, '/index.html');
    if (path.endsWith('.html') && !/^(embed|files)\//.test(path)) return false;
    const found = await (await this.#files)?.(path);
    if (found !== undefined) send(response, 200, path, found);
    return found !== undefined;
  }
}

function asGlob(folder: string): string {
  return folder.replaceAll('\\', '/').replace(/[()[\]{}*?!+@|]/g, '\\$&');
}
