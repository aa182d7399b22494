// Every file is written aside first, and then moved into place. So none is ever half written, and whatever the system
// may refuse (the space, a name, a folder) it refuses before the first one is replaced.
import { accessSync, constants, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Exit, onInterruption, status, systemTrouble, wrongCall } from '../exit.ts';

/** By path, with forward slashes. */
export type OutputFiles = ReadonlyMap<string, string | Uint8Array>;

const stagingPrefix = '.sealawyer-writing-';

/**
 * Runs `write` as the only writer to a folder, with a function that puts files there in their order. `consequence` is
 * said if the system refuses.
 */
export function writingTo(
  folder: string,
  consequence: string,
  write: (put: (files: OutputFiles) => void) => void,
): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    wrongCall(`"${folder}" is a file.`, 'Name a folder to write to.');
  }
  const staging = join(folder, `${stagingPrefix}${process.pid}`);
  // Writing takes a moment, and stopping halfway would leave old files among new ones.
  const allowInterruption = onInterruption(() => undefined);
  try {
    mkdirSync(folder, { recursive: true });
    // A killed run may have had our process id, as is usual in a container.
    rmSync(staging, { recursive: true, force: true });
    mkdirSync(staging);
    try {
      refuseIfShared(folder);
      write((files) => putFiles(files, staging, folder));
    } finally {
      rmSync(staging, { recursive: true, force: true });
    }
  } catch (caught) {
    const trouble = systemTrouble(caught)?.replace(staging, () => folder);
    throw trouble === undefined ? caught : new Exit(status.faulty, `${trouble} ${consequence}`);
  } finally {
    allowInterruption();
  }
}

function putFiles(files: OutputFiles, staging: string, folder: string): void {
  const homes = new Set(files.keys().map(dirname));
  for (const home of homes) mkdirSync(join(staging, home), { recursive: true });
  for (const [path, content] of files) writeFileSync(join(staging, path), content);
  for (const home of homes) {
    mkdirSync(join(folder, home), { recursive: true });
    accessSync(join(folder, home), constants.W_OK);
  }
  for (const path of files.keys()) renameSync(join(staging, path), join(folder, path));
}

/** Each writer makes its staging folder before it looks for another's, so two never both go on. */
function refuseIfShared(folder: string): void {
  for (const name of readdirSync(folder)) {
    const writer = name.startsWith(stagingPrefix) ? name.slice(stagingPrefix.length) : '';
    if (!/^\d+$/.test(writer) || Number(writer) === process.pid) continue;
    if (isRunning(Number(writer))) {
      const advice = `Try again when it is done. If there is none, delete "${join(folder, name)}".`;
      throw new Exit(status.faulty, `Another Sealawyer (process ${writer}) is writing to "${folder}". ${advice}`);
    }
    rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(processId: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(processId, 0);
  } catch (caught) {
    return (caught as NodeJS.ErrnoException).code === 'EPERM';
  }
}
