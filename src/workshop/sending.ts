// A draft as it leaves the workshop: for players, or as a folder.
import { isInside, pathWithin } from '../compile/find-rulesets.ts';
import type { Draft } from '../model/draft.generated.ts';
import { isMarkdown } from '../model/paths.ts';
import { isOnShelf, shippedFolder } from '../overlay/lineage.ts';
import { withAncestors } from '../overlay/versions.ts';
import { rebuiltFiles } from '../render/source/book.ts';
import type { Bench } from './bench.ts';

/** Its pages are rebuilt as the site's own are, and so hold no comment and no secret. */
export function forPlayers({ draft, book, workspace: { rulebook } }: Bench): Draft {
  const { format, kind, title, base, folder, footing } = draft;
  const isOurs = (path: string): boolean => (kind === 'own' ? !isOnShelf(path) : path in draft.files);
  const isShown = (path: string): boolean =>
    Object.hasOwn(book.attachments, rulebook.inheritedFiles?.get(path) ?? path);
  const files: Draft['files'] = Object.fromEntries(rebuiltFiles(rulebook, isShown, isOurs));
  for (const path of Object.keys(draft.files)) if (kind === 'pages' && path in book.files) files[path] ??= null;
  return { format, kind, title, base, folder, files, footing: footing && { stamp: footing.stamp, replaced: {} } };
}

export interface Folder {
  /** By path, from above the folder that `check` and `build` are given. */
  files: Record<string, string>;
  /** The site's pictures and other files: the address of each, by its path. */
  attachments: Record<string, string>;
  name: string;
}

/** The draft with all of the book that it lies over. Sealawyer brings the shipped bases itself. */
export function asFolder({ draft, book, workspace }: Bench): Folder {
  const name = draft.kind === 'own' ? (draft.folder ?? '') : 'rules';
  const isKept = ([path]: [string, unknown]): boolean =>
    draft.kind !== 'own' && !isOnShelf(path) && !(draft.kind === 'house' && isInside(draft.folder ?? '', path));
  const inFolder = (entries: [string, string | null][]): Record<string, string> =>
    Object.fromEntries(
      [...new Map(entries)].flatMap(([path, text]) => (text === null ? [] : [[`${name}/${path}`, text]])),
    );
  const files = inFolder([...Object.entries(book.files).filter(isKept), ...Object.entries(draft.files)]);

  // A rulebook by itself takes along those of the site's rulesets that it extends, each beside its heir.
  for (const heir of draft.kind === 'own' ? workspace.rulebook.rulesets : []) {
    const home = `${name}/${heir.folder}`.replace(/\/$/, '').replace(/[^/]*$/, '');
    for (const { folder, complete } of withAncestors(heir).filter((base) => isInside(shippedFolder, base.folder))) {
      const own = book.rulesets.find(({ id }) => id === complete.id);
      if (!own || `${folder}/index.md` in book.files) continue;
      for (const [path, text] of Object.entries(book.files)) {
        if (isInside(own.folder, path) && isMarkdown(path) && !isOnShelf(path)) {
          files[`${home}${own.id}/${pathWithin(own.folder, path)}`] = text;
        }
      }
    }
  }
  return {
    name,
    files,
    attachments: inFolder(
      Object.entries(book.attachments)
        .filter(isKept)
        .filter(([, address]) => address !== ''),
    ),
  };
}
