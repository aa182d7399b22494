/*
 * The way in to render/. The pages are put in order and given addresses; prose/ turns each into HTML, with what
 * calculators/, roll-tables/ and house-rules/ add to it; and search/ makes records of what it says.
 */
import type { Rulebook } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { counted } from '../diagnostics/wording.ts';
import { rollTablesOf } from '../emit/roll-tables/roll-tables.ts';
import type { Page } from '../parse/page.ts';
import { AddressBook, hrefOf, normalBase } from './addresses.ts';
import { calculatorsOn, type PlacedCalculator } from './calculators/calculators.ts';
import type { Embed } from './embeds.ts';
import { FormerAddresses } from './former-addresses.ts';
import { frameBelow, frameOf, groupsOf, linkTo } from './frame.ts';
import { Agreement } from './house-rules/agreement.ts';
import { listPage } from './house-rules/list-page.ts';
import { mergedBooks } from './house-rules/merged-book.ts';
import { sourceFinder } from './house-rules/versions.ts';
import { entriesUnder, outlineOf, partOf, type Entry } from './outline.ts';
import { creditsOf, gatherPart, indexPage, type RenderedEntry } from './parts.ts';
import { lazy } from './lazy.ts';
import { lookOf } from './look.ts';
import { Linker } from './prose/links.ts';
import { noProse, renderProse } from './prose/render-prose.ts';
import { tableAnnotator } from './prose/table-notes.ts';
import { Rollers } from './roll-tables/rollers.ts';
import { addedRecords } from './search/added-records.ts';
import type { SearchRecord } from './search/records.ts';
import { SheetsPages } from './sheets/sheets-pages.ts';
import type { Card, ProsePage, Site } from './site.ts';
import { offersWorkshop, publishedBook } from './source/book.ts';
import type { UsedFile } from './used-files.ts';

export interface SiteOptions {
  /** The path under which the site will be served. */
  base?: string;
  /** From the checks. The faults of plain tables are shown beside them. */
  findings?: readonly Finding[];
  /** Faults that were accepted in place. They are not shown, but a table that has one still cannot be rolled. */
  accepted?: readonly Finding[];
  /** Whether a page's prose is wanted. The workshop shows one page at a time. */
  shows?: (page: Page) => boolean;
  onProgress?: (done: number, total: number) => void;
}

export interface RenderedSite {
  site: Site;
  searchRecords: SearchRecord[];
  usedFiles: UsedFile[];
  embeds: Embed[];
  /** For the workshop, unless that is turned off: a `Book`, as JSON. */
  book?: string;
}

/** All that a site shows, from the published pages alone. It reads and writes nothing, and leaves the rulebook as it was. */
export function renderSite(rulebook: Rulebook, options: SiteOptions = {}): RenderedSite {
  const { findings = [], accepted = [] } = options;
  const base = normalBase(options.base ?? '/');
  const addresses = new AddressBook();
  const home = outlineOf(rulebook, addresses);
  const entries = entriesUnder(home);

  const books = mergedBooks(entries, addresses, base);
  const hrefOfSource = sourceFinder(base);
  const sheets = new SheetsPages(rulebook, entries, addresses, base);
  const calculatorsOf = new Map(
    entries.map((entry) => [entry, calculatorsOn(entry, base, hrefOfSource, sheets.linksFor(entry))]),
  );
  const allCalculators = [...calculatorsOf.values()].flat();
  const linker = new Linker(rulebook, entries, addresses, base);
  const rollers = new Rollers(
    rollTablesOf(rulebook, [...findings, ...accepted]),
    rulebook.destinationOf,
    linker,
    entries,
    base,
  );
  const notesOn = tableAnnotator(rulebook, allCalculators, findings);
  const context = { base, linker, rollers, notesOn, books, agreement: new Agreement(entries) };
  const rendered = [...calculatorsOf].map(([entry, calculators], done): RenderedEntry => {
    options.onProgress?.(done, entries.length);
    const isWanted = !entry.page || (options.shows?.(entry.page) ?? true);
    return { entry, calculators, prose: isWanted ? renderProse(entry, calculators, context) : noProse };
  });

  const members = Map.groupBy(rendered, ({ entry }) => partOf(entry));
  const parts = new Map([...members].map(([front, all]) => [front, gatherPart(front, all, addresses, base)]));
  for (const [front, { summary }] of parts) summary.sheets = sheets.summaryOf(front);
  const sheetPages = sheets.rendered(allCalculators, (front) => parts.get(partOf(front))?.summary);
  const index = indexPage(home, [...parts.values()], base);

  const prosePages = rendered.map(({ entry, prose: { titleId, html, contents, calculators } }, position): ProsePage => {
    const [previous, next] = [entries[position - 1], entries[position + 1]].map((other) =>
      other && partOf(other) === partOf(entry) ? linkTo(other, base) : undefined,
    );
    const frame = { ...frameOf(entry, base, parts.get(partOf(entry))?.summary), contents };
    const cards = groupsOf(entry.children, (child) => cardOf(child, calculatorsOf, base));
    return {
      kind: 'prose',
      address: entry.address,
      frame,
      titleId,
      get html() {
        return html();
      },
      calculators,
      cards,
      previous,
      next,
    };
  });

  const added = [
    ...[...books.values()].map((book) => listPage(book, base, parts.get(book.front)?.summary)),
    ...[...parts.values()].flatMap((part) => part.cheatSheet ?? []),
    ...sheetPages.map(({ page }) => page),
  ];
  const former = new FormerAddresses(entries, base);
  const site: Site = {
    title: home.title,
    language: (entries.find((entry) => entry.ruleset) ?? home).language,
    base,
    look: lookOf(home, rulebook, linker, base),
    frame: frameBelow(home, base, {}),
    index: index && { title: index.frame.title, href: hrefOf(base, index.address) },
    // A home page that stands alone is nothing to narrow a search to.
    parts: [...parts].filter(([front]) => front !== home || members.get(home)?.[1]).map(([, part]) => part.summary),
    pages: [...prosePages, ...(index ? [index] : []), ...added, ...former.redirects(added, addresses)],
    calculators: allCalculators.map(({ calculator }) => calculator),
  };
  // It claims last, so that a page about a workshop keeps its address.
  if (offersWorkshop(rulebook)) site.workshop = addresses.claim('workshop');
  const book = lazy(() => site.workshop && JSON.stringify(publishedBook(rulebook, linker.usedFiles())));
  const tableEmbeds = rollers.embeds();
  former.keepEmbeds(allCalculators, tableEmbeds);
  const embeds = [...[...allCalculators, ...sheetPages].map(({ embed }) => embed), ...tableEmbeds];
  return {
    site,
    searchRecords: [
      ...rendered.flatMap(({ prose }) => prose.records),
      ...addedRecords([...(index ? [index] : []), ...added], entries),
    ],
    usedFiles: [...linker.usedFiles(), ...sheets.files],
    embeds,
    get book() {
      return book();
    },
  };
}

function cardOf(entry: Entry, calculatorsOf: Map<Entry, PlacedCalculator[]>, base: string): Card {
  const within = entriesUnder(entry);
  const counts = {
    page: within.length - 1,
    calculator: within.flatMap((member) => calculatorsOf.get(member) ?? []).length,
  };
  return {
    ...linkTo(entry, base),
    ...creditsOf(entry),
    description: entry.page?.frontmatter.description?.text,
    counts: Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : [])),
  };
}
