import { join, relative, resolve, sep } from 'node:path';

/** Where Sealawyer is installed. The same from `src/` and from `dist/`. */
export const packageFolder = join(import.meta.dirname, '../..');

/** With forward slashes on every system, as findings and data hold paths. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

/** Whether a path is a folder's own or lies under it, going by the names alone. */
export function liesIn(folder: string, path: string): boolean {
  return join(resolve(path), sep).startsWith(join(resolve(folder), sep));
}
