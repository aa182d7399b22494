// What the workshop starts from: a rulebook's pages as text, and where each stands on the site.
import { isIndex } from '../../compile/find-rulesets.ts';
import type { CompiledRuleset, Rulebook } from '../../compile/rulebook.ts';
import { readYesOrNo } from '../../model/names.ts';
import { folderOf } from '../../model/paths.ts';
import { shippedFolder } from '../../overlay/lineage.ts';
import { withAncestors } from '../../overlay/versions.ts';
import { linkDestinations } from '../../parse/links.ts';
import type { Page } from '../../parse/page.ts';
import { AddressBook } from '../addresses.ts';
import { entriesUnder, outlineOf } from '../outline.ts';
import type { UsedFile } from '../used-files.ts';
import { leadLinks } from './lead.ts';
import { frontmatterText, pageSource } from './page-source.ts';

export interface Book {
  name: string;
  language: string;
  breaksLines: boolean;
  isVault?: boolean;
  /** By path. Those of a shipped base start with `shippedFolder`. */
  files: Record<string, string>;
  /** Its other files by path, each with its address if it has one. */
  attachments: Record<string, string>;
  rulesets: { id: string; title: string; folder: string }[];
  /** In reading order. An inherited page was written in `source`. */
  pages: { title: string; address: string; file: string; source?: string }[];
}

/** Any word but a yes turns it off, also on a home page that is not published. */
export function offersWorkshop({ loosePages, rulesets }: Rulebook): boolean {
  const own = rulesets.flatMap(({ pages, overlay }) => overlay?.written ?? pages);
  return [...loosePages, ...own].every(({ frontmatter }) =>
    readYesOrNo(frontmatter.site_look?.workshop?.text ?? 'yes'),
  );
}

/** A book without its files. `moved` gives the path that one of the rulebook's has in it. */
export function contentsOf(
  rulebook: Rulebook,
  moved: (path: string) => string = String,
): Omit<Book, 'files' | 'attachments'> {
  const entries = entriesUnder(outlineOf(rulebook, new AddressBook()));
  return {
    name: rulebook.name,
    language: rulebook.notation.language,
    breaksLines: rulebook.breaksLines,
    rulesets: entries.flatMap(({ ruleset, folder, title }) =>
      ruleset && ruleset.folder === folder
        ? {
            id: ruleset.published.id,
            title,
            folder: folderOf(moved(folder === '' ? 'index.md' : `${folder}/index.md`)),
          }
        : [],
    ),
    pages: entries.flatMap(({ page, ruleset, title, address }) => {
      if (!page) return [];
      const source = ruleset?.overlay?.inherited.get(page)?.file;
      return { title, address, file: moved(page.file), source: source && moved(source) };
    }),
  };
}

/**
 * The published pages, rebuilt, as a folder that stands by itself and has room for house rules: a rulebook that is one
 * ruleset goes into a folder of its own, and a base from beside the rulebook goes beside that.
 */
export function publishedBook(rulebook: Rulebook, usedFiles: readonly UsedFile[]): Book {
  const top = rulebook.rulesets.find(({ folder }) => folder === '');
  const moved = (path: string): string =>
    !top || path.startsWith(`${shippedFolder}/`) ? path : `${top.published.id}/${path}`.replace(/^[^/]*\/\.\.\//, '');
  const addresses = new Map(usedFiles.map(({ path, address }) => [path, address]));
  const attachments = new Map<string, string>();
  const files = rebuiltFiles(rulebook, (path) => {
    const real = rulebook.inheritedFiles?.get(path) ?? path;
    const address = rulebook.withholding.attachment(real) && addresses.get(real);
    if (address) attachments.set(real, address);
    return address !== undefined;
  });
  return {
    ...contentsOf(rulebook, moved),
    files: Object.fromEntries([...files].map(([path, text]) => [moved(path), text])),
    attachments: Object.fromEntries([...attachments].map(([path, address]) => [moved(path), address])),
  };
}

/** Every published page of a rulebook and of its bases, by the path that it has there. */
export function rebuiltFiles(
  rulebook: Rulebook,
  isShown: (path: string) => boolean,
  isWanted: (path: string) => boolean = () => true,
): Map<string, string> {
  const files = new Map<string, string>();
  const open = rulebook.rulesets.filter(isPublished);
  const inherited = new Set(
    open.flatMap(({ overlay }) => [...(overlay?.inherited.values() ?? [])]).map(({ file }) => file),
  );

  function add(pages: readonly Page[], ruleset?: CompiledRuleset): void {
    const isOutside = ruleset !== undefined && !rulebook.rulesets.includes(ruleset);
    const destinationOf = isOutside
      ? linkDestinations(pages, new Set(rulebook.inheritedFiles?.values()))
      : rulebook.destinationOf;
    const neighbours = (): Page[] =>
      (ruleset ? pages : rulebook.rulesets.flatMap((one) => one.pages).concat(pages)).filter(
        ({ published }) => published,
      );
    for (const page of ruleset?.overlay?.written ?? pages) {
      if (!page.published || !isWanted(page.file)) continue;
      // The site has no page of a base from outside that the house rules drop.
      const isDropped = page.file.startsWith('../') && !inherited.has(page.file);
      const shown = isDropped ? { ...page, tree: { ...page.tree, children: [] } } : page;
      const lead = leadLinks({ from: page.file, destinationOf, isShown });
      files.set(page.file, pageSource(shown, { ruleset, neighbours, lead }));
    }
  }

  add(rulebook.loosePages);
  for (const ruleset of new Set(open.flatMap(withAncestors))) {
    add(ruleset.pages, ruleset);
    if (ruleset.folder === '' && isPublished(ruleset)) declareTop(files, ruleset);
  }
  return files;
}

function isPublished({ pages, overlay }: CompiledRuleset): boolean {
  return (overlay?.written ?? pages).some(({ published }) => published);
}

/** A first page of rules works without an index.md, but only as a rulebook of its own. */
function declareTop(files: Map<string, string>, { pages, notation }: CompiledRuleset): void {
  if (pages.some(({ frontmatter }) => frontmatter.ruleset)) return;
  const index = [...files.keys()].find((path) => isIndex(path) && folderOf(path) === '') ?? 'index.md';
  const declaration = frontmatterText({ ruleset: { language: notation.language } });
  const text = files.get(index) ?? '';
  files.set(index, text.startsWith('---\n') ? declaration.slice(0, -4) + text.slice(4) : declaration + text);
}
