import { watch, type FSWatcher } from 'chokidar';
import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { relative, sep } from 'node:path';
import { printable } from '../../diagnostics/format-text.ts';
import { ignoreFile, ignoreFilesAbove } from '../read/ignoring.ts';

/** Editors save in several steps. Waiting this many milliseconds for the last one spares a flash of false errors. */
export const settling = 40;

const polling = { interval: 300 };

const isSkipped = (name: string): boolean =>
  name === 'node_modules' || (name.startsWith('.') && name !== '..' && name !== ignoreFile);

/** Calls `refresh` now, and after every change. It gives the further folders to watch. */
export async function watchRules(folder: string, refresh: () => string[]): Promise<void> {
  let watcher: FSWatcher | undefined;
  let waiting: NodeJS.Timeout | undefined;
  function refreshSoon(): void {
    clearTimeout(waiting);
    waiting = setTimeout(() => watcher?.add(refresh()), settling);
  }

  function watchAfresh(): FSWatcher {
    void watcher?.close();
    watcher = watch(folder, {
      ignoreInitial: true,
      followSymlinks: false,
      atomic: false,
      ignored: (path) => relative(folder, path).split(sep).some(isSkipped),
    });
    watcher.on('error', (caught) => console.error(printable(`Some changes may go unnoticed: ${String(caught)}`)));
    watcher.on('all', refreshSoon);
    return watcher;
  }

  // The system watches a folder and not its name, so it says nothing of another that takes its place.
  watchFile(folder, polling, (now, before) => {
    if (now.ino !== before.ino || now.birthtimeMs !== before.birthtimeMs) watchAfresh().once('ready', refreshSoon);
  });
  for (const file of ignoreFilesAbove(folder)) watchFile(file, polling, refreshSoon);
  await once(watchAfresh(), 'ready');
  watcher?.add(refresh());
}
