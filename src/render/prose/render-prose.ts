/* One page's Markdown is made safe, has its links, callouts and tables dressed, and is cut into passages. */
import type { Element, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { changesAnother } from '../../overlay/blocks.ts';
import { calculatorAnchor } from '../../model/names.ts';
import { fragmentOf } from '../addresses.ts';
import { calculatorElement, type PlacedCalculator } from '../calculators/calculators.ts';
import { sheetTable, type SheetTable } from '../cheat-sheet.ts';
import { elementsIn, idOf, replaceElements, textOf } from '../elements.ts';
import { noteHouseRules, type HouseRuleContext } from '../house-rules/house-rules.ts';
import { markTable } from '../house-rules/marks.ts';
import { originalNumbers } from '../house-rules/versions.ts';
import { lazy } from '../lazy.ts';
import { partOf, type Entry } from '../outline.ts';
import type { Rollers } from '../roll-tables/rollers.ts';
import { pageRecords } from '../search/page-records.ts';
import type { SearchRecord } from '../search/records.ts';
import type { ContentsLink, SiteLink } from '../site.ts';
import { calloutOf } from './callouts.ts';
import { markDice } from './dice.ts';
import { aroundEmbeds, linksAndEmbeds } from './embedded-notes.ts';
import { contentsOf, passageHolding, passagesOf, takeTitle, tidyHeadings, type Passage } from './passages.ts';
import { safeTree } from './safe-tree.ts';
import type { TableAnnotator } from './table-notes.ts';
import { tableBlock } from './tables.ts';

export interface ProseContext extends HouseRuleContext {
  notesOn: TableAnnotator;
  rollers: Rollers;
}

/** All that the site takes from one page. It holds no tree, so that a large book's pages need not all stay in memory. */
export interface RenderedProse {
  titleId?: string;
  html: () => string;
  contents: ContentsLink[];
  calculators: SiteLink[];
  tables: SheetTable[];
  records: SearchRecord[];
}

export const noProse: RenderedProse = { html: () => '', contents: [], calculators: [], tables: [], records: [] };

export function renderProse(entry: Entry, calculators: PlacedCalculator[], context: ProseContext): RenderedProse {
  const { tree, tables } = dressedTree(entry, context);
  const titleId = takeTitle(tree, entry);
  tidyHeadings(tree);
  const passages = passagesOf(tree);

  const placed = Map.groupBy(calculators, ({ rule: { section } }) => {
    if (section === undefined) return passages.at(-1);
    return section === titleId ? passages[0] : (passageHolding(passages, section) ?? passages.at(-1));
  });
  // Search takes what it needs before the notes are added, so that it never finds a superseded word.
  const records = pageRecords(entry, passages, calculators, context);
  noteHouseRules(entry, passages, context);
  const sections = passages.flatMap((passage) => sectionOf(passage, placed.get(passage) ?? []));

  return {
    titleId,
    html: lazyHtml(sections),
    contents: contentsOf(passages),
    calculators: passages
      .flatMap((passage) => placed.get(passage) ?? [])
      .map(({ rule }) => ({ title: rule.title, href: fragmentOf(calculatorAnchor(rule.id)) })),
    tables,
    records,
  };
}

/** The page's safe tree with its links led to their addresses, and its callouts and tables dressed. */
function dressedTree(
  entry: Entry,
  { base, linker, notesOn, rollers, books }: ProseContext,
): { tree: Root; tables: SheetTable[] } {
  const { page, ruleset } = entry;
  const tables: SheetTable[] = [];
  if (!page) return { tree: { type: 'root', children: [] }, tables };

  const tree = safeTree(page, {
    calculated: ruleset?.calculated,
    beforeHouseRules: originalNumbers(entry),
    breaksLines: linker.breaksLines(entry),
  });
  const linkOrEmbed = linksAndEmbeds(entry, linker);
  const markdownTables = new Map(page.tables.map((table) => [table.anchor, table]));
  replaceElements(tree, (element) => {
    switch (element.tagName) {
      case 'a':
        return linkOrEmbed(element);
      case 'p':
        return aroundEmbeds(element);
      case 'img':
        return linker.image(element, entry);
      case 'code':
        return rollers.span(element, entry);
      case 'blockquote':
        return calloutOf(element);
      case 'li':
        nameCheckbox(element);
        return undefined;
      case 'table': {
        const markdown = markdownTables.get(idOf(element) ?? '');
        const block = tableBlock(
          element,
          markdown ? notesOn(markdown, ruleset?.published.id) : { usedBy: [], faults: [] },
        );
        if (!markdown) return block;
        rollers.dress(block, markdown, entry);
        const houseRules = markTable(block, markdown, entry, books.get(partOf(entry)));
        if (!changesAnother(page, markdown)) tables.push(sheetTable(block, markdown, entry, houseRules, base));
        return block;
      }
      default:
        return undefined;
    }
  });
  markDice(tree);
  return { tree, tables };
}

/** Markdown gives the box of a task list no name for a screen reader to say. */
function nameCheckbox(item: Element): void {
  for (const box of elementsIn(item, ({ tagName }) => tagName === 'input')) box.properties.ariaLabel ??= textOf(item);
}

/** A passage as HTML, with the calculators that stand beside it. */
interface Section {
  prose: string;
  calculators: PlacedCalculator[];
}

function sectionOf({ heading, body }: Passage, calculators: PlacedCalculator[]): Section[] {
  if (!heading && body.length === 0 && calculators.length === 0) return [];
  return [{ prose: toHtml(h('.prose', heading, body)), calculators }];
}

/** The data of a calculator is costly to cut out, so it waits until the page is asked for. */
function lazyHtml(sections: Section[]): () => string {
  const htmlOf = ({ prose, calculators }: Section): string => {
    const cards = calculators.map(calculatorElement);
    return `<section class="passage">${prose}${cards.length > 0 ? toHtml(h('.calculators', cards)) : ''}</section>`;
  };
  return lazy(() => sections.map(htmlOf).join(''));
}
