// Each command keeps its own list of the files that it wrote into a folder, so that several can share one.
import { lstatSync } from 'node:fs';
import { readText } from '../read/text.ts';

export function recordName(command: string): string {
  return `.sealawyer-${command}.files`;
}

export function isRecord(name: string): boolean {
  return /^\.sealawyer-\w+\.files$/.test(name);
}

export function readRecord(path: string): Set<string> {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isFile()) return new Set();
  return new Set(readText(path).match(/[^\r\n]+/g));
}

export function recordText(paths: ReadonlySet<string>): string {
  return `${[...paths].sort().join('\n')}\n`;
}
