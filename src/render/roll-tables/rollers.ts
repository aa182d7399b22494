import type { Element, ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { known } from '../../diagnostics/rule-error.ts';
import {
  rollTableFinder,
  withSubRolls,
  type Position,
  type RollTable,
  type RollTableFinder,
} from '../../emit/roll-tables/roll-tables.ts';
import { chanceText, waysToRoll, type TableDie } from '../../emit/roll-tables/roll-ways.ts';
import { tableDie } from '../../emit/roll-tables/table-die.ts';
import { remembered } from '../../evaluate/remembered.ts';
import { readDiceSpan, spanText, type TableReference } from '../../parse/dice-span.ts';
import type { LinkResolver } from '../../parse/links.ts';
import type { MarkdownTable, Page } from '../../parse/page.ts';
import { tableReferredTo } from '../../parse/table-references.ts';
import { hrefOf, slugOf } from '../addresses.ts';
import { childElements, elementsIn, hasClass, scriptJson, transplanted } from '../elements.ts';
import type { Embed } from '../embeds.ts';
import type { Entry } from '../outline.ts';
import type { Linker } from '../prose/links.ts';
import { onwardFinder } from './onward-tables.ts';
import { rollerControls } from './roller-controls.ts';
import { rollsFrom, type RollerData, type Surroundings } from './roller-data.ts';

/** Dice inside a result come with their odds. Those with more totals than this are left to the player. */
const mostTotals = 150;

/** Gives each sound roll table its Roll button and its chances, and notes its embed. */
export class Rollers {
  readonly #rollOf: RollTableFinder;
  readonly #entries: Map<Page | undefined, Entry>;
  readonly #resolve: LinkResolver;
  readonly #around: Surroundings;
  readonly #base: string;
  readonly #embeds = new Map<string, { embed: Omit<Embed, 'paths'>; address: string; slug: string }>();

  constructor(tables: readonly RollTable[], resolve: LinkResolver, linker: Linker, entries: Entry[], base: string) {
    this.#rollOf = rollTableFinder(tables);
    this.#entries = new Map(entries.map((entry) => [entry.page, entry]));
    this.#resolve = resolve;
    this.#base = base;
    const dice = new Map<string, TableDie[]>();
    this.#around = {
      onwardOf: onwardFinder(
        tables.filter(({ continues }) => !continues),
        resolve,
      ),
      referredTo: ({ page }, reference) => this.#referredTo(page, reference),
      hrefOfTable: ({ page, markdown }) => hrefOf(base, this.#entries.get(page)?.address ?? '', markdown.anchor),
      hrefOfLink: ({ page }, link) => {
        const entry = known(this.#entries.get(page));
        const [led] = [linker.link(link, entry)].flat().map((node) => transplanted(node, hrefOf(base, entry.address)));
        return led?.type === 'element' && typeof led.properties.href === 'string' ? led.properties.href : undefined;
      },
      dieOf: (formula) =>
        remembered(dice, formula, () => tableDie(formula)).find(({ stretches }) => stretches.length <= mostTotals),
    };
  }

  /** A Dice Roller span as plain dice, or as a link to its table that rolls when it is tapped. */
  span(code: Element, { page }: Entry): ElementContent | undefined {
    // A block of code ends in a line break, and is no span.
    const [text] = code.children;
    const span = text?.type === 'text' && !text.value.endsWith('\n') ? readDiceSpan(text.value) : undefined;
    if (!span || !page) return undefined;
    const table = span.kind === 'table' ? this.#referredTo(page, span) : undefined;
    if (span.kind === 'dice' || !table) return { type: 'text', value: spanText(span) };
    const { times, column } = span;
    const properties = { href: this.#around.hrefOfTable(table), dataRolls: times, dataColumn: column };
    return h('a.die', properties, times > 1 ? `${times} × ` : '', table.markdown.title);
  }

  #referredTo(from: Page, { target }: TableReference): RollTable | undefined {
    const destination = this.#resolve(from.file, { target, wiki: true });
    const markdown = tableReferredTo(destination, target);
    return markdown && destination.kind === 'page' ? this.#rollOf(destination.page, markdown) : undefined;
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
    const data: RollerData = { base: this.#base, name: address + slug, ...rollsFrom(table, this.#around) };
    const json = scriptJson(data);
    const { title } = markdown;
    const isDeclared =
      table.ruleset?.declaredTables.some((declared) => declared.markdown.place === markdown.place) ?? false;
    const html = toHtml(
      h('.table-block', rollerControls(table, isDeclared), transplanted(box, hrefOf(this.#base, address), forEmbed)),
    );
    const source = { title: entry.title, href: this.#around.hrefOfTable(table) };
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
  } of withSubRolls(parts).toReversed()) {
    const columns = new Set(entries.flatMap(({ at }) => (at && at[0] > 0 ? at[1] : [])));
    for (const column of columns.size < entries.length ? columns : []) {
      Object.assign(cellAt([0, column])?.properties ?? {}, { dataChance: 'Chance' });
    }
    for (const { at, intervals } of entries) {
      Object.assign((at && cellAt(at)?.properties) ?? {}, {
        dataChance: chanceText(waysToRoll(die, intervals), die.total),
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
