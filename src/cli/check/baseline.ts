import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Finding } from '../../diagnostics/finding.ts';
import { wrongCall } from '../exit.ts';
import { pathFrom } from '../paths.ts';
import { isShipped } from '../read/shelf.ts';
import { readText } from '../read/text.ts';
import { replaceFile } from '../write/user-files.ts';
import type { PublicWording } from './review.ts';
import type { Target } from './target.ts';

/** A known finding. It has no line, so it is still known when the page is rearranged, and no longer once it worsens. */
interface Entry {
  /** From the folder of the baseline, so that one baseline serves whatever is checked from wherever. */
  file: string;
  code: string;
  message: string;
}

export interface Comparison {
  fresh: Finding[];
  known: Finding[];
  /** Entries for what was checked that no longer occur. */
  gone: number;
}

export function againstBaseline(
  findings: readonly Finding[],
  inPublic: PublicWording,
  path: string,
  target: Target,
): Comparison {
  if (!existsSync(path)) wrongCall(`There is no baseline "${path}".`, 'Add --update-baseline to write it.');
  const entries = Map.groupBy(read(path), identity);
  const isListed = (finding: Finding): boolean =>
    entries.get(identity(entryOf(finding, path, target)))?.pop() !== undefined;
  // Each entry excuses one finding, so a second fault with the same words is new.
  const { fresh = [], known = [] } = Object.groupBy(findings, (finding) =>
    isListed(finding) || isListed(inPublic(finding)) ? 'known' : 'fresh',
  );
  const gone = [...entries.values()].flat().filter((entry) => wasChecked(entry, path, target));
  return { fresh, known, gone: gone.length };
}

/** Records the findings. What it holds of files that were not checked this time is kept. */
export function updateBaseline(findings: readonly Finding[], path: string, target: Target): void {
  const now = findings.map((finding) => entryOf(finding, path, target));
  const recorded = new Set(now.map(identity));
  const kept = (existsSync(path) ? read(path) : []).filter(
    (entry) => !wasChecked(entry, path, target) && !recorded.has(identity(entry)),
  );
  const entries = [...kept, ...now].sort((a, b) => (identity(a) < identity(b) ? -1 : 1));
  replaceFile(path, `${JSON.stringify({ sealawyerBaseline: entries }, undefined, 2)}\n`);
}

function entryOf({ place: { file }, code, message }: Finding, path: string, { root }: Target): Entry {
  return { file: isShipped(file) ? file : pathFrom(dirname(path), resolve(root, file)), code, message };
}

function identity({ file, code, message }: Entry): string {
  return JSON.stringify([file, code, message]);
}

function wasChecked({ file }: Entry, path: string, { root, includes, isPart, rulebook }: Target): boolean {
  const inRulebook = pathFrom(root, resolve(dirname(path), file));
  return !inRulebook.startsWith('../') && includes(inRulebook) && (!isPart || rulebook.paths.has(inRulebook));
}

/** Refuses any other file, so that a mistyped path is never written over. */
function read(path: string): Entry[] {
  const text = readText(path);
  let entries: unknown;
  try {
    entries = (JSON.parse(text) as { sealawyerBaseline?: unknown } | null)?.sealawyerBaseline;
  } catch {
    entries = undefined;
  }
  const isEntry = (entry: Partial<Entry> | null): entry is Entry =>
    [entry?.file, entry?.code, entry?.message].every((part) => typeof part === 'string');
  if (Array.isArray(entries) && entries.every(isEntry)) return entries;
  return wrongCall(
    `"${path}" is not a baseline that Sealawyer wrote.`,
    'Name another file, or remove this one and write it afresh.',
  );
}
