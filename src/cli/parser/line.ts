// What the caller, the parser's thread and the watching thread share.
import { extname } from 'node:path';
import { Worker, type MessagePort, type ResourceLimits } from 'node:worker_threads';
import type { Place } from '../../diagnostics/finding.ts';
import type { PageParser } from '../../parse/page.ts';

/** Time is that of the processor on the parser's own thread, so waiting on a busy machine costs nothing. */
export interface Bounds {
  /** How far reading may fall behind the pace. */
  seconds: number;
  /** The pace: about three times slower than real books are read. */
  secondsPerMegabyte: number;
  megabytes: number;
}

export const parserBounds: Bounds = { seconds: 6, secondsPerMegabyte: 5, megabytes: 700 };

export interface Line {
  /** Files go one way, and replies the other. */
  port: MessagePort;
  signals: Int32Array;
  bounds: Bounds;
}

/** The places in `signals`: a `state`, how many files were sent, and the characters read since the watch last looked. */
export const slot = { state: 0, files: 1, read: 2 } as const;

export const state = { idle: 0, busy: 1, stopping: 2, tooSlow: 3, tooLarge: 4, broken: 5 } as const;

/** Symbols and prototypes do not cross between threads, so what the frontmatter holds in them goes beside it. */
export type Reply =
  { parsed: ReturnType<PageParser>; entries: { entry: object; place: Place; isMap: boolean }[] } | { fault: unknown };

export function startThread(name: string, line: Line, resourceLimits?: ResourceLimits): Worker {
  const script = new URL(name + extname(import.meta.url), import.meta.url);
  // The host's options, such as `--input-type` or a test runner's hooks, are not meant for these scripts.
  return new Worker(script, { workerData: line, transferList: [line.port], resourceLimits, execArgv: [] });
}
