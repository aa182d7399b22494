import { slug } from 'github-slugger';
import { known } from '../diagnostics/rule-error.ts';
import { remembered } from '../evaluate/remembered.ts';
import { fold } from '../model/names.ts';
import { folderOf } from '../model/paths.ts';
import { formerNamesOf, formerTables, renameFollower } from './former-names.ts';
import { itemsOf } from './located.ts';
import { Memory } from './memory.ts';
import type { Link, Page } from './page.ts';

export type Destination =
  | { kind: 'external' }
  /** The page may be unpublished. `anchor` is the id to link to, or what was written where none was found. */
  | { kind: 'page'; page: Page; anchor?: string; anchorFound: boolean }
  /** Never a Markdown file. */
  | { kind: 'file'; path: string }
  | Missing;

export interface Missing {
  kind: 'missing';
  /** "folder" has no page of its own, and "unread" is a Markdown file that is not among the pages. */
  reason: 'absent' | 'outside' | 'folder' | 'unread';
  /** The path that was looked for. */
  path: string;
  /** A file of the same name in another folder. */
  namesake?: string;
}

export type LinkResolver = (fromFile: string, link: Pick<Link, 'target' | 'wiki'>) => Destination;

/** Stands for the address of a site that Jekyll builds. What follows it may be a page that only Jekyll makes. */
export const siteRoot = '/~site/';

const markdownExtension = /\.(?:md|markdown)$/i;

/** Where a link leads, before its page is looked at. */
type Address = Exclude<Destination, { kind: 'page' }> | { kind: 'page'; file: string; fragment: string };

type FileFinder = (...link: Parameters<LinkResolver>) => Address;

/**
 * The resolver of a whole rulebook. The pages are indexed when the first link is followed, and each is followed once,
 * for as long as no file comes, goes or is called something else.
 */
export function linkDestinations(
  pages: readonly Page[],
  paths: ReadonlySet<string>,
  isVault = false,
  memory = new Memory(),
): LinkResolver {
  const pagesByFile = new Map(pages.map((page) => [page.file, page]));
  let find: FileFinder | undefined;
  function finder(): FileFinder {
    const names = pages.map((page) => memory.reuse(namesOf, page, [], () => namesOf(page)));
    return memory.reuse(fileFinder, '', [isVault, ...names, ...paths], () =>
      onceEach(fileFinder(pages, paths, isVault)),
    );
  }
  return (from, link) => {
    const address = (find ??= finder())(from, link);
    if (address.kind !== 'page') return address;
    const page = known(pagesByFile.get(address.file));
    const byWording = (): Map<string, string> => memory.reuse(anchorsByWording, page, [], () => anchorsByWording(page));
    return { kind: 'page', page, ...anchorIn(page, address.fragment, byWording) };
  };
}

/** All that `fileFinder` reads of a page. */
function namesOf({ file, title, formerTitle, permalinks, frontmatter: { aliases, formerly, ruleset } }: Page): string {
  const texts = [aliases, formerly].map((names) => itemsOf(names).map(({ text }) => text));
  return JSON.stringify([file, title, formerTitle, permalinks, texts, ruleset !== undefined]);
}

function onceEach(find: FileFinder): FileFinder {
  const found = new Map<string, Map<string, Address>>();
  return (from, link) => {
    const onPage = remembered(found, from, () => new Map<string, Address>());
    return remembered(onPage, link.wiki ? `\n${link.target}` : link.target, () => find(from, link));
  };
}

/** Finds what a link leads to, as GitHub, Jekyll or Obsidian would. It only ever answers with the given pages and paths. */
function fileFinder(pages: readonly Page[], paths: ReadonlySet<string>, isVault: boolean): FileFinder {
  const pagesByFile = new Map(pages.map((page) => [page.file, page]));
  const files = [...new Set([...pagesByFile.keys(), ...paths])].sort();
  const byAddress = addressesOf(files, pages);
  const byName = Map.groupBy(files, (file) => nameOf(file));
  const folders = new Set(
    files.flatMap((file) => [...file.matchAll(/\//g)].map(({ index }) => loose(file.slice(0, index)))),
  );
  const byAlias = new Map([
    ...pages.map(({ formerTitle, title, file }) => [fold(formerTitle ?? title), file] as const),
    ...pages.flatMap(({ title, frontmatter, file }) =>
      [title, ...itemsOf(frontmatter.aliases).map((alias) => alias.text)].map((name) => [fold(name), file] as const),
    ),
  ]);

  // Jekyll serves a post without the date in its name, and Hugo a section by its folder.
  const bySlug = new Map(
    pages.flatMap(({ file }) => {
      const [, post, section] = /(?:^|\/)(?:\d{4}-\d\d-\d\d-([^/]+)|([^/]+)\/_?index\.md)$/.exec(file) ?? [];
      return (post ?? section) ? [[nameOf(post ?? section ?? ''), file] as const] : [];
    }),
  );
  const byFormerName = new Map(
    pages.flatMap((page) => formerNamesOf(page).map((name) => [fold(nameOf(name)), page.file] as const)),
  );
  const renamed = renameFollower(pages);

  const at = (path: string | undefined): string | undefined => {
    if (path === undefined || pagesByFile.has(path) || paths.has(path)) return path;
    return byAddress.get(loose(path)) ?? byAddress.get(loose(path).replace(/(?:(?:^|\/)index)?\.html?$/, ''));
  };
  const byPath = (from: string, path: string): string | undefined =>
    at(joined(folderOf(from), path)) ??
    // Jekyll serves a page as a folder, and Obsidian counts from the top.
    (markdownExtension.test(path) ? undefined : at(joined(from.replace(markdownExtension, ''), path))) ??
    (path.includes('/') ? at(joined('', path)) : undefined);
  const byWikiName = (from: string, name: string): string | undefined => {
    const ending = `/${loose(name).replace(markdownExtension, '')}`;
    const namesakes = byName
      .get(nameOf(name))
      ?.filter((file) => `/${loose(file).replace(markdownExtension, '')}`.endsWith(ending));
    return (
      at(joined(folderOf(from), name)) ?? closest(from, namesakes) ?? at(joined('', name)) ?? byAlias.get(fold(name))
    );
  };
  // A site's root, or a vault's, may lie above or below the rulebook's.
  const byEnding = (from: string, path: string): string | undefined => {
    const names = path
      .replace(/(?:\/_?index)?\.html?$/, '')
      .split('/')
      .filter((name) => !/^\.{0,2}$/.test(name));
    return names
      .values()
      .map((_, at) => byWikiName(from, names.slice(at).join('/')))
      .find(Boolean);
  };
  const byToolPath = (from: string, path: string, wiki: boolean): string | undefined =>
    isVault || (wiki ? path.includes('/') : path.startsWith('/'))
      ? (byEnding(from, path) ?? bySlug.get(nameOf(path.replace(/\/$|\.html?$/, ''))))
      : undefined;
  const byFormerPath = (from: string, path: string, wiki: boolean): string | undefined => {
    const [near, fromTop] = [folderOf(from), ''].map((start) => joined(start, path));
    const paths = [near, wiki || path.includes('/') ? fromTop : undefined];
    const [found] = paths.flatMap((former) => (former === undefined ? [] : (at(renamed(former)) ?? [])));
    return found ?? (wiki ? byFormerName.get(fold(nameOf(path))) : undefined);
  };
  const whyMissing = (path: string | undefined): Missing['reason'] => {
    if (path === undefined) return 'outside';
    return path === '' || folders.has(loose(path)) ? 'folder' : 'absent';
  };

  return (from, { target, wiki }) => {
    // Liquid fills in an address when another tool builds the site.
    if (!wiki && /^\s*(?:[a-z][a-z\d+.-]*:|[/\\]{2})|\{[{%]/i.test(target)) return { kind: 'external' };
    const [address = '', ...parts] = target.trim().split('#');
    const path = wiki
      ? address.trim()
      : decoded(address.replace(siteRoot, '/').replace(/\?.*/s, '')).replaceAll('\\', '/');
    const file =
      path === ''
        ? from
        : ((wiki ? byWikiName : byPath)(from, path) ?? byFormerPath(from, path, wiki) ?? byToolPath(from, path, wiki));
    const page = pagesByFile.get(file ?? '');
    if (page) return { kind: 'page', file: page.file, fragment: decoded(parts.at(-1) ?? '') };
    if (file !== undefined && markdownExtension.test(file)) return { kind: 'missing', reason: 'unread', path: file };
    if (file !== undefined) return { kind: 'file', path: file };
    if (target.startsWith(siteRoot)) return { kind: 'external' };

    const wanted = wiki ? path : joined(folderOf(from), path);
    const reason = whyMissing(wanted);
    return { kind: 'missing', reason, path: wanted ?? path, namesake: closest(from, byName.get(nameOf(path))) };
  };
}

/** Every address that leads to a file. Where two files share one, the more direct claim wins. */
function addressesOf(files: string[], pages: readonly Page[]): Map<string, string> {
  const markdown = files.filter((file) => markdownExtension.test(file));
  const fronts = (name: string): [string, string][] =>
    markdown.filter((file) => nameOf(file) === name).map((file) => [folderOf(file), file]);
  const claims: (readonly [string, string])[] = [
    ...pages.flatMap((page) =>
      page.permalinks.map((link) => [joined('', link.replace(/\.html?$/, '')) ?? link, page.file] as const),
    ),
    ...fronts('readme'),
    ...fronts('_index'),
    ...fronts('index'),
    ...markdown.map((file) => [file.replace(markdownExtension, ''), file] as const),
    ...files.map((file) => [file, file] as const),
  ];
  return new Map(claims.map(([address, file]) => [loose(address), file]));
}

/** A page's anchors by the wording of their headings, and its tables' by their former ids. The first of two alike wins. */
function anchorsByWording(page: Page): Map<string, string> {
  const former = page.tables.flatMap((table) =>
    formerTables(page, table).map((old) => ({ text: old.anchor, anchor: table.anchor })),
  );
  return new Map([...page.headings, ...former].toReversed().map(({ text, anchor }) => [wording(text), anchor]));
}

function anchorIn(
  { anchors }: Page,
  written: string,
  byWording: () => ReadonlyMap<string, string>,
): { anchor?: string; anchorFound: boolean } {
  if (written === '' || written === '/') return { anchorFound: true };
  const anchor =
    anchors.get(written) ?? anchors.get(slug(written.trim().normalize('NFC'))) ?? byWording().get(wording(written));
  // Browsers know "#top" without an element.
  if (anchor === '' || (anchor === undefined && written.toLowerCase() === 'top')) return { anchorFound: true };
  return { anchor: anchor ?? written, anchorFound: anchor !== undefined };
}

/** In lower case, the Turkish İ keeps a dot of its own that nobody types. */
const wording = (text: string): string => fold(text).replaceAll('\u0307', '');

/** Nothing, if the path climbs out of the rulebook. */
function joined(folder: string, path: string): string | undefined {
  const parts: string[] = [];
  for (const part of (path.startsWith('/') ? path : `${folder}/${path}`).split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part !== '' && part !== '.' && part !== '..') parts.push(part);
  }
  return parts.join('/');
}

/** The file that shares the most folders with the linking page, and among those the one nearest the top. */
function closest(from: string, files: string[] = []): string | undefined {
  const here = from.split('/');
  const shared = (file: string): number =>
    file.split('/').findIndex((part, depth, parts) => part !== here[depth] || depth === parts.length - 1);
  return files.toSorted((a, b) => shared(b) - shared(a) || a.split('/').length - b.split('/').length)[0];
}

const nameOf = (path: string): string => loose(path.slice(path.lastIndexOf('/') + 1)).replace(markdownExtension, '');

/** Links are written on systems that ignore letter case, and macOS stores accents apart from their letters. */
const loose = (path: string): string => path.normalize('NFC').toLowerCase();

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare percent sign, as in "50% off.md".
    return text;
  }
}
