// Reads, checks and lays out a rulebook for `build`. That is long work without a pause, so it runs in a thread of its
// own: the main one is then free to answer Ctrl-C, and the parsed pages are gone before the site is put together.
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { RenderedSite } from '../../render/render-site.ts';
import { Exit, status } from '../exit.ts';
import type { FolderOptions } from '../read/load.ts';
import type { WithheldReport } from './withheld-report.ts';

export interface Order extends Omit<FolderOptions, 'parse'> {
  folder: string;
  base: string;
}

export interface LaidOut {
  rendered: RenderedSite;
  /** The folder that the paths of its files start from. */
  root: string;
  /** Those that do not stop a build, in words, if there are any. */
  faults?: string;
  withheld: WithheldReport;
}

/** An `Exit` cannot cross between threads as one. */
export type Reply = LaidOut | Pick<Exit, 'status' | 'message'>;

export function layOut(order: Order): Promise<LaidOut> {
  const thread = new Worker(new URL(`lay-out-thread${extname(import.meta.url)}`, import.meta.url), {
    workerData: order,
    // Node gives a thread that is out of memory 16 MB to stop in. More young objects than that would crash the process.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  return new Promise((resolve, reject) => {
    // By its exit, all that it printed has been shown.
    thread.once('message', (reply: Reply) =>
      thread.once('exit', () => ('rendered' in reply ? resolve(reply) : reject(new Exit(reply.status, reply.message)))),
    );
    thread.once('error', (caught: NodeJS.ErrnoException) =>
      reject(caught.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Exit(status.faulty, outOfMemory) : caught),
    );
  });
}

const outOfMemory =
  'This rulebook needs more memory than Node allows. Nothing was written. Allow more with NODE_OPTIONS=--max-old-space-size=8000.';
