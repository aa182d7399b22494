// What house rules work on, and what they are once their targets have been found.
import type { RootContent } from 'mdast';
import type { DeclarationOf, Declared, Kind } from '../compile/declarations.ts';
import { placeOf } from '../compile/declared-names.ts';
import type { Place } from '../diagnostics/finding.ts';
import type { Change } from '../model/bundle.generated.ts';
import type { Keyed } from '../parse/located.ts';
import type { MarkdownRow, MarkdownTable, Page } from '../parse/page.ts';
import type { Lineage } from './lineage.ts';
import { only, partsOf, refuseKeys, textOf, without } from './written.ts';

export const kinds = ['values', 'tables', 'rules', 'sheets'] as const;
export const nouns = { values: 'value', tables: 'table', rules: 'rule', sheets: 'sheet' } as const;

/** A value, table, rule or sheet. It stays the same thing, under the same key, however house rules change it. */
export interface Definition<Of extends Kind = Kind> extends Declared<DeclarationOf[Of]> {
  key: string;
  /** The ruleset that first declared it. */
  home: Lineage;
  markdown?: MergedTable;
  /** For a table: how it first stood on its page. */
  original?: MarkdownTable;
  removedAt?: Place;
}

export interface MergedTable extends MarkdownTable {
  rows: MergedRow[];
}

/** A changed row has the place and anchor of the house rule's row, so that findings and explanations lead there. */
export interface MergedRow extends MarkdownRow {
  /** The row that it began as. */
  began?: MarkdownRow;
}

export type Definitions = { [Of in Kind]: Map<string, Definition<Of>> };

/** Declarations by their keys, and prose by its file. */
export interface Book extends Definitions {
  pages: Map<string, Prose>;
  /** The removals that are in dispute, and so are not carried out. */
  waived: ReadonlySet<Touch>;
}

export interface Prose {
  home: Lineage;
  page: Page;
  blocks: RootContent[];
}

/** One declaration of a house rule, ready to be applied to any book that holds its target. */
export interface Edit {
  by: Lineage;
  page: Page;
  touches: Touch[];
  apply: (book: Book) => void;
}

/** One part that an edit sets. Two touches collide if the path of one starts with the path of the other. */
export interface Touch {
  /** A definition's key or a page's file, and then ever smaller parts of it. */
  path: [target: string, ...parts: string[]];
  /** As a message names it. */
  subject: string;
  place: Place;
  /** Missing where it restates what is there. That collides with nothing, but settles a collision between parents. */
  change?: Pick<Change, 'kind' | 'action' | 'part' | 'row' | 'before' | 'after'> & { name?: string };
  /** For a touch that is no change of its own and collides all the same. */
  collides?: true;
  /** For a touch that takes its part away. */
  removes?: true;
  /** Where it sets only some keys of its part and leaves the rest as inherited: those keys. */
  keys?: readonly string[];
  /** The blocks of the inherited page that it replaces or removes, and those that it brings there. */
  blocks?: RootContent[];
  /** Prose that leaves the house rule's page for the inherited one. */
  moved?: RootContent[];
}

/** An edit, before it is known whose it is. */
export type Proposal = Pick<Edit, 'touches' | 'apply'>;

/** An edit's `apply` for one thing. */
export function changing<Of extends Kind>(
  kind: Of,
  { key }: Definition<Of>,
  change: (definition: Definition<Of>, waived: ReadonlySet<Touch>) => Partial<Definition<Of>>,
): Edit['apply'] {
  return (book: Definitions & Pick<Book, 'waived'>) => {
    const definitions: Definitions[Of] = (book as Definitions)[kind];
    const definition = definitions.get(key);
    if (definition) definitions.set(key, { ...definition, ...change(definition, book.waived) });
  };
}

export function removal<Of extends Kind>(
  kind: Of,
  target: Definition<Of>,
  { place, declaration }: Declared<Keyed>,
): Proposal {
  const idle = Object.keys(without(declaration, ['change']));
  refuseKeys(declaration, idle, `for a ${nouns[kind]} that is removed`, 'Take it out.');
  const subject = `the ${nouns[kind]} "${target.name}"`;
  const change = { kind: nouns[kind], action: 'removed' } as const;
  const touch: Touch = {
    path: [target.key],
    subject,
    place,
    change,
    removes: true,
    blocks: target.original && [target.original.node],
  };
  return {
    touches: [touch],
    apply: changing(kind, target, (_, waived) => (waived.has(touch) ? {} : { removedAt: place })),
  };
}

/** The touches on the settings that a house rule gives for a table or rule, and those of the settings that differ. */
export function readSettings(kind: Kind, target: Definition, given: Keyed): { touches: Touch[]; differing: Keyed } {
  const inherited = new Map(partsOf(target.declaration));
  const touches = partsOf(given).map(([part, setting]): Touch => {
    const old = inherited.get(part);
    const [before, after] = [old && textOf(old), textOf(setting)];
    return {
      path: [target.key, 'settings', part],
      subject: `"${part}" of the ${nouns[kind]} "${target.name}"`,
      place: placeOf(setting),
      keys: [part],
      change: before === after ? undefined : { kind: 'setting', action: 'changed', part, before, after },
    };
  });
  const changed = touches.flatMap(({ change }) => change?.part ?? []);
  return { touches, differing: only(given, changed) };
}
