// What house rules did to a page, shown on it. The original is folded, so that it takes no script to open.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RootContent } from 'mdast';
import { spotOf } from '../../diagnostics/finding.ts';
import { listed } from '../../diagnostics/wording.ts';
import { subjectOf } from '../../model/changes.ts';
import type { MarkdownTable } from '../../parse/page.ts';
import { hrefOf } from '../addresses.ts';
import { childElements, elementsIn, idOf, textOf } from '../elements.ts';
import type { Entry } from '../outline.ts';
import { callout } from '../prose/callouts.ts';
import { passageFinder, type Passage, type Passages } from '../prose/passages.ts';
import { changedNumbers } from './changed-numbers.ts';
import { isWholePage, type Mark, type MergedBook } from './merged-book.ts';
import { rulesOn } from './versions.ts';
import { changeSentence, type Sentence } from './wording.ts';

/** Makes replaced prose and tables ready to be shown. */
type Render = (blocks: RootContent[]) => ElementContent[];

/** One sentence of a note. */
interface Line {
  passage: Passage;
  sentence: Sentence;
  sources: Entry[];
  was?: RootContent[];
}

/** The list of all house rules has the rest. */
const longestNote = 20;

function marksOfTable({ anchor }: MarkdownTable, marks: readonly Mark[]): Mark[] {
  return marks.filter(({ kind, at }) => kind !== 'section' && at.anchor === anchor);
}

function markedCells(table: Element, markdown: MarkdownTable, marks: readonly Mark[]): [Element, Mark][] {
  const byCell = new Map(
    marks.flatMap((mark) => (mark.at.cells ?? []).map(({ place }) => [spotOf(place), mark] as const)),
  );
  if (byCell.size === 0) return [];
  // Rows are counted from the end, since a blank header is dropped.
  const rows = elementsIn(table, ({ tagName }) => tagName === 'tr')
    .slice(-markdown.rows.length)
    .map(childElements);
  return markdown.rows.flatMap(({ cells }, line) =>
    cells.flatMap(({ place }, column): [Element, Mark][] => {
      const [cell, mark] = [rows[line]?.[column], byCell.get(spotOf(place))];
      return cell && mark ? [[cell, mark]] : [];
    }),
  );
}

/** Colours a table's new cells, and gives the house rules that change it. That much goes with it to the cheat sheet. */
export function markTable(
  block: Element,
  markdown: MarkdownTable,
  entry: Entry,
  book: MergedBook | undefined,
): Entry[] {
  const marks = marksOfTable(markdown, book?.marksOn.get(entry) ?? []);
  for (const [{ properties }] of markedCells(block, markdown, marks)) {
    properties.className = [...(Array.isArray(properties.className) ? properties.className : []), 'changed'];
  }
  return [...new Set(marks.map(({ source }) => source))];
}

/** A tap on a changed cell shows what it was. */
function foldOriginals(entry: Entry, passages: Passages, marks: readonly Mark[], base: string): void {
  const children = passages.flatMap(({ body }) => body);
  const tables = new Map(
    elementsIn({ type: 'root', children }, ({ tagName }) => tagName === 'table').map((table) => [idOf(table), table]),
  );
  for (const markdown of entry.page?.tables ?? []) {
    const table = tables.get(markdown.anchor);
    for (const [cell, { kind, before, source }] of table
      ? markedCells(table, markdown, marksOfTable(markdown, marks))
      : []) {
      // A link cannot stand in a summary, and the folded note above the table has the original too.
      if (kind !== 'cell' || elementsIn(cell, ({ tagName }) => tagName === 'a' || tagName === 'button').length > 0) {
        continue;
      }
      const was = h('a', { href: hrefOf(base, source.address), title: source.title }, `was ${before || 'empty'}`);
      cell.children = [h('details.was', h('summary', textOf(cell) === '' ? '—' : cell.children), was)];
    }
  }
}

/** Puts a folded note above each changed passage, one for each house rule. */
export function markPassages(entry: Entry, passages: Passages, book: MergedBook, base: string, render: Render): void {
  const holderOf = passageFinder(passages);
  const numbers = changedNumbers(entry, book.marks);
  const sections = new Map(rulesOn(entry).map(({ id, section }) => [`rule ${id}`, section]));
  /** A rule is noted where its calculator is, and a value where the page first quotes it. */
  const passageOf = (mark: Mark): Passage => {
    const quoting = mark.kind === 'value' ? numbers.find(({ causes }) => causes.includes(mark)) : undefined;
    const anchor = mark.at.anchor ?? quoting?.anchor;
    return holderOf(anchor ?? (sections.has(subjectOf(mark)) ? sections.get(subjectOf(mark)) : ''));
  };

  const all = book.marksOn.get(entry) ?? [];
  foldOriginals(entry, passages, all, base);
  const isNew = all.some((mark) => isWholePage(mark, 'added'));
  // All that a new page declares is new with it.
  const marks = all.filter(({ action, source }) => !(isNew && action === 'added' && source === entry));
  const lines: Line[] = [
    ...marks.map((mark) => ({
      passage: passageOf(mark),
      sentence: changeSentence(mark),
      sources: [mark.source],
      was: mark.at.was,
    })),
    ...numbers.map(({ anchor, sentence, causes }) => ({
      passage: holderOf(anchor),
      sentence,
      sources: [...new Set(causes.map(({ source }) => source))],
    })),
  ];
  for (const [passage, held] of Map.groupBy(lines, (line) => line.passage)) {
    const notes = Map.groupBy(held, ({ sources }) => sources.map(({ address }) => address).join(' '));
    passage.body.unshift(...[...notes.values()].map((own) => noteOf(own, book, base, render)));
  }
  if (isNew) passages[0].body.unshift(h('p.overruled', h('span.label', 'House rules'), ' This page is new.'));
}

/** What one house rule changed, and what that replaced. */
function noteOf(lines: Line[], { listAddress }: MergedBook, base: string, render: Render): Element {
  const items = lines.slice(0, longestNote).map(({ sentence }) => h('li', sentence));
  if (lines.length > longestNote) items.push(h('li', `And ${lines.length - longestNote} more.`));
  const was = lines.flatMap((line) => line.was ?? []);
  const original = was.length > 0 ? [h('.original', h('p.label', 'The original'), render(was))] : [];
  const sources = lines[0]?.sources ?? [];
  const links = [...sources, { title: 'All house rules', address: listAddress }].map(({ title, address }) =>
    h('a', { href: hrefOf(base, address) }, title),
  );
  const title = listed(sources.map((source) => source.title)) || 'Changed numbers';
  return callout({ kind: 'house-rule', title, folded: true }, [h('ul', items), ...original, h('p.sources', links)]);
}
