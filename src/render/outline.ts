import type { CompiledRuleset, Rulebook } from '../compile/rulebook.ts';
import { publishedPages } from '../emit/published.ts';
import { labelOf } from '../model/names.ts';
import { groupedNames, pageKey } from '../parse/page-groups.ts';
import type { Page } from '../parse/page.ts';
import { slugOf, type AddressBook } from './addresses.ts';

/** A published page or a folder of them, with its place in the site. */
export interface Entry {
  /** Its file's or folder's name, without `.md`. */
  name: string;
  title: string;
  address: string;
  /** For a folder: its path in the rulebook. */
  folder?: string;
  /** Missing for a folder that has no front page of its own. */
  page?: Page;
  ruleset?: CompiledRuleset;
  language: string;
  parent?: Entry;
  /** The heading that its folder's `page_groups` puts it under. */
  group?: string;
  /** In reading order. */
  children: Entry[];
}

interface Folder {
  path: string;
  pages: Map<string, Page>;
  folders: Map<string, Folder>;
}

/** The published pages as a tree under the home page. No secret page enters it, so none can show or shift an address. */
export function outlineOf(rulebook: Rulebook, addresses: AddressBook): Entry {
  const rulesets = new Map(rulebook.rulesets.map((ruleset) => [ruleset.folder, ruleset]));

  function folderEntry(folder: Folder, name: string, parent?: Entry, sibling?: Page): Entry {
    const frontName = frontPageName(folder);
    const page = frontName === undefined ? sibling : folder.pages.get(frontName);
    const ruleset = rulesets.get(folder.path) ?? parent?.ruleset;
    const entry: Entry = {
      name,
      title: page?.frontmatter.ruleset?.title?.text ?? frontTitle(page) ?? labelOf(name),
      address: parent ? addresses.claim(parent.address + slugOf(name)) : '',
      folder: folder.path,
      page,
      ruleset,
      language: (ruleset ?? rulebook).notation.language,
      parent,
      children: [],
    };
    const names = new Set([...folder.folders.keys(), ...folder.pages.keys()]);
    for (const childName of [...names].sort(inClaimingOrder)) {
      const subfolder = folder.folders.get(childName);
      const childPage = childName === frontName ? undefined : folder.pages.get(childName);
      // "monsters.md" beside "monsters/" is that folder's front page, unless it has its own.
      const isFront = subfolder && frontPageName(subfolder) === undefined && !rulesets.has(subfolder.path);
      if (subfolder) entry.children.push(folderEntry(subfolder, childName, entry, isFront ? childPage : undefined));
      if (childPage && !isFront) entry.children.push(pageEntry(childPage, childName, entry));
    }
    entry.children = inGroups(entry.children.sort(inReadingOrder), page);
    return entry;
  }

  function pageEntry(page: Page, name: string, parent: Entry): Entry {
    const address = addresses.claim(parent.address + slugOf(name));
    const { ruleset, language } = parent;
    return { name, title: page.title, address, page, ruleset, language, parent, children: [] };
  }

  return folderEntry(foldersOf(publishedPages(rulebook).map(({ page }) => page)), rulebook.name);
}

/** The entry and all below it, in reading order. */
export function entriesUnder(entry: Entry): Entry[] {
  return [entry, ...entry.children.flatMap(entriesUnder)];
}

/** The entries above this one, from the home page down. */
export function ancestorsOf({ parent }: Entry): Entry[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

/** The ruleset or top folder that an entry belongs to. For a page at the top, that is the home page. */
export function partOf(entry: Entry): Entry {
  const line = [...ancestorsOf(entry), entry];
  return (
    line.find(({ ruleset }) => ruleset) ?? line.slice(0, 2).findLast(({ folder }) => folder !== undefined) ?? entry
  );
}

function foldersOf(pages: Page[]): Folder {
  const root: Folder = { path: '', pages: new Map(), folders: new Map() };
  for (const page of pages) {
    const names = page.file.split('/');
    let folder = root;
    for (const [depth, name] of names.slice(0, -1).entries()) {
      const path = names.slice(0, depth + 1).join('/');
      const next = folder.folders.get(name) ?? { path, pages: new Map(), folders: new Map() };
      folder.folders.set(name, next);
      folder = next;
    }
    const fileName = names.at(-1) ?? '';
    const name = fileName.replace(/\.[^.]*$/, '');
    folder.pages.set(folder.pages.has(name) ? fileName : name, page);
  }
  return root;
}

function frontPageName({ pages }: Folder): string | undefined {
  if (pages.has('index')) return 'index';
  const names = [...pages.keys()];
  return names.find((name) => /^_?index$/i.test(name)) ?? names.find((name) => /^readme$/i.test(name));
}

/** A front page names its folder only with a title that it declares or opens with, and that says more than "Home". */
function frontTitle(page: Page | undefined): string | undefined {
  const isTitled = page && (page.frontmatter.title ?? page.tree.children[0]?.type === 'heading');
  return isTitled && !/^(home|index|readme)$/i.test(page.title) ? page.title : undefined;
}

/** Of two names with one slug, the one that is already written as that slug keeps it. */
function inClaimingOrder(a: string, b: string): number {
  return Number(slugOf(a) !== a) - Number(slugOf(b) !== b) || (a < b ? -1 : 1);
}

/** The pages that no group names come first, as an introduction does. */
function inGroups(children: Entry[], front: Page | undefined): Entry[] {
  const named = Map.groupBy(children, ({ name }) => pageKey(name));
  const grouped: Entry[] = [];
  for (const { group, key } of groupedNames(front)) {
    for (const child of named.get(key) ?? []) grouped.push(Object.assign(child, { group }));
    named.delete(key);
  }
  return [...children.filter(({ group }) => group === undefined), ...grouped];
}

const alphabet = new Intl.Collator('en', { numeric: true });

function inReadingOrder(a: Entry, b: Entry): number {
  return orderOf(a) - orderOf(b) || alphabet.compare(a.name, b.name);
}

/** Outside a section of Hugo's, a weight is more likely in pounds. */
function orderOf({ page, parent }: Entry): number {
  const isHugo = [page, parent?.page].some((one) => one?.file.endsWith('_index.md'));
  const order = Number.parseFloat(page?.frontmatter.order?.text ?? (isHugo ? page?.weight : undefined) ?? '');
  return Number.isFinite(order) ? order : Number.MAX_SAFE_INTEGER;
}
