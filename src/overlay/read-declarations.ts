import { optionally, reporting } from '../compile/attempt.ts';
import {
  gatherDeclarations,
  type Declarations,
  type Declared,
  type DeclarationOf,
  type Kind,
} from '../compile/declarations.ts';
import { placeOf } from '../compile/declared-names.ts';
import { findMarkdown } from '../compile/table/layout.ts';
import type { Notation } from '../model/quantity.ts';
import { notationOf } from '../model/stored.ts';
import type { Memory } from '../parse/memory.ts';
import type { Page } from '../parse/page.ts';
import { kinds, type Book, type Proposal, type Definition } from './book.ts';
import { readRule } from './change-rule.ts';
import { readSection } from './change-sections.ts';
import { readSheet } from './change-sheet.ts';
import { readTable } from './change-table.ts';
import { readValue } from './change-value.ts';
import { SectionFinder, sectionsOn } from './find-section.ts';
import type { Layer } from './layers.ts';
import { namesUsedIn, namesUsedUnder } from './names-used.ts';
import { indexAllNames, type Inheritance } from './targets.ts';
import { undeclaredCopies } from './undeclared-copies.ts';

/** Fills a layer with its ruleset's new definitions and its edits to `book`, which the layers below it make. */
export function readDeclarations(layer: Layer, book: Book, memory: Memory): void {
  const { ruleset, below, pages, findings } = layer;
  const declarations = gatherDeclarations(pages, findings);
  for (const name of declarations.unreadable) layer.unreadable.add(name);
  const unreadable = new Set(below.flatMap((other) => [...other.unreadable]));
  const notation = notationOf(layer.writing);
  const inheritance: Inheritance = { heir: ruleset, book, named: indexAllNames(book), notation, unreadable };

  function read<Of extends Kind, Written>(
    kind: Of,
    written: ReadonlyMap<string, Declared<Written>>,
    reader: (declared: Declared<Written>) => Proposal | Declared<DeclarationOf[Of]>,
  ): void {
    const definitions: Map<string, Definition<Of>> = layer.definitions[kind];
    for (const [name, declared] of written) {
      const found = reporting(findings, declared.place, () => reader(declared));
      const key = `${kind} ${name} of ${ruleset.folder}`;
      if (!found) layer.unreadable.add(name);
      else if ('touches' in found) layer.edits.push({ ...found, by: ruleset, page: declared.page });
      else definitions.set(key, { ...found, key, home: ruleset });
    }
  }

  const usedNames = ruleset.parents.size > 0 ? namesUsed(declarations, pages, notation) : new Set<string>();
  read('values', declarations.values, (declared) => readValue(declared, inheritance, usedNames));
  read('tables', declarations.tables, (declared) => readTable(declared, inheritance));
  read('rules', declarations.rules, (declared) => readRule(declared, inheritance));
  read('sheets', declarations.sheets, (declared) => readSheet(declared, inheritance));
  findings.push(...undeclaredCopies(pages, inheritance));
  for (const table of layer.definitions.tables.values()) {
    table.original = table.markdown = memory.reuse(findMarkdown, table.declaration, [table.page], () =>
      optionally(() => findMarkdown(table)),
    );
  }
  if (ruleset.parents.size > 0) readSections(layer, new SectionFinder(inheritance));
}

function readSections({ ruleset, pages, edits, findings }: Layer, inherited: SectionFinder): void {
  for (const page of pages) {
    for (const [name, entry] of sectionsOn(page)) {
      const found = reporting(findings, placeOf(entry), () => readSection(name, entry, page, inherited));
      if (found) edits.push({ ...found, by: ruleset, page });
    }
  }
}

function namesUsed(declarations: Declarations, pages: readonly Page[], notation: Notation): Set<string> {
  const inCells = pages.flatMap(({ tables, calcSpans }) => {
    const lines = new Set(tables.flatMap(({ rows }) => rows.map(({ place }) => place.line)));
    return calcSpans.filter(({ formula }) => lines.has(formula.place.line));
  });
  return new Set([
    ...kinds.flatMap((kind) =>
      [...declarations[kind].values()].flatMap(({ declaration }) => namesUsedUnder(declaration, notation)),
    ),
    ...inCells.flatMap(({ formula }) => namesUsedIn(formula, notation)),
    // A declaration that could not be read may have been what used it.
    ...(declarations.unreadable.size > 0 ? declarations.values.keys() : []),
  ]);
}
