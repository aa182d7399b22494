import type { Element, ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import {
  rollTableFinder,
  type Position,
  type RollTable,
  type RollTableFinder,
} from '../../emit/roll-tables/roll-tables.ts';
import { chanceText, waysToRoll } from '../../emit/roll-tables/roll-ways.ts';
import type { LinkResolver } from '../../parse/links.ts';
import type { MarkdownTable, Page } from '../../parse/page.ts';
import { hrefOf, slugOf } from '../addresses.ts';
import { childElements, elementsIn, hasClass, scriptJson, transplanted } from '../elements.ts';
import type { Embed } from '../embeds.ts';
import type { Entry } from '../outline.ts';
import { onwardFinder, type OnwardFinder } from './onward-tables.ts';
import { rollerControls } from './roller-controls.ts';
import { tablesFrom, type RollerData } from './roller-data.ts';

/** Gives each sound roll table its Roll button and its chances, and notes its embed. */
export class Rollers {
  readonly #rollOf: RollTableFinder;
  readonly #addresses: Map<Page | undefined, string>;
  readonly #onwardOf: OnwardFinder;
  readonly #base: string;
  readonly #embeds = new Map<string, { embed: Omit<Embed, 'paths'>; address: string; slug: string }>();

  constructor(tables: readonly RollTable[], resolve: LinkResolver, entries: Entry[], base: string) {
    this.#rollOf = rollTableFinder(tables);
    this.#addresses = new Map(entries.map(({ page, address }) => [page, address]));
    this.#onwardOf = onwardFinder(tables, resolve);
    this.#base = base;
  }

  embeds(): Embed[] {
    return [...this.#embeds.values()].map(({ embed, address, slug }) => ({
      ...embed,
      paths: [`embed/${address}${slug}.html`],
    }));
  }

  dress(block: Element, markdown: MarkdownTable, entry: Entry): void {
    const table = this.#rollOf(entry.page, markdown);
    const box = childElements(block).find((child) => hasClass(child, 'table-scroll'));
    if (!table || !box) return;
    showChances(box, table);

    const { address, language } = entry;
    const slug = this.#freeSlug(address, slugOf(markdown.anchor));
    const hrefOfTable = (other: RollTable): string =>
      hrefOf(this.#base, this.#addresses.get(other.page) ?? '', other.markdown.anchor);
    const data: RollerData = {
      base: this.#base,
      name: address + slug,
      tables: tablesFrom(table, this.#onwardOf, hrefOfTable),
    };
    const json = scriptJson(data);
    const { title } = markdown;
    const isDeclared = table.ruleset?.declaredTables.some((declared) => declared.markdown === markdown) ?? false;
    const html = toHtml(
      h('.table-block', rollerControls(table, isDeclared), transplanted(box, hrefOf(this.#base, address), forEmbed)),
    );
    const source = { title: entry.title, href: hrefOfTable(table) };
    this.#embeds.set(data.name, { embed: { title, language, source, kind: 'table', html, json }, address, slug });

    const embedButton = h('button.link', { name: 'embed', ariaLabel: `Embed ${title}` }, 'Embed');
    const roller = rollerControls(table, isDeclared, embedButton);
    roller.children.push(h('script', { type: 'application/json' }, json));
    block.children.splice(block.children.indexOf(box), 0, roller);
  }

  /** Two long anchors can be cut to one slug. */
  #freeSlug(address: string, wanted: string): string {
    let slug = wanted;
    for (let number = 2; slug === 'index' || this.#embeds.has(address + slug); number++) slug = `${wanted}-${number}`;
    return slug;
  }
}

/** As an attribute, which the style shows: it stays out of search and of what a reader copies. */
function showChances(box: Element, { parts, markdown }: RollTable): void {
  const rows = elementsIn(box, ({ tagName }) => tagName === 'tr').map(childElements);
  // A blank header has been dropped.
  const missing = markdown.rows.length + 1 - rows.length;
  const cellAt = ([line, column]: Position): Element | undefined => rows[line - missing]?.[column];
  // A row that several parts share gets the chance of the first, which is the one chosen at the start.
  for (const {
    dice: [die],
    entries,
  } of parts.toReversed()) {
    const columns = new Set(entries.flatMap(({ at }) => (at && at[0] > 0 ? at[1] : [])));
    for (const column of columns.size < entries.length ? columns : []) {
      Object.assign(cellAt([0, column])?.properties ?? {}, { dataChance: 'Chance' });
    }
    for (const { at, spans } of entries) {
      Object.assign((at && cellAt(at)?.properties) ?? {}, {
        dataChance: chanceText(waysToRoll(die, spans), die.total),
      });
    }
  }
}

/** An embed loads no picture, and its links have to lead out of its frame. */
function forEmbed(copy: Element): ElementContent {
  const { href, alt } = copy.properties;
  if (copy.tagName === 'img') return { type: 'text', value: typeof alt === 'string' ? alt : '' };
  if (typeof href === 'string') copy.properties.target = '_blank';
  return copy;
}
