// Reads, checks and lays out a rulebook for `build`. That is long work without a pause, so it runs in a thread of its
// own: the main one is then free to answer Ctrl-C, and the parsed pages are gone before the site is put together.
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { known } from '../../diagnostics/rule-error.ts';
import type { RenderedSite } from '../../render/render-site.ts';
import type { SearchRecord } from '../../render/search/records.ts';
import { Exit, status } from '../exit.ts';
import type { FolderOptions } from '../read/load.ts';
import type { Files } from './package-files.ts';
import { searchIndex } from './search-index.ts';
import type { WithheldReport } from './withheld-report.ts';

export interface Order extends Omit<FolderOptions, 'parse'> {
  folder: string;
  base: string;
}

export interface LaidOut {
  rendered: Omit<RenderedSite, 'searchRecords'>;
  /** Begun as soon as its records were known. */
  search: Promise<Files>;
  /** The folder that the paths of its files start from. */
  root: string;
  /** Those that do not stop a build, in words, if there are any. */
  faults?: string;
  withheld: WithheldReport;
}

/** The thread sends this ahead of its reply, so that Pagefind works while it writes the workshop's source. */
export interface Searchable {
  records: SearchRecord[];
  language: string;
}

/** An `Exit` cannot cross between threads as one. */
export type Reply = Omit<LaidOut, 'search'> | Pick<Exit, 'status' | 'message'>;

export function layOut(order: Order): Promise<LaidOut> {
  const thread = new Worker(new URL(`lay-out-thread${extname(import.meta.url)}`, import.meta.url), {
    workerData: order,
    // Node gives a thread that is out of memory 16 MB to stop in. More young objects than that would crash the process.
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  return new Promise((resolve, reject) => {
    let search: Promise<Files> | undefined;
    thread.on('message', (sent: Searchable | Reply) => {
      if ('records' in sent) return void (search = searchIndex(sent.records, sent.language)).catch(reject);
      // By its exit, all that it printed has been shown.
      thread.once('exit', () =>
        'rendered' in sent ? resolve({ ...sent, search: known(search) }) : reject(new Exit(sent.status, sent.message)),
      );
    });
    thread.once('error', (caught: NodeJS.ErrnoException) =>
      reject(caught.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new Exit(status.faulty, outOfMemory) : caught),
    );
  });
}

const outOfMemory =
  'This rulebook needs more memory than Node allows. Nothing was written. Allow more with NODE_OPTIONS=--max-old-space-size=8000.';
