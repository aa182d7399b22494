import { accessSync, constants, existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listed } from '../diagnostics/wording.ts';
import { Exit, status, wrongCall } from './exit.ts';
import { readRecord, recordName, recordText } from './write/record.ts';
import { writingTo, type OutputFiles } from './write/staging.ts';
import { isPlainPath, FolderContents } from './write/folder-contents.ts';

interface Update {
  /** New, or different from what is there. */
  changed: OutputFiles;
  /** Ours from an earlier run, and no longer wanted. */
  stale: Set<string>;
  /** What is ours afterwards. A file of the user's stays theirs, even if we would have written the same. */
  ours: Set<string>;
}

/** Brings a folder up to date with `files`. It replaces or deletes only what the same command wrote there before. */
export function publishFolder(out: string, files: OutputFiles, command: string): void {
  refuseOddNames(files);
  writingTo(out, `"${out}" was not brought up to date.`, (put) => {
    const record = recordName(command);
    const { changed, stale, ours } = planUpdate(out, files, readRecord(join(out, record)));
    for (const path of stale) accessSync(join(out, dirname(path)), constants.W_OK);
    // The record goes first and lists old and new files alike, so that a killed run leaves none unaccounted for.
    put(new Map([[record, recordText(ours.union(stale))], ...changed]));
    for (const path of stale) remove(out, path);
    if (stale.size > 0) put(new Map([[record, recordText(ours)]]));
  });
}

export function hasPublished(out: string, command: string): boolean {
  return existsSync(join(out, recordName(command)));
}

function refuseOddNames(files: OutputFiles): void {
  const odd = [...files.keys()].find((path) => !isPlainPath(path));
  if (odd === undefined) return;
  const hint = 'Rename the page or folder that it is named after.';
  throw new Exit(status.faulty, `Nothing was written, because ${JSON.stringify(odd)} cannot name a file. ${hint}`);
}

function planUpdate(out: string, files: OutputFiles, recorded: ReadonlySet<string>): Update {
  const contents = new FolderContents(out);
  const earlier = new Set(recorded.values().filter((path) => contents.hasFile(path)));
  const changed = contents.lacking(files);
  const added = new Set(changed.keys()).difference(earlier);
  const obstacles = contents.obstaclesTo(added);
  if (obstacles.length > 0) {
    wrongCall(
      `Nothing was written, because that would replace what Sealawyer did not write in "${out}": ${listed(obstacles)}.`,
      'Move that away, or pick another folder.',
    );
  }
  return { changed, stale: earlier.difference(files), ours: earlier.intersection(files).union(added) };
}

/** Deletes a file, and the folders that this leaves empty. */
function remove(out: string, path: string): void {
  rmSync(join(out, path));
  for (let folder = dirname(path); folder !== '.'; folder = dirname(folder)) {
    if (readdirSync(join(out, folder)).length > 0) return;
    rmdirSync(join(out, folder));
  }
}
