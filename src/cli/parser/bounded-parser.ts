// A small file can be built to keep a parser busy for hours, and no look at the text tells all such files. So pages are
// parsed in a thread (`parser-thread.ts`) that has a limit on its memory. The caller waits for each page, and thus
// cannot watch that thread: a second one (`watch-thread.ts`) does, and stops it.
import { MessageChannel, receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import { error, type Finding } from '../../diagnostics/finding.ts';
import { keyPlace } from '../../parse/located.ts';
import type { PageParser } from '../../parse/page.ts';
import { parsePage } from '../../parse/parse-page.ts';
import { parserBounds, slot, startThread, state, type Bounds, type Line, type Reply } from './line.ts';

/** Parses as `parsePage` does, but refuses a file that takes too much time or memory. Its threads start when needed. */
export function boundedParser(bounds: Bounds = parserBounds): PageParser {
  let line: Line | undefined;
  return (file) => {
    if (file.refusal) return parsePage(file);
    const { port, signals } = (line ??= openLine(bounds));
    Atomics.add(signals, slot.files, 1);
    // A thread that could not even start has said so already.
    Atomics.compareExchange(signals, slot.state, state.idle, state.busy);
    port.postMessage(file);
    const outcome = outcomeOf(signals);
    if (outcome === state.idle) return received(port);
    line = undefined;
    if (outcome === state.broken) throw new Error(`The parser stopped at "${file.path}"`);
    return parsePage({ path: file.path, text: '', refusal: refusal(file.path, outcome === state.tooSlow, bounds) });
  };
}

/** The one that all commands share. */
export const parseWithinBounds = boundedParser();

function openLine(bounds: Bounds): Line {
  const { port1, port2 } = new MessageChannel();
  const signals = new Int32Array(new SharedArrayBuffer(Object.keys(slot).length * Int32Array.BYTES_PER_ELEMENT));
  startThread('watch-thread', { port: port2, signals, bounds }).unref();
  return { port: port1, signals, bounds };
}

function outcomeOf(signals: Int32Array): number {
  for (;;) {
    const now = Atomics.load(signals, slot.state);
    if (now !== state.busy && now !== state.stopping) return now;
    Atomics.wait(signals, slot.state, now);
  }
}

function received(port: MessagePort): ReturnType<PageParser> {
  const reply = receiveMessageOnPort(port)?.message as Reply;
  if ('fault' in reply) throw reply.fault;
  for (const { entry, place, isMap } of reply.entries) {
    Object.assign(entry, { [keyPlace]: place });
    if (isMap) Object.setPrototypeOf(entry, null);
  }
  return reply.parsed;
}

function refusal(file: string, isTooSlow: boolean, { seconds, megabytes }: Bounds): Finding {
  const message = isTooSlow
    ? `This file is past the limit on time: reading it fell ${seconds} seconds behind the pace of any ordinary text.`
    : `This file is past the limit of ${megabytes} MB of memory for reading one file.`;
  const hint =
    'Look for a very long paragraph, list or table, or for thousands of unpaired marks such as [ or *. Break it up, or split the file.';
  return error('limit', message, { file, line: 1, column: 1 }, { hint });
}
