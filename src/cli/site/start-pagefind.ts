import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createIndex, type NewIndexResponse, type PagefindServiceConfig } from 'pagefind';

/** As Node announces it, just before it starts. */
interface Announced {
  process: ChildProcess & { spawn: (options: object) => unknown };
}

/**
 * Pagefind and its library each print a stack trace if the other ends first, as one does on Ctrl-C. So its process is
 * kept out of the terminal's reach, and killed when we exit. The library does not show that process, hence the channel.
 */
export function startPagefind(config: PagefindServiceConfig): Promise<NewIndexResponse> {
  subscribe('child_process', adopt);
  const starting = createIndex(config);
  unsubscribe('child_process', adopt);
  return starting;
}

function adopt(message: unknown): void {
  const { process: child } = message as Announced;
  const spawn = child.spawn.bind(child);
  child.spawn = (options) => spawn({ ...options, detached: true });
  const kill = (): boolean => child.kill();
  process.once('exit', kill);
  child.once('exit', () => process.off('exit', kill));
}
