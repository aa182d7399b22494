// Parses each file that `bounded-parser.ts` sends.
import { parentPort, workerData } from 'node:worker_threads';
import { isMap, type Entry } from '../../parse/frontmatter/locate.ts';
import { isScalar, keyPlace } from '../../parse/located.ts';
import type { SourceFile } from '../../parse/page.ts';
import { parsePage } from '../../parse/parse-page.ts';
import { slot, state, type Line, type Reply } from './line.ts';

const { port, signals } = workerData as Line;

function entriesIn(entry: Entry): Entry[] {
  return isScalar(entry) ? [entry] : [entry, ...Object.values<Entry>(entry).flatMap(entriesIn)];
}

function replyTo(file: SourceFile): Reply {
  const parsed = parsePage(file, (characters) => Atomics.add(signals, slot.read, characters));
  const entries = entriesIn(parsed.page.frontmatter as Entry);
  return { parsed, entries: entries.map((entry) => ({ entry, place: entry[keyPlace], isMap: isMap(entry) })) };
}

port.on('message', (file: SourceFile) => {
  try {
    port.postMessage(replyTo(file));
  } catch (fault) {
    port.postMessage({ fault } satisfies Reply);
  }
  Atomics.compareExchange(signals, slot.state, state.busy, state.idle);
  Atomics.notify(signals, slot.state);
});
parentPort?.postMessage('ready');
