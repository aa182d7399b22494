// Files that are the user's once they are written, and so go on no record.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { listed } from '../../diagnostics/wording.ts';
import { Exit, status, systemTrouble, wrongCall } from '../exit.ts';
import { writingTo, type OutputFiles } from './staging.ts';
import { FolderContents } from './folder-contents.ts';

/** Writes all of the files or none, and replaces nothing. `hint` says what to do about those that are there already. */
export function writeNewFiles(folder: string, files: OutputFiles, hint: string): void {
  writingTo(folder, 'Nothing was written.', (put) => {
    const contents = new FolderContents(folder);
    // Some may be there from a run that was killed, which this one then completes.
    const missing = contents.lacking(files);
    const present = contents.obstaclesTo((missing.size > 0 ? missing : files).keys());
    if (present.length > 0) wrongCall(`Nothing was written, because "${folder}" has its own ${listed(present)}.`, hint);
    put(missing);
  });
}

/** Afterwards the file holds the whole of the text, or what it held before. */
export function replaceFile(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, text);
  } catch (caught) {
    const trouble = systemTrouble(Object.assign(caught as Error, { path }));
    throw trouble === undefined ? caught : new Exit(status.faulty, `${trouble} "${path}" was not brought up to date.`);
  }
}
