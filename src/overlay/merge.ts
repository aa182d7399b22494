import type { Manuscript } from '../compile/manuscript.ts';
import type { Overlay } from '../compile/rulebook.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Change } from '../model/bundle.generated.ts';
import type { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import { kinds, nouns, type Book } from './book.ts';
import { creditHouseRules } from './credit.ts';
import { stack, type Layer } from './layers.ts';
import { declarationsOf, mergedNames, viewsOf } from './merged-names.ts';
import { firstWorths } from './merged-notation.ts';
import { mergedPages, type Recorded } from './merged-pages.ts';
import { textOf } from './written.ts';

/** A ruleset with all that it inherits, ready to be compiled as one. */
export interface Merged {
  /** Bases first; the last is the ruleset's own. */
  layers: Layer[];
  book: Book;
  /** What each definition is called, by its key. */
  names: ReadonlyMap<string, string>;
  pages: Page[];
  inherited: Overlay['inherited'];
  causes: Overlay['causes'];
  folders: Overlay['folders'];
  changes: Change[];
}

export function merge(own: Layer, memory: Memory): Merged {
  const layers = [...own.below, own];
  const book = stack(layers);
  const names = mergedNames(book);
  if (own.below.length === 0) {
    return {
      layers,
      book,
      names,
      pages: own.pages,
      inherited: new Map(),
      causes: new Map(),
      folders: new Map(),
      changes: [],
    };
  }
  const recorded = layers.map((layer) => editsOf(layer, names, book));
  const moved = layers.flatMap(({ edits }) =>
    edits.flatMap(({ touches }) => touches.flatMap((touch) => touch.moved ?? [])),
  );
  return {
    layers,
    book,
    names,
    ...mergedPages(own.ruleset, book, recorded.flat(), new Set(moved), memory),
    causes: new Map(
      recorded
        .flat()
        .flatMap(({ touch, change }) => (touch.blocks ?? []).map(({ position }) => [position, change] as const)),
    ),
    changes: layers.flatMap((layer, at) => [
      ...known(recorded[at]).map(({ change }) => change),
      ...additionsOf(layer, names),
    ]),
  };
}

export function manuscriptOf(merged: Merged): Manuscript {
  const { layers, book, names, pages, changes } = merged;
  const { ruleset, writing, below } = known(layers.at(-1));
  const parents = below.filter((layer) => ruleset.parents.has(layer.ruleset) && layer.pages.length > 0);
  return {
    id: ruleset.id,
    folder: ruleset.folder,
    index: ruleset.index,
    baseIndexes: below.flatMap((layer) => layer.ruleset.index ?? []),
    orphaned: ruleset.orphaned,
    pages,
    writing,
    declared: {
      values: declarationsOf(book.values, names),
      tables: declarationsOf(book.tables, names),
      rules: declarationsOf(book.rules, names),
      sheets: declarationsOf(book.sheets, names),
    },
    outline: outlineOf(merged),
    unreadable: new Set(layers.flatMap((layer) => [...layer.unreadable])),
    viewsOf: (all) => viewsOf(below.length > 0 ? layers : [], book, names, all),
    inheritance: parents.length > 0 ? { extends: parents.map((parent) => parent.ruleset.id), changes } : undefined,
    credit: (compiled) => creditHouseRules(compiled, merged),
  };
}

function outlineOf({ layers, book, names }: Merged): string {
  const rulesets = layers.map(({ ruleset: { id, folder, orphaned }, below, writing, unreadable, pages }) => [
    [id, folder, orphaned, writing, ...unreadable],
    below.map(({ ruleset }) => ruleset.folder),
    pages.filter(({ published }) => !published).map(({ file }) => file),
  ]);
  const definitions = kinds.flatMap((kind) =>
    // No sheet may take the name of a rule that tracks something.
    [...book[kind].values()].map(({ key, name, removedAt, declaration }) => [
      key,
      name,
      names.get(key),
      !removedAt,
      'track' in declaration,
    ]),
  );
  return JSON.stringify([rulesets, definitions]);
}

/** The same layers with nothing changed: what they add is still there. */
export function unchanged(own: Layer): Layer {
  // The prose that they give to other pages is still no part of their own.
  const idle = (layer: Layer): Layer => ({
    ...layer,
    edits: layer.edits.map((edit) => ({
      ...edit,
      touches: edit.touches.map(({ path, subject, place, moved }) => ({ path, subject, place, moved })),
      apply: () => undefined,
    })),
  });
  const units = firstWorths([...own.below, own], own.writing.units);
  return { ...idle(own), below: own.below.map(idle), writing: { ...own.writing, units } };
}

function editsOf({ edits, ruleset }: Layer, names: ReadonlyMap<string, string>, { waived, sheets }: Book): Recorded[] {
  return edits.flatMap(({ touches, page }) =>
    touches.flatMap((touch) => {
      // A section's removal is two touches, and falls with either.
      const isWaived = touch.change?.kind === 'section' ? touches.some((one) => waived.has(one)) : waived.has(touch);
      if (!touch.change || isWaived) return [];
      const { kind, action, name = known(names.get(touch.path[0])), ...details } = touch.change;
      const of = kind !== 'sheet' && sheets.has(touch.path[0]) ? { of: 'sheet' as const } : {};
      return {
        touch,
        change: { kind, ...of, action, name, ...details, ...madeOn(page, ruleset.id), place: touch.place },
      };
    }),
  );
}

function additionsOf({ definitions, ruleset, below }: Layer, names: ReadonlyMap<string, string>): Change[] {
  if (below.length === 0) return [];
  return kinds.flatMap((kind) =>
    [...definitions[kind].values()].map(({ key, page, place, declaration }) => ({
      kind: nouns[kind],
      action: 'added' as const,
      name: known(names.get(key)),
      after: kind === 'values' ? textOf(declaration) : undefined,
      ...madeOn(page, ruleset.id),
      place,
    })),
  );
}

function madeOn({ frontmatter, title }: Page, ruleset: string): Pick<Change, 'ruleset' | 'houseRule'> {
  return { ruleset, houseRule: frontmatter.title?.text ?? frontmatter.ruleset?.title?.text ?? title };
}
