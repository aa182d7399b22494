import type { Finding } from '../diagnostics/finding.ts';
import type { Ruleset } from '../model/bundle.generated.ts';
import type { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import type { Book, Edit, Definitions } from './book.ts';
import { collisionsIn, disputedRemovals } from './collisions.ts';
import type { Lineage } from './lineage.ts';
import { writingOf } from './merged-notation.ts';
import { readDeclarations } from './read-declarations.ts';

/** What one ruleset brings to a merge: its new definitions, and its changes to inherited ones. */
export interface Layer {
  ruleset: Lineage;
  /** The layers below it, bases first. */
  below: Layer[];
  pages: Page[];
  definitions: Definitions;
  edits: Edit[];
  writing: Pick<Ruleset, 'language' | 'units'>;
  /** Names whose declarations could not be read, which has been reported. */
  unreadable: Set<string>;
  /** What went wrong in reading it. */
  findings: Finding[];
}

/** Reads each ruleset against what it inherits, once. `includes` says which pages count. */
export function layerReader(
  language: string,
  includes: (page: Page) => boolean,
  memory: Memory,
): (ruleset: Lineage) => Layer {
  const layerOf = (ruleset: Lineage): Layer =>
    memory.reuse(includes, ruleset.folder, [ruleset, language], () => {
      // What a secret index.md extends is a secret too.
      const parents = ruleset.index && includes(ruleset.index) ? [...ruleset.parents.keys()].map(layerOf) : [];
      const inherited = new Set(parents.flatMap((parent) => [...parent.below, parent]).map((layer) => layer.ruleset));
      const below = ruleset.line.filter((ancestor) => inherited.has(ancestor)).map(layerOf);
      const findings: Finding[] = [];
      const writing = writingOf(ruleset, parents, language, findings);
      const definitions = { values: new Map(), tables: new Map(), rules: new Map(), sheets: new Map() };
      const pages = ruleset.pages.filter(includes);
      const layer: Layer = { ruleset, below, pages, definitions, edits: [], writing, unreadable: new Set(), findings };
      if (!ruleset.orphaned) readDeclarations(layer, stack(below), memory);
      const allEdits = [...below, layer].flatMap(({ edits }) => edits);
      findings.push(...collisionsIn(ruleset, allEdits));
      return layer;
    });
  return layerOf;
}

/** The book that some layers make. */
export function stack(layers: readonly Layer[]): Book {
  const edits = layers.flatMap((layer) => layer.edits);
  const book: Book = {
    values: new Map(layers.flatMap(({ definitions }) => [...definitions.values])),
    tables: new Map(layers.flatMap(({ definitions }) => [...definitions.tables])),
    rules: new Map(layers.flatMap(({ definitions }) => [...definitions.rules])),
    sheets: new Map(layers.flatMap(({ definitions }) => [...definitions.sheets])),
    pages: new Map(
      layers.flatMap(({ ruleset: home, pages }) =>
        pages.map((page) => [page.file, { home, page, blocks: page.tree.children }] as const),
      ),
    ),
    waived: disputedRemovals(edits),
  };
  for (const edit of edits) edit.apply(book);
  return book;
}
