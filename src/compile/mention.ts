// The index of names. Formulas note theirs as they are compiled, and `overlay/mentions/` adds those of declarations.
import type { Place } from '../diagnostics/finding.ts';
import { known } from '../diagnostics/rule-error.ts';
import type { Declared } from './declarations.ts';
import type { StaticType } from './formula/types.ts';

export type NameKind =
  'value' | 'table' | 'column' | 'rule' | 'input' | 'step' | 'role' | 'sheet' | 'field' | 'record field' | 'item';

/** One place where a name is written. */
export interface Mention {
  place: Place;
  /** What it names. That stays the same in every ruleset that inherits it. */
  symbol: string;
  /** Where a formula reads it: what it gives there. */
  type?: StaticType;
  /** How it is spelt, if not as in a formula: with hyphens, or as a table prints it. */
  form?: 'id' | 'heading';
  declares?: {
    kind: NameKind;
    /** The keys that lead to it in the frontmatter. For a column, those of its table. */
    path: string[];
    /** It is a house rule's change to something that is declared elsewhere. */
    isEdit?: boolean;
  };
}

export function symbolOf({ key }: Declared<unknown>): string {
  return known(key);
}

/** A column, input, step, role or field of something. */
export function partSymbol(owner: string, name: string): string {
  return `${owner}\n${name}`;
}

/** The key of a value, table, rule or sheet, and then the names that lead into it. */
export function pathOf(symbol: string): string[] {
  return symbol.split('\n');
}

/** Records fit together by the names of their fields, so within a ruleset all fields of one name are one. */
export const records = 'records';

/** What the functions of formulas belong to. */
export const builtIn = 'functions';
