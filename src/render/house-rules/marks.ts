// What house rules did to an inherited page, shown on it. The original is folded, so that it takes no script to open.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RootContent } from 'mdast';
import type { Mark } from '../../compile/rulebook.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { Change, Ruleset } from '../../model/bundle.generated.ts';
import { subjectOf } from '../../model/changes.ts';
import { callout } from '../prose/callouts.ts';
import { childElements, elementsIn, hasClass, idOf, textOf } from '../elements.ts';
import type { Entry } from '../outline.ts';
import { passageFinder, type Passage, type Passages } from '../prose/passages.ts';
import { marksOn, rulesOn } from './versions.ts';
import { changeSentence } from './wording.ts';

export interface Marking {
  /** The page of the house rule that made a change. */
  hrefOf: (change: Change) => string | undefined;
  listHref: string;
  /** Replaced prose and tables, ready to be shown. */
  render: (blocks: RootContent[]) => ElementContent[];
}

/** The list of all house rules has the rest. */
const longestNote = 20;

function addClass(element: Element, name: string): void {
  const { className } = element.properties;
  element.properties.className = [...(Array.isArray(className) ? className : []), name];
}

function cellOf(rows: ReadonlyMap<string | undefined, Element>, { anchor, column }: Mark): Element | undefined {
  const row = rows.get(anchor);
  return row && column !== undefined ? childElements(row)[column] : undefined;
}

function rowsIn(children: ElementContent[]): Map<string | undefined, Element> {
  return new Map(
    elementsIn({ type: 'root', children }, ({ tagName }) => tagName === 'tr').map((row) => [idOf(row), row]),
  );
}

/** Colours the changed cells and new rows of a table. That much goes with it to the cheat sheet. */
export function tintTable(table: Element, entry: Entry): void {
  const marks = marksOn(entry);
  const rows = rowsIn(marks.length > 0 ? [table] : []);
  for (const mark of marks) {
    const row = mark.change.kind === 'row' && rows.get(mark.anchor);
    for (const cell of row ? childElements(row) : [cellOf(rows, mark)]) if (cell) addClass(cell, 'changed');
  }
}

export function markPassages(entry: Entry, passages: Passages, marking: Marking): void {
  const ruleset = entry.ruleset?.published;
  if (!ruleset?.changes) return;
  const rows = rowsIn(passages.flatMap(({ body }) => body));
  const holderOf = passageFinder(passages);
  const sections = new Map(rulesOn(entry).map(({ id, section }) => [`rule ${id}`, section]));
  // A changed rule is noted where its calculator is, and a value only through the numbers that it changes in the prose.
  const placed = Map.groupBy(
    marksOn(entry).filter(({ change }) => change.kind !== 'value'),
    ({ change, anchor }) => holderOf(sections.has(subjectOf(change)) ? sections.get(subjectOf(change)) : anchor),
  );

  for (const passage of passages) {
    const marks = placed.get(passage) ?? [];
    const numbers = changedNumbers(passage);
    if (marks.length + numbers.length === 0) continue;
    for (const mark of marks) showOriginal(cellOf(rows, mark), mark.change, marking);
    passage.body.unshift(noteOn(marks, numbers, ruleset, marking));
  }
}

/** Each as a sentence: "12 was 15." */
function changedNumbers({ body }: Passage): string[] {
  const isChanged = (span: Element): boolean => hasClass(span, 'calc') && 'title' in span.properties;
  const spans = elementsIn({ type: 'root', children: body }, isChanged);
  return [...new Set(spans.map((span) => `${textOf(span)} ${String(span.properties.title)}.`))];
}

/** The folded note above a passage: what changed, what it replaced, and the house rules that did it. */
function noteOn(marks: Mark[], numbers: string[], ruleset: Ruleset, { hrefOf, listHref, render }: Marking): Element {
  const sentences = [
    ...marks.slice(0, longestNote).map(({ change }) => changeSentence(change, ruleset)),
    ...(marks.length > longestNote ? [`And ${marks.length - longestNote} more.`] : []),
    ...numbers,
  ];
  const items = sentences.map((sentence) => h('li', sentence));
  const originals = marks.flatMap(({ was = [] }) =>
    was.length > 0 ? h('.original', h('p.label', 'The original'), render(was)) : [],
  );
  const sources = new Map(marks.map(({ change }) => [change.houseRule, hrefOf(change)]));
  const links = [...sources, ['All house rules', listHref] as const].map(([title, href]) => h('a', { href }, title));
  const title = sources.size > 0 ? listed([...sources.keys()]) : 'Changed numbers';
  return callout({ kind: 'house-rule', title, folded: true }, [h('ul', items), ...originals, h('p.sources', links)]);
}

function showOriginal(cell: Element | undefined, change: Change, { hrefOf }: Marking): void {
  if (!cell) return;
  const was = h('a', { href: hrefOf(change), title: change.houseRule }, `was ${change.before || 'empty'}`);
  // A link cannot stand in a summary, and the folded note above the table has the original too.
  if (elementsIn(cell, ({ tagName }) => tagName === 'a' || tagName === 'button').length > 0) return;
  cell.children = [h('details.was', h('summary', textOf(cell) === '' ? '—' : cell.children), was)];
}
