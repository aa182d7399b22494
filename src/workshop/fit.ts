// What becomes of a draft when the text under it has moved on: in the site's book, or in another tab.
import { applyPatch, structuredPatch } from 'diff';
import type { Draft } from '../model/draft.generated.ts';
import type { Book } from '../render/source/book.ts';

/** Both edits of a text, if they lie apart. */
export function merged(was: string | null, mine: string | null, theirs: string | null): string | null | undefined {
  if (theirs === was || theirs === mine) return mine;
  if (mine === was) return theirs;
  if (was === null || mine === null || theirs === null) return undefined;
  const [ours, other] = [mine, theirs].map((text) =>
    structuredPatch('', '', was, text, '', '', { context: 0, maxEditLength: 2000 }),
  );
  if (!ours || !other) return undefined;
  const distinct = new Map(
    [...ours.hunks, ...other.hunks].map((hunk) => [`${hunk.oldStart} ${hunk.lines.join('\n')}`, hunk]),
  );
  const hunks = [...distinct.values()].sort((a, b) => a.oldStart - b.oldStart);
  const clashes = hunks.some(
    ({ oldStart, oldLines }, at) => (hunks[at + 1]?.oldStart ?? Infinity) < oldStart + Math.max(1, oldLines),
  );
  const text = clashes ? false : applyPatch(was, { ...ours, hunks });
  return text === false ? undefined : text;
}

/** Carries the edits of the site's pages over to the text that those have now. `clashes` are left as they were. */
export function onNewerBook(draft: Draft, { files: now }: Book): { draft: Draft; clashes: string[] } {
  if (draft.kind !== 'pages') return { draft, clashes: [] };
  const [files, originals] = [new Map(Object.entries(draft.files)), new Map(Object.entries(draft.originals ?? {}))];
  const clashes: string[] = [];
  for (const [path, mine] of [...files]) {
    const theirs = now[path] ?? null;
    const text = merged(originals.get(path) ?? null, mine, theirs);
    if (text === undefined) {
      clashes.push(path);
      continue;
    }
    if (text === theirs) files.delete(path);
    else files.set(path, text);
    if (text === theirs || theirs === null) originals.delete(path);
    else originals.set(path, theirs);
  }
  return { draft: { ...draft, files: Object.fromEntries(files), originals: Object.fromEntries(originals) }, clashes };
}

/** Two tabs' versions of one draft as one. Nothing, if both changed the same lines. */
export function mergedDrafts(was: Draft, mine: Draft, theirs: Draft): Draft | undefined {
  const files: Draft['files'] = {};
  const originals = { ...theirs.originals, ...mine.originals };
  for (const path of new Set([mine, theirs].flatMap((draft) => Object.keys(draft.files)))) {
    const untouched = originals[path] ?? null;
    const textOf = (draft: Draft): string | null => (path in draft.files ? (draft.files[path] ?? null) : untouched);
    const text = merged(textOf(was), textOf(mine), textOf(theirs));
    if (text === undefined) return undefined;
    if (text !== untouched) files[path] = text;
  }
  const title = mine.title === was.title ? theirs.title : mine.title;
  const kept = Object.fromEntries(Object.entries(originals).filter(([path]) => path in files));
  return { ...theirs, ...mine, title, files, ...(mine.kind === 'pages' && { originals: kept }) };
}

/** What house rules were made against and the base no longer has, in words. */
export function misfits(was: Draft['footing'], now: Draft['footing']): string[] {
  if (!was || !now || was.stamp === now.stamp) return [];
  const replaced = new Map(Object.entries(now.replaced));
  return Object.entries(was.replaced).flatMap(([subject, old]) => {
    const current = replaced.get(subject);
    if (current === old) return [];
    if (current === undefined) return `${subject}: your change no longer makes a difference.`;
    if (old.startsWith('#') || old === '' || current === '') {
      return `${subject}: the base has changed this too. Yours replaces it.`;
    }
    return `${subject}: the base had ${old} when you changed it, and now has ${current}. Yours replaces it.`;
  });
}

/** Tells texts apart. It is FNV-1a, and keeps no secret. */
export function stampOf(texts: Iterable<string>): string {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let at = 0; at <= text.length; at++) hash = Math.imul(hash ^ (text.charCodeAt(at) || 0), 0x01000193);
  }
  return `#${(hash >>> 0).toString(36)}`;
}
