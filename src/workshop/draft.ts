// A draft is some files over the site's book. It is plain data, and every change makes a new one.
import { isInside } from '../compile/find-rulesets.ts';
import { fail, known } from '../diagnostics/rule-error.ts';
import type { Draft } from '../model/draft.generated.ts';
import { folderOf } from '../model/paths.ts';
import type { Book } from '../render/source/book.ts';
import { validate as isDraft } from '../validators/draft.ts';

export const draftFormat = 1;

/** In characters, as JSON. */
export const largest = { draft: 12_000_000, link: 1_000_000 } as const;

/** New texts by path. A file that goes has null. */
export type Changes = Draft['files'];

/** A path that stays inside a rulebook, on any system, and that Sealawyer would read there. */
export function isInnerPath(path: string): boolean {
  const isName = (name: string): boolean => /^(?!\.|node_modules$|\(shipped\)$)[^\\\p{Cc}]{1,200}$/iu.test(name);
  return path.length <= 500 && !/^[a-z]:/i.test(path) && path.split('/').every(isName);
}

export function isDraftPath(path: string): boolean {
  return isInnerPath(path) && /\.(md|markdown|csv|tsv)$/i.test(path);
}

/** As every text of a book or a draft is held. */
export function withPlainEndings(text: string): string {
  return text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
}

function damaged(why: string): never {
  return fail('bad-input', `These are not house rules from a workshop, or they are damaged: ${why}.`);
}

export function refuseIfHuge(size: number): void {
  if (size > largest.draft) fail('limit', `This is larger than the workshop's limit of ${largest.draft / 1e6} MB.`);
}

/** Reads a draft's JSON, which may come from anyone. */
export function readDraft(text: string): Draft {
  refuseIfHuge(text.length);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    damaged('it is not whole JSON');
  }
  return checkedDraft(data);
}

export function checkedDraft(data: unknown): Draft {
  const { format, files } = (data ?? {}) as Record<string, unknown>;
  if (typeof format === 'number' && format > draftFormat && files !== undefined) {
    fail('bad-input', `This was made by a newer Sealawyer, in format ${format}.`, { hint: 'Reload the page.' });
  }
  if (!isDraft(data)) {
    const { instancePath, message = '' } = known(isDraft.errors?.[0]);
    damaged(`${instancePath.slice(1, 80) || 'it'} ${message}`);
  }
  const { kind, base, folder = '' } = data;
  if (kind !== 'pages' && !isInnerPath(folder)) damaged('it names no folder');
  if (kind === 'house' && base === undefined) damaged('it names no base');
  const stray = Object.keys(data.files).find(
    (path) => !isDraftPath(path) || (kind === 'house' && !isInside(folder, path)),
  );
  if (stray !== undefined) damaged(`"${stray.slice(0, 80)}" is no page of it`);
  return data;
}

/** The index.md of house rules that change nothing yet. */
export function blankIndex(base: string): string {
  const name = /^[\p{L}\p{N}][\p{L}\p{N} _-]*$/u.test(base) ? base : JSON.stringify(base);
  return `---\nruleset:\n  title: House rules\n  extends: ${name}\n---\n`;
}

/** `extends` finds a ruleset only from beside it. */
export function houseDraft(book: Book, { id, title, folder: beside }: Book['rulesets'][number]): Draft {
  const taken = new Set(
    Object.keys(book.files).flatMap((path) =>
      path
        .toLowerCase()
        .replace(/\.\w+$/, '')
        .split('/'),
    ),
  );
  const name = freeName('house-rules', (wanted) => taken.has(wanted));
  const folder = joined(folderOf(beside), name);
  const files = { [`${folder}/index.md`]: blankIndex(id) };
  return {
    format: draftFormat,
    kind: 'house',
    title: `House rules for ${title}`.slice(0, 200),
    base: id,
    folder,
    files,
  };
}

export function pagesDraft(title: string): Draft {
  return { format: draftFormat, kind: 'pages', title, files: {} };
}

export function ownDraft(folder: string, title: string, files: Changes, otherPaths?: string[]): Draft {
  return checkedDraft({ format: draftFormat, kind: 'own', title, folder, files, ...(otherPaths && { otherPaths }) });
}

export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

export function joined(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** A file as it stands with the draft over the book. */
export function textIn(draft: Draft, book: Book, path: string): string | null {
  if (Object.hasOwn(draft.files, path)) return draft.files[path] ?? null;
  return (draft.kind === 'pages' && Object.hasOwn(book.files, path) ? book.files[path] : null) ?? null;
}

/** A page of the site that reads as the book has it leaves the draft again. */
export function withChanges(draft: Draft, book: Book, changes: Changes): Draft {
  const files = new Map(Object.entries(draft.files));
  const originals = new Map(Object.entries(draft.originals ?? {}));
  for (const [path, text] of Object.entries(changes)) {
    const published = textIn({ ...draft, files: {} }, book, path);
    if (text === published) {
      files.delete(path);
      originals.delete(path);
      continue;
    }
    if (published !== null && !files.has(path)) originals.set(path, published);
    files.set(path, text);
  }
  const changed = { ...draft, files: Object.fromEntries(files) };
  return draft.kind === 'pages' ? { ...changed, originals: Object.fromEntries(originals) } : changed;
}
