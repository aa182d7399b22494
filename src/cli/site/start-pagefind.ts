import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Writable } from 'node:stream';
import { createIndex, type NewIndexResponse, type PagefindServiceConfig } from 'pagefind';
import { Exit, status } from '../exit.ts';

/** As Node announces it, just before it starts. */
interface Announced {
  process: ChildProcessWithoutNullStreams & { spawn: (options: object) => unknown };
}

export interface Started {
  created: Promise<NewIndexResponse>;
  /** Fails when its process ends. The library does not notice that, and would wait for its answers for ever. */
  stopped: Promise<never>;
}

/**
 * Pagefind and its library each print a stack trace if the other ends first, as one does on Ctrl-C. So its process is
 * kept out of the terminal's reach, and killed when we exit. The library does not show that process, hence the channel.
 */
export function startPagefind(config: PagefindServiceConfig): Started {
  const { promise: stopped, reject } = Promise.withResolvers<never>();
  function onAnnounced(message: unknown): void {
    const { process: child } = message as Announced;
    adopt(child);
    child.once('exit', (code, signal) => reject(new Exit(status.faulty, stoppedBy(signal ?? `status ${code}`))));
  }
  subscribe('child_process', onAnnounced);
  const created = createIndex(config);
  unsubscribe('child_process', onAnnounced);
  return { created, stopped };
}

function stoppedBy(cause: string): string {
  return `Pagefind stopped (${cause}) while making the search index, perhaps for lack of memory. Nothing was written.`;
}

function adopt(child: Announced['process']): void {
  const spawn = child.spawn.bind(child);
  child.spawn = (options) => spawn({ ...options, detached: true });
  child.once('spawn', () => ignoreFailedWrites(child.stdin));
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
}

/** The library would print a stack trace for each record that was still on its way. `stopped` says it once. */
function ignoreFailedWrites(input: Writable): void {
  const write = input.write.bind(input);
  input.write = (message: unknown) => write(message);
  input.removeAllListeners('error').on('error', () => undefined);
}
