import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findingsOf } from '../../diagnostics/rule-error.ts';
import { decodeText } from '../../model/decode-text.ts';
import { limits, refuse } from '../../parse/limits.ts';
import type { SourceFile } from '../../parse/page.ts';
import { mostBytesOf } from '../../render/used-files.ts';
import { liesIn } from '../paths.ts';

/** Whether a path leads to a file, and no symbolic link takes it out of the folder. */
export function holdsFile(folder: string, path: string): boolean {
  if (!existsSync(join(folder, path))) return false;
  const real = realpathSync(join(folder, path));
  return liesIn(realpathSync(folder), real) && statSync(real).isFile();
}

export function readText(path: string): string {
  return decodeText(readFileSync(path), path);
}

export function readAttachment(path: string): string | undefined {
  return statSync(path).size > mostBytesOf(path) ? undefined : readText(path);
}

/** A page that cannot be read is one finding among others, so that a run reports them all. */
export function readSource(root: string, path: string, onDisk = join(root, path)): SourceFile {
  const start = { file: path, line: 1, column: 1 };
  try {
    // No character takes more than four bytes, so a huge file need not be read to be refused.
    if (statSync(onDisk).size > 4 * (limits.fileSize.most + 1)) refuse('fileSize', start);
    return { path, text: decodeText(readFileSync(onDisk), path) };
  } catch (caught) {
    return { path, text: '', refusal: findingsOf(caught, start)[0] };
  }
}
