// Starts the parser's thread, and stops it when it falls too far behind or runs out of memory.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { slot, startThread, state, type Line } from './line.ts';

const line = workerData as Line;
const { signals, bounds } = line;

const parser = startThread('parser-thread', line, {
  maxOldGenerationSizeMb: bounds.megabytes,
  maxYoungGenerationSizeMb: 48,
});

function end(verdict: number): void {
  Atomics.store(signals, slot.state, verdict);
  Atomics.notify(signals, slot.state);
  process.exit();
}

parser.on('error', ({ code }: NodeJS.ErrnoException) =>
  end(code === 'ERR_WORKER_OUT_OF_MEMORY' ? state.tooLarge : state.broken),
);

// Loading the parser is not the first file's doing.
await once(parser, 'message').catch(() => undefined);

let last = { files: 0, seconds: 0 };
let behind = 0;
// A file that was finished in the last moment has been let through, and the thread goes on.
while (
  behind <= bounds.seconds ||
  Atomics.compareExchange(signals, slot.state, state.busy, state.stopping) !== state.busy
) {
  await setTimeout(100);
  const usage = await parser.cpuUsage().catch(() => undefined);
  if (usage === undefined) continue;
  const now = { files: Atomics.load(signals, slot.files), seconds: (usage.user + usage.system) / 1e6 };
  const earned = (Atomics.exchange(signals, slot.read, 0) / 1e6) * bounds.secondsPerMegabyte;
  // Time that was saved is not kept, or a quick start would buy a slow end.
  behind = now.files === last.files ? Math.max(0, behind + now.seconds - last.seconds - earned) : 0;
  last = now;
}
await parser.terminate();
end(state.tooSlow);
