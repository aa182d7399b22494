// What of a book has to be compiled for a draft. A book may have thousands of pages, of which a draft reaches a few.
import { isIndex, isInside, pathWithin } from '../compile/find-rulesets.ts';
import type { Draft } from '../model/draft.generated.ts';
import { folderOf, isMarkdown } from '../model/paths.ts';
import type { RulebookSource } from '../overlay/compile-rulebook.ts';
import { isOnShelf, shippedFolder, type Shelf } from '../overlay/lineage.ts';
import type { SourceFile } from '../parse/page.ts';
import type { Book } from '../render/source/book.ts';

/** The folders of the rulesets, and the loose pages, that a draft of the site's pages touches or shows. */
export function partsReached(book: Book, { kind, files }: Draft, focus = ''): string[] {
  if (kind !== 'pages') return [];
  // A ruleset that the site does not show has only its index.md to tell it by.
  const folders = [
    ...book.rulesets.map(({ folder }) => folder),
    ...Object.keys(book.files)
      .filter((path) => isIndex(path) && /^ruleset:/m.test(book.files[path] ?? ''))
      .map(folderOf),
  ];
  const partOf = (path: string): string => folders.find((folder) => isInside(folder, path)) ?? path;
  return [...new Set([focus, ...Object.keys(files)].filter(Boolean).map(partOf))].sort();
}

/** All that lies under a draft: the parts of the book that it edits, and the rest for `extends` to find. */
export function sourceUnder(book: Book, draft: Draft, parts: readonly string[]): RulebookSource {
  const texts = draft.kind === 'own' ? asShipped(book) : new Map(Object.entries(book.files));
  // The site may since have published these very house rules.
  for (const path of texts.keys()) if (draft.kind === 'house' && isInside(draft.folder ?? '', path)) texts.delete(path);
  const fileAt = (path: string): SourceFile => ({ path, text: texts.get(path) ?? '' });
  const paths = [...texts.keys(), ...(draft.kind === 'own' ? (draft.otherPaths ?? []) : Object.keys(book.attachments))];
  const pages = [...texts.keys()].filter(isMarkdown);

  const indexed = pages.filter(isIndex).map(folderOf).filter(Boolean);
  const shelf: Shelf = {
    foldersIn: (home) =>
      indexed.filter((folder) => folderOf(folder) === home).map((folder) => pathWithin(home, folder)),
    filesOf: (folder) => pages.filter((path) => isInside(folder, path)).map(fileAt),
    paths: paths.filter(isOnShelf),
  };
  const isReached = (path: string): boolean =>
    !isOnShelf(path) && parts.some((part) => part === path || isInside(part, path));
  return {
    name: draft.kind === 'own' ? (draft.folder ?? '') : book.name,
    files: pages.filter(isReached).map(fileAt),
    otherPaths: paths.filter((path) => !isOnShelf(path)),
    shelf,
    readAttachment: (path) => texts.get(path),
    ...(draft.kind !== 'own' && {
      language: book.language,
      tools: { isVault: book.isVault, breaksLines: book.breaksLines },
    }),
  };
}

/** A rulebook by itself can extend any of the site's rulesets, as it could a shipped one. */
function asShipped({ files, rulesets }: Book): Map<string, string> {
  const entries = Object.entries(files);
  const own = rulesets.flatMap(({ id, folder }) =>
    entries.flatMap(([path, text]) =>
      isInside(folder, path) && !isOnShelf(path)
        ? [[`${shippedFolder}/${id}/${pathWithin(folder, path)}`, text] as const]
        : [],
    ),
  );
  const shipped = entries.filter(([path]) => isInside(shippedFolder, path));
  const taken = new Set(shipped.map(([path]) => path.split('/')[1]));
  return new Map([...own.filter(([path]) => !taken.has(path.split('/')[1])), ...shipped]);
}
