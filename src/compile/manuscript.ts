import type { Change, Ruleset } from '../model/bundle.generated.ts';
import type { Page } from '../parse/page.ts';
import type { DeclarationsByKind } from './declarations.ts';
import type { Names, Scope } from './scope.ts';

/** A ruleset as it is to be compiled: `overlay/` has merged in all that it inherits, and applied its house rules. */
export interface Manuscript {
  id: string;
  folder: string;
  /** Its own index.md, and those of its bases. */
  index?: Page;
  baseIndexes: Page[];
  /** Whether something that it extends is missing, so that nothing in it can be read rightly. */
  orphaned: boolean;
  pages: Page[];
  writing: Pick<Ruleset, 'language' | 'units'>;
  declared: DeclarationsByKind;
  /** What there is to name, and from where. While this stays the same, so does the meaning of every name. */
  outline: string;
  /** Names whose declarations could not be read, which has been reported. */
  unreadable: ReadonlySet<string>;
  /** For each file of a merge: which of all the names its formulas can use. */
  viewsOf: (all: Names) => ReadonlyMap<string, Pick<Scope, 'names' | 'page'>>;
  /** For a ruleset that extends others. */
  inheritance?: { extends: string[]; changes: Change[] };
  /** Writes into the compiled data which house rule each changed part comes from. */
  credit: (compiled: Ruleset) => void;
}
