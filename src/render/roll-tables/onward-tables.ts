import type { Link } from 'mdast';
import { visit } from 'unist-util-visit';
import type { RollEntry, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import { fold } from '../../model/names.ts';
import type { LinkResolver } from '../../parse/links.ts';
import { plainText } from '../../parse/prose/plain-text.ts';

export type OnwardFinder = (from: RollTable, result: RollEntry['results'][number]) => RollTable[];

/** Finds the roll tables that a cell points to: by a link, or on its own page by words such as "roll on Weather". */
export function onwardFinder(tables: readonly RollTable[], resolve: LinkResolver): OnwardFinder {
  const onPage = Map.groupBy(tables, ({ page }) => page);
  const phrases = new Map([...onPage].map(([page, own]) => [page, phrasesFor(own)]));

  function linked(from: RollTable, link: Link, saysRoll: boolean): RollTable[] {
    const destination = resolve(from.page.file, { target: link.url, wiki: link.data?.wiki === true });
    if (destination.kind !== 'page') return [];
    const { page, anchor } = destination;
    const candidates = onPage.get(page) ?? [];
    const direct = candidates.filter(({ markdown }) => markdown.anchor === anchor);
    if (direct.length > 0) return direct;

    const lineOf = (heading: number): number | undefined => page.headings[heading]?.place.line;
    const heading = page.headings.findIndex((candidate) => candidate.anchor === anchor);
    const [start = 0, end = Infinity] = anchor === undefined ? [] : [lineOf(heading) ?? Infinity, lineOf(heading + 1)];
    const [only, another] = candidates.filter(({ markdown: { place } }) => place.line > start && place.line < end);
    // A link to a monster does not ask for a roll on the table of its loot.
    const isMeant = anchor !== undefined || saysRoll || fold(plainText([link])) === fold(only?.markdown.title ?? '');
    return only && !another && isMeant ? [only] : [];
  }

  function named(from: RollTable, text: string): RollTable[] {
    const words = ` ${fold(text)} `.replaceAll(' the ', ' ');
    const own = phrases.get(from.page) ?? [];
    return own.filter(({ said }) => said.some((phrase) => words.includes(phrase))).map(({ table }) => table);
  }

  return (from, { text, node }) => {
    const saysRoll = /\b(roll|table)/i.test(text);
    const found: RollTable[] = [];
    if (node) visit(node, 'link', (link) => void found.push(...linked(from, link, saysRoll)));
    return [...new Set(found.length === 0 && saysRoll ? named(from, text) : found)].filter((table) => table !== from);
  };
}

/** The words that ask for each table of a page. Tables that share a heading cannot be told apart by it, and have none. */
function phrasesFor(tables: readonly RollTable[]): { table: RollTable; said: string[] }[] {
  return [...Map.groupBy(tables, ({ markdown }) => markdown.title)].flatMap(([written, [table, namesake]]) => {
    const title = fold(written.replace(/\(.*\)/, '')).replace(/^the | table$/g, '');
    return table && !namesake ? { table, said: [` on ${title} `, ` ${title} table `] } : [];
  });
}
