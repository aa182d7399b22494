/* A passage is read into blocks of text, which become one record. Their words are what a misspelling is corrected to. */
import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { itemsOf } from '../../parse/located.ts';
import { calculatorAnchor } from '../../model/names.ts';
import { hrefOf } from '../addresses.ts';
import type { PlacedCalculator } from '../calculators/calculators.ts';
import { idOf, textOf } from '../elements.ts';
import { lazy } from '../lazy.ts';
import { ancestorsOf, partOf, type Entry } from '../outline.ts';
import type { Passage } from '../prose/passages.ts';
import { blocksOf, longestRowName, paragraph, type Block } from './blocks.ts';
import { wordsOf } from './words.ts';

/** One thing that search can find: a section of a page, or a calculator. */
export interface SearchRecord {
  /** Without the base. */
  url: string;
  /** A small document for Pagefind, in which each table row opens with a heading that has the row's id. */
  html: string;
  /** Each word of its title, aliases and text once. */
  words: string[];
}

/** Pagefind searches these as well as the text. */
export interface SearchFields {
  title: string;
  aliases?: string;
  /** The title of the page, for a part of one. */
  page?: string;
  /** Other names of the page and of those above it, so that an alias works together with a word from a section. */
  around?: string;
  /** The names of its table rows, which the length of a long table would otherwise bury. */
  rows?: string;
}

/** For what several rulesets of a site share through `extends`. */
export interface Standing {
  /** The other versions of its page in which it holds as it is. */
  alsoIn?: Entry[];
  /** Says where it does not hold. */
  caveat?: string;
}

export function passageRecord(entry: Entry, { heading, body }: Passage, standing?: Standing): SearchRecord {
  const blocks = body.flatMap((node) => blocksOf(node));
  if (heading) return record(entry, idOf(heading), { title: textOf(heading), page: entry.title }, blocks, standing);
  const description = entry.page?.frontmatter.description?.text;
  const fields = { title: entry.title, aliases: aliasesOf(entry).join(', ') };
  return record(entry, undefined, fields, description ? [paragraph(description), ...blocks] : blocks, standing);
}

export function calculatorRecord({ entry, rule }: PlacedCalculator, standing?: Standing): SearchRecord {
  const fields = { title: rule.title, aliases: rule.aliases?.join(', '), page: entry.title };
  const labels = rule.inputs.map((input) => input.label).join(', ');
  return record(
    entry,
    calculatorAnchor(rule.id),
    fields,
    [paragraph(rule.description ?? ''), paragraph(labels)],
    standing,
    'calculator',
  );
}

/** For a page that the site adds, such as a cheat sheet. `front` is that of its ruleset, or the home page. */
export function addedRecord(front: Entry, address: string, fields: SearchFields, text: string): SearchRecord {
  return record({ ...front, parent: front, address, page: undefined }, undefined, fields, [paragraph(text)]);
}

/** The rulebook's own words, the commonest first: what a misspelt word is corrected to. */
export function vocabularyOf(records: SearchRecord[]): string[] {
  const counts = new Map<string, number>();
  for (const { words } of records) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
}

function record(
  entry: Entry,
  anchor: string | undefined,
  fields: SearchFields,
  blocks: Block[],
  standing: Standing = {},
  kind = 'section',
): SearchRecord {
  // Pagefind leaves out a document without text, such as a heading with only subheadings under it.
  const body = blocks.some(({ text }) => /[\p{L}\p{N}]/u.test(text)) ? blocks : [paragraph(fields.title)];
  const html = lazy(() => {
    const elements = body.map(({ tag, id, text }) => h(tag, { id }, text));
    return toHtml(h('html', headOf(entry, fields, blocks, standing, kind), h('body', elements)));
  });
  return {
    url: hrefOf('/', entry.address, anchor),
    get html() {
      return html();
    },
    get words() {
      return [...new Set(wordsOf([fields.title, fields.aliases, ...body.map(({ text }) => text)].join(' ')))];
    },
  };
}

/** The fields and filters of a record, as Pagefind reads them. */
function headOf(
  entry: Entry,
  ownFields: SearchFields,
  blocks: Block[],
  { alsoIn = [], caveat }: Standing,
  kind: string,
): Element {
  const around = [...ancestorsOf(entry).slice(1), entry].flatMap(aliasesOf).join(', ');
  const rowNames = blocks.filter(({ tag }) => tag === 'h6').map(({ text }) => text);
  const rows = rowNames.filter((name) => name.length <= longestRowName).join(', ');
  const page = caveat ? `${entry.title} (${caveat})` : ownFields.page;
  const fields = Object.entries({ ...ownFields, page, around, rows }).filter(([, text]) => text);
  const filters = [
    ...[entry, ...alsoIn].map((version) => ['part', partIdOf(version)] as const),
    // Unlike a field, a filter is not searched. Each of these is a part, a space, and the page's address in that part.
    ...alsoIn.map((version) => ['version', `${partIdOf(version)} ${hrefOf('/', version.address)}`] as const),
    ['kind', kind],
  ];
  return h(
    'head',
    fields.map(([name, content]) => h('meta', { dataPagefindMeta: `${name}[content]`, content })),
    filters.map(([name, content]) => h('meta', { dataPagefindFilter: `${name}[content]`, content })),
  );
}

function partIdOf(entry: Entry): string {
  return partOf(entry).address || '/';
}

function aliasesOf({ page }: Entry): string[] {
  return itemsOf(page?.frontmatter.aliases).map((alias) => alias.text);
}
