import { error, type Finding, type Place } from '../diagnostics/finding.ts';
import { formulaName } from '../model/names.ts';
import type {
  RuleDeclaration,
  SheetDeclaration,
  TableDeclaration,
  ValueDeclaration,
} from '../parse/frontmatter.generated.ts';
import type { Keyed, Located, Scalar } from '../parse/located.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import { entriesOf, placeOf } from './declared-names.ts';

export interface DeclarationOf {
  values: Scalar;
  tables: Located<TableDeclaration>;
  rules: Located<RuleDeclaration>;
  sheets: Located<SheetDeclaration>;
}

export type Kind = keyof DeclarationOf;

export type DeclarationsByKind = { [Of in Kind]: Map<string, Declared<DeclarationOf[Of]>> };

export interface Declared<Declaration> {
  /** As its author wrote it. */
  name: string;
  place: Place;
  page: Page;
  declaration: Declaration;
  /** Once it is known to be new: what it goes by in every merge. */
  key?: string;
  /** For a table: its rows, once they have been found on the page and house rules have changed them. */
  markdown?: MarkdownTable;
  /** For a sheet: the ids, past and present, of the ruleset that first declared it, and its name there. */
  origin?: { rulesets: string[]; name: string };
}

/** All that the pages of one ruleset declare, by the names that formulas use. */
export interface Declarations {
  values: Map<string, Declared<Located<ValueDeclaration>>>;
  tables: Map<string, Declared<Located<TableDeclaration>>>;
  rules: Map<string, Declared<Located<RuleDeclaration>>>;
  sheets: Map<string, Declared<Located<SheetDeclaration>>>;
  /** Names whose declarations could not be read, which has been reported. */
  unreadable: ReadonlySet<string>;
}

export function gatherDeclarations(pages: readonly Page[], findings: Finding[]): Declarations {
  function gather<Declaration extends Keyed>(
    noun: string,
    on: (page: Page) => [string, Declaration][],
  ): Map<string, Declared<Declaration>> {
    const gathered = new Map<string, Declared<Declaration>>();
    for (const page of pages) {
      for (const [name, declaration] of on(page)) {
        const place = placeOf(declaration);
        const first = gathered.get(formulaName(name));
        if (!first) gathered.set(formulaName(name), { name, place, page, declaration });
        else {
          findings.push(
            error('defined-twice', `There are two ${noun}s called "${name}".`, place, {
              related: [{ place: first.place, label: 'The other one' }],
              hint: 'Rename or remove one of them.',
            }),
          );
        }
      }
    }
    return gathered;
  }

  return {
    values: gather('value', (page) => entriesOf(page.frontmatter.values)),
    tables: gather('table', (page) => entriesOf(page.frontmatter.tables)),
    rules: gather('rule', (page) => entriesOf(page.frontmatter.rules)),
    sheets: gather('sheet', (page) => entriesOf(page.frontmatter.sheets)),
    unreadable: new Set(pages.flatMap((page) => [...page.unreadable])),
  };
}
