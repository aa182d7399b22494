// Writes a change to something inherited as the house rule that a person would write.
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { entriesOf, idFor } from '../compile/declared-names.ts';
import { pathWithin } from '../compile/find-rulesets.ts';
import type { CompiledRuleset } from '../compile/rulebook.ts';
import { columnCalled, columnsOf, findMarkdown, keysOf } from '../compile/table/layout.ts';
import { known, optionally } from '../diagnostics/rule-error.ts';
import { fold, formulaName } from '../model/names.ts';
import { originalPage, withAncestors } from '../overlay/versions.ts';
import { textOf as oneLine, yamlScalar } from '../overlay/written.ts';
import { isScalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';
import { parsePage } from '../parse/parse-page.ts';
import { walk } from '../parse/prose/markdown.ts';
import { markdownWriter } from '../render/source/markdown.ts';
import { frontmatterText } from '../render/source/page-source.ts';
import { freeName, joined, type Changes } from './draft.ts';
import { passagesOn, type Passage, type Piece, type Spread } from './passages.ts';
import { patchFor, type Patch, type TableSettings } from './patch.ts';
import { tableText, type Grid } from './pipes.ts';
import { withSetting } from './settings.ts';

/** The page of the GM's own that says something of a value or a table, and what it calls that. */
export function ownDeclaration(
  { own }: Spread,
  kind: 'values' | 'tables',
  name: string,
): { page: Page; key: string } | undefined {
  const [found] = own.flatMap((page) =>
    Object.keys(page.frontmatter[kind] ?? {}).flatMap((key) => (formulaName(key) === name ? { page, key } : [])),
  );
  return found;
}

/** The same page, as the base has it. */
export function baseOf(spread: Spread): Spread | undefined {
  const { ruleset: heir, page: merged } = spread;
  const source = heir?.overlay?.inherited.get(merged)?.file;
  const [found] = (heir?.overlay?.parents ?? []).flatMap((ruleset) =>
    ruleset.pages.flatMap((page) =>
      originalPage(ruleset, page).file === source ? { ...spread, ruleset, page, own: [] } : [],
    ),
  );
  return found;
}

function newPage({ ruleset, textOf }: Spread, title: string): string {
  const pathOf = (name: string): string => joined(ruleset?.folder ?? '', `${name}.md`);
  // A page that is named like a base's folder would move that.
  const bases = ruleset ? withAncestors(ruleset).map(({ complete }) => complete.id) : [];
  const isTaken = (name: string): boolean =>
    textOf(pathOf(name)) !== null || [...bases, 'index', 'readme'].includes(name);
  return pathOf(freeName(idFor(title).slice(0, 50) || 'house-rule', isTaken));
}

/** A house rule about a secret is one too. */
function headOf({ page }: Spread, title: string): object {
  return { title: `${title}, our way`, ...(!page.published && { publish: 'no' }) };
}

export function valueWriter(spread: Spread, name: string): (typed: string) => Changes {
  const ruleset = known(spread.ruleset);
  const { name: called, declaration } = known(ruleset.declared.values.get(name));
  const inherited = baseOf(spread)?.ruleset?.declared.values.get(name)?.declaration;
  const own = ownDeclaration(spread, 'values', name);
  const file = own?.page.file ?? (spread.page.published ? indexOf(spread) : newPage(spread, called));
  const written = own?.page.frontmatter.values?.[own.key];
  const path = ['values', own?.key ?? called];
  const inner = written && !isScalar(written) ? Object.keys(written).slice(0, 1) : [];
  const text = spread.textOf(file) ?? frontmatterText(headOf(spread, called));
  return (typed) => {
    const value = typed.trim();
    if (inherited && value === oneLine(inherited)) return own ? { [file]: withSetting(text, path, undefined) } : {};
    // An empty one must stay a value, so that its field stays too.
    return { [file]: withSetting(text, [...path, ...inner], yamlScalar(value || '?', declaration.quoted)) };
  };
}

function indexOf({ own }: Spread): string {
  return known(own.find(({ frontmatter }) => frontmatter.ruleset) ?? own[0]).file;
}

export function tableWriter(spread: Spread, { declared: name = '', table }: Piece): (wanted: Grid) => Changes {
  const base = known(baseOf(spread));
  const pieces = passagesOn(base).flatMap((passage) => passage.pieces);
  const inherited = known(pieces.find((piece) => piece.table?.anchor === table?.anchor));
  const settings = settingsOf(known(base.ruleset), known(inherited.declared));
  const own = ownDeclaration(spread, 'tables', name);
  const key = own?.key ?? known(spread.ruleset?.declared.tables.get(name)).name;
  const { title } = known(table);
  const [file, blank] = [own?.page.file ?? newPage(spread, key), frontmatterText(headOf(spread, title))];
  const caption = formulaName(title) === formulaName(key) && /^[\p{L}\p{N} ,'’-]+$/u.test(title) ? title : key;
  return (wanted) => {
    const patch = patchFor(inherited.content as Grid, wanted, settings);
    const text = withPatch(own ? (spread.textOf(file) ?? '') : blank, key, caption, patch);
    return { [file]: text.trim() === blank.trim() ? null : text };
  };
}

function settingsOf({ declared, notation }: CompiledRuleset, name: string): TableSettings {
  const { markdown, declaration } = known(declared.tables.get(name));
  const keys = optionally(() => {
    const columns = columnsOf(known(markdown), declaration);
    return keysOf(declaration).map(({ called, place }) =>
      columns.indexOf(columnCalled(called, place, columns, known(markdown))),
    );
  });
  return { keys: keys?.length ? keys : [0], firstMatch: declaration.match?.text === 'first', notation };
}

/** Whatever else the page says, of this table too, stays. */
function withPatch(old: string, key: string, caption: string, patch: Patch | undefined): string {
  const { page } = parsePage({ path: 'page.md', text: old });
  const [, declaration] = entriesOf(page.frontmatter.tables).find(([name]) => name === key) ?? [];
  const standing =
    declaration &&
    optionally(() => findMarkdown({ name: key, place: { file: '', line: 1, column: 1 }, page, declaration }));
  const hasSettings = Object.keys(declaration ?? {}).some(
    (setting) => !['change', 'by', 'add', 'remove', 'name'].includes(setting),
  );

  const lines = old.trimEnd().split('\n');
  const { start, end } = standing?.node.position ?? {};
  const table = patch?.grid && tableText(patch.grid);
  if (start && end) {
    const above = lines.findLastIndex((line, at) => at < start.line - 1 && line.trim() !== '');
    const from = table === undefined && standing?.captioned ? above : start.line - 1;
    lines.splice(from, end.line - from, ...(table === undefined ? [] : [table]));
  } else if (table !== undefined) lines.push('', `Table: ${declaration?.name?.text ?? caption}`, '', table);

  let text = `${lines.join('\n').trimEnd()}\n`;
  const { change = hasSettings ? 'rows' : undefined, by, add, remove } = patch ?? {};
  const settings = { change, by, add, remove, ...(table === undefined && { name: undefined }) };
  for (const [setting, value] of Object.entries(settings)) text = withSetting(text, ['tables', key, setting], value);
  return text;
}

/** The page of house rules that gives a passage these pieces. Declared tables are no part of its text. */
export function rewording(
  spread: Spread,
  { heading, pieces }: Passage,
  contents: readonly Piece['content'][],
): { file: string; text: string } {
  const { page } = spread;
  const ruleset = known(spread.ruleset);
  const source = originalPage(ruleset, page);
  const home = known(
    withAncestors(ruleset).find(({ overlay, pages }) =>
      (overlay?.written ?? pages).some(({ file }) => file === source.file),
    ),
  );
  const path = `${home.complete.id}/${pathWithin(home.folder, source.file)}`;
  const name = heading ? toString(heading) : path;
  const isElsewhere = ruleset.pages.some(
    (other) =>
      other !== page &&
      !spread.own.some(({ file }) => file === other.file) &&
      other.headings.some(({ text }) => fold(text) === fold(name)),
  );
  const write = markdownWriter(page, spread.lead);

  const parts = pieces.flatMap(({ declared, table }, at) => {
    const content = contents[at] ?? '';
    if (typeof content === 'string') return content.trim();
    return declared === undefined
      ? [table?.captioned ? write([paragraph(`Table: ${table.title}`)]) : '', tableText(content)]
      : [];
  });
  const sections = { [name]: { change: 'text', ...(isElsewhere && { page: path }) } };
  const title = heading ? name : page.title;
  const body = [heading ? write([heading]) : '', ...parts, write(footnotesOf(pieces, page))].filter(Boolean);
  return {
    file: newPage(spread, title),
    text: `${frontmatterText({ ...headOf(spread, title), sections })}\n${body.join('\n\n')}\n`,
  };
}

const paragraph = (value: string): RootContent => ({ type: 'paragraph', children: [{ type: 'text', value }] });

/** A footnote's mark is only read on a page that has the footnote. */
function footnotesOf(pieces: readonly Piece[], { tree }: Page): RootContent[] {
  const cited = new Set<string>();
  for (const block of pieces.flatMap(({ blocks }) => blocks)) {
    walk(block, (node) => node.type === 'footnoteReference' && cited.add(node.identifier));
  }
  return tree.children.filter((block) => block.type === 'footnoteDefinition' && cited.delete(block.identifier));
}
