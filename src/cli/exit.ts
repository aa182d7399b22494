import { constants } from 'node:os';
import { RuleError } from '../diagnostics/rule-error.ts';

export const status = { fine: 0, faulty: 1, wrongCall: 2 } as const;

/** Ends a command. The message, if there is one, goes to standard error. */
export class Exit extends Error {
  readonly status: number;

  constructor(exitStatus: number, message = '') {
    super(message);
    this.status = exitStatus;
  }
}

export function wrongCall(message: string, hint?: string): never {
  throw new Exit(status.wrongCall, hint === undefined ? message : `${message} ${hint}`);
}

const interruptions = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Until the returned function is called, an interruption calls `react` instead of ending the process. */
export function onInterruption(react: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of interruptions) process.on(signal, react);
  return () => {
    for (const signal of interruptions) process.off(signal, react);
  };
}

/** Does work that writes nothing, and so can be dropped at any moment. */
export async function droppedIfInterrupted<Made>(work: () => Promise<Made>): Promise<Made> {
  const stopListening = onInterruption((signal) => {
    console.error('Interrupted. Nothing was written.');
    process.exit(128 + constants.signals[signal]);
  });
  return work().finally(stopListening);
}

const troubles: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  ENOTDIR: 'a file stands where a folder is needed',
  EEXIST: 'a file stands where a folder is needed',
  EISDIR: 'a folder stands where a file is needed',
  ENAMETOOLONG: 'the name is too long',
  ENOENT: 'it is not there',
};

/** Why a command cannot go on, in plain words. Nothing for a fault of our own. */
export function troubleOf(caught: unknown): string | undefined {
  if (caught instanceof Exit) return caught.message;
  if (!(caught instanceof RuleError)) return systemTrouble(caught);
  return caught.problems
    .map(({ place, message, hint = '' }) => `${place ? `${place.file}: ` : ''}${message} ${hint}`.trim())
    .join('\n');
}

/** What the system refused, in plain words. Nothing for an error that is not the system's. */
export function systemTrouble(caught: unknown): string | undefined {
  const { code, syscall, path, message } = caught as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) return undefined;
  return `Could not ${path === undefined ? 'go on' : `use ${path}`}: ${troubles[code] ?? message}.`;
}

/** What to say when `troubleOf` has no words. */
export function ourFault(caught: unknown): string {
  if (process.env.SEALAWYER_DEBUG) throw caught;
  return `Sealawyer ran into a fault of its own: ${String(caught)}. Set SEALAWYER_DEBUG=1 to see where.`;
}
