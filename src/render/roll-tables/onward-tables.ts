import type { Link } from 'mdast';
import { visit } from 'unist-util-visit';
import { known } from '../../diagnostics/rule-error.ts';
import type { RollEntry, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import { fold } from '../../model/names.ts';
import type { LinkResolver } from '../../parse/links.ts';
import type { Page } from '../../parse/page.ts';
import { plainText } from '../../parse/prose/plain-text.ts';
import { lastAtMost } from '../../parse/source.ts';

export type OnwardFinder = (from: RollTable, result: RollEntry['results'][number]) => RollTable[];

/** Finds the roll tables that a cell points to: by a link, or on its own page by words such as "roll on Weather". */
export function onwardFinder(tables: readonly RollTable[], resolve: LinkResolver): OnwardFinder {
  const indexes = new Map(
    [...Map.groupBy(tables, ({ page }) => page)].map(([page, own]) => [page, indexOf(page, own)]),
  );

  function linked(from: RollTable, link: Link, saysRoll: boolean): RollTable[] {
    const destination = resolve(from.page.file, { target: link.url, wiki: link.data?.wiki === true });
    if (destination.kind !== 'page') return [];
    const { page, anchor } = destination;
    const [only, another] = indexes.get(page)?.byAnchor.get(anchor) ?? [];
    // A link to a monster does not ask for a roll on the table of its loot.
    const isMeant = anchor !== undefined || saysRoll || fold(plainText([link])) === fold(only?.markdown.title ?? '');
    return only && !another && isMeant ? [only] : [];
  }

  /** The titles that follow "on" or stand before "table". */
  function named(from: RollTable, text: string): RollTable[] {
    const { byTitle, mostWords } = known(indexes.get(from.page));
    const words = ` ${fold(text)} `.replaceAll(' the ', ' ').trim().split(' ');
    const lengths = Array.from({ length: mostWords }, (_, at) => at + 1);
    const phrases = words.flatMap((word, at) => {
      if (word === 'on') return lengths.map((length) => words.slice(at + 1, at + 1 + length));
      return word === 'table' ? lengths.map((length) => words.slice(Math.max(0, at - length), at)) : [];
    });
    return phrases.flatMap((phrase) => byTitle.get(phrase.join(' ')) ?? []);
  }

  return (from, { text, node }) => {
    const saysRoll = /\b(roll|table)/i.test(text);
    const found: RollTable[] = [];
    if (node) visit(node, 'link', (link) => void found.push(...linked(from, link, saysRoll)));
    return [...new Set(found.length === 0 && saysRoll ? named(from, text) : found)].filter((table) => table !== from);
  };
}

/** The roll tables of one page. */
interface Index {
  /** Under its own id, that of the heading above it, and no id for the whole page. */
  byAnchor: Map<string | undefined, RollTable[]>;
  /** Tables that share a heading cannot be told apart by it, and are left out. */
  byTitle: Map<string, RollTable[]>;
  mostWords: number;
}

function indexOf({ headings }: Page, tables: RollTable[]): Index {
  const lines = headings.map(({ place }) => place.line);
  const headingOf = ({ markdown: { place } }: RollTable): string => {
    const heading = headings[lastAtMost(lines, place.line)];
    return heading && heading.place.line < place.line ? heading.anchor : '';
  };
  const alone = Map.groupBy(tables, ({ markdown }) => markdown.title)
    .values()
    .filter((own) => own.length === 1);
  const byTitle = Map.groupBy([...alone].flat(), ({ markdown }) =>
    fold(markdown.title.replace(/\(.*\)/, '')).replace(/^the | table$/g, ''),
  );
  return {
    byAnchor: new Map([
      [undefined, tables],
      ...Map.groupBy(tables, headingOf),
      ...Map.groupBy(tables, ({ markdown }) => markdown.anchor),
    ]),
    byTitle,
    mostWords: byTitle.keys().reduce((most, title) => Math.max(most, title.split(' ').length), 0),
  };
}
