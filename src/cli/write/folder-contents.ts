import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join, posix } from 'node:path';
import { remembered } from '../../evaluate/remembered.ts';
import type { OutputFiles } from './staging.ts';

/** Whether a path, with forward slashes, leads down from its folder on every system and fits on a line of a record. */
export function isPlainPath(path: string): boolean {
  return path.split('/').every((name) => !/^\.{0,2}$|[\\\r\n\0]/.test(name));
}

/** What a folder holds before we write to it. No symbolic link is followed, since one could lead out of it. */
export class FolderContents {
  readonly #folder: string;
  readonly #found = new Map<string, Stats | undefined>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  hasFile(path: string): boolean {
    return isPlainPath(path) && this.#obstacleAbove(path) === undefined && this.#statsOf(path)?.isFile() === true;
  }

  /** Those of the files that it does not hold, byte for byte. */
  lacking(files: OutputFiles): OutputFiles {
    const holds = (path: string, content: string | Uint8Array): boolean =>
      this.hasFile(path) && readFileSync(join(this.#folder, path)).equals(Buffer.from(content));
    return new Map(files.entries().filter(([path, content]) => !holds(path, content)));
  }

  /** Whatever is at these paths, and any file or link that stands where one of their folders would. */
  obstaclesTo(paths: Iterable<string>): string[] {
    const found = [...paths].flatMap((path) => this.#obstacleAbove(path) ?? (this.#statsOf(path) ? path : []));
    return [...new Set(found)];
  }

  #obstacleAbove(path: string): string | undefined {
    const above = posix.dirname(path);
    if (above === '.') return undefined;
    return this.#obstacleAbove(above) ?? (this.#statsOf(above)?.isDirectory() === false ? above : undefined);
  }

  #statsOf(path: string): Stats | undefined {
    return remembered(this.#found, path, () => lstatSync(join(this.#folder, path), { throwIfNoEntry: false }));
  }
}
