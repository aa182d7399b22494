// One page as players will see it, by the code that makes the site.
import type { Verdict } from '../checks/acceptance.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import type { Page } from '../parse/page.ts';
import { AddressBook, hrefOf } from '../render/addresses.ts';
import { ancestorsOf, entriesUnder, outlineOf } from '../render/outline.ts';
import { renderSite } from '../render/render-site.ts';
import type { Book } from '../render/source/book.ts';

export interface PageLink {
  file: string;
  title: string;
  /** The title of the folder that it stands in. */
  group: string;
  /** What the preview's links call it. No such page may be on the site. */
  href: string;
  /** The titles of its tables. */
  tables: string[];
}

export interface Preview {
  title: string;
  description?: string;
  language: string;
  html: string;
  /** Where the site has each file that the page uses. One that it lacks is not listed. */
  attachments: Record<string, string>;
}

export function pageLinks(rulebook: Rulebook, base: string): PageLink[] {
  return entriesUnder(outlineOf(rulebook, new AddressBook())).flatMap((entry) => {
    const { page, title, address } = entry;
    const folder = entry.folder === undefined ? ancestorsOf(entry).at(-1) : entry;
    return page
      ? {
          file: page.file,
          title,
          group: folder?.title ?? '',
          href: hrefOf(base, address),
          tables: [...new Set(page.tables.map((table) => table.title))],
        }
      : [];
  });
}

/** Nothing for a secret page. */
export function previewOf(
  rulebook: Rulebook,
  { file }: Page,
  book: Book,
  base: string,
  verdict?: Verdict,
): Preview | undefined {
  const href = pageLinks(rulebook, base).find((link) => link.file === file)?.href;
  const { site, usedFiles } = renderSite(rulebook, { base, ...verdict, shows: (page) => page.file === file });
  const page = site.pages.find(({ address }) => hrefOf(base, address) === href);
  if (page?.kind !== 'prose') return undefined;
  const attachments = usedFiles.flatMap(({ path, address }) => {
    const real = Object.hasOwn(book.attachments, path) && book.attachments[path];
    return real ? [[hrefOf(base, address), hrefOf(base, real)] as const] : [];
  });
  const { title, description, language } = page.frame;
  return { title, description, language, html: page.html, attachments: Object.fromEntries(attachments) };
}
