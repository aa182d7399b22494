import type { Finding, Place } from '../diagnostics/finding.ts';
import type { Program } from '../evaluate/program.ts';
import type { NamedValue, Rule, Sheet } from '../model/bundle.generated.ts';
import type { Notation } from '../model/quantity.ts';
import type { Rational } from '../model/rational.ts';
import type { Word } from '../parse/formula/syntax.ts';
import type { RuleDeclaration, SheetDeclaration, TableDeclaration } from '../parse/frontmatter.generated.ts';
import type { Located, Scalar } from '../parse/located.ts';
import type { Page } from '../parse/page.ts';
import type { ChoiceIndex } from './formula/choice-index.ts';
import type { FormulaContext, Typed } from './formula/typed.ts';
import type { ResultType, StaticType } from './formula/types.ts';
import type { Linker, Namespace } from './linker.ts';
import type { CompiledStep } from './rule/steps.ts';
import type { DeclaredTable, Example, ResultRange } from './rulebook.ts';

export interface CompiledValue {
  value: NamedValue;
  type: StaticType;
}

export interface CompiledTable extends Pick<DeclaredTable, 'table' | 'markdown' | 'lines'> {
  symbol: string;
  compileClaims: () => Pick<DeclaredTable, 'conditions' | 'trends'>;
  columnTypes: ReadonlyMap<string, StaticType>;
  /** Whether no two cells of a column are the same, so that it can pick a row. */
  isDistinct: (column: string) => boolean;
}

export interface CompiledRule {
  rule: Rule;
  /** The type of a call of it. */
  result: ResultType;
  /** It, or a rule that it calls, has a fault, and holds only the parts that are sound. */
  isPartial: boolean;
  /** The inputs that it lacks for that reason. */
  brokenInputs: ReadonlySet<string>;
  examples: Example[];
  resultRanges: ResultRange[];
  /** These add to `rule` what follows its result, which may name any sheet or rule, and so waits for them all. */
  compileApply: () => Finding[];
  compileSequels: () => void;
}

export interface CompiledSheet {
  symbol: string;
  /** It has only its fields until it is finished. */
  sheet: Sheet;
  partNames: string[];
  step: (name: string, use: Place) => CompiledStep;
  finish: () => ResultRange[];
}

/** What every formula of one ruleset can name. */
export interface Names {
  notation: Notation;
  values: Namespace<Scalar, CompiledValue>;
  tables: Namespace<Located<TableDeclaration>, CompiledTable>;
  rules: Namespace<Located<RuleDeclaration>, CompiledRule>;
  sheets: Namespace<Located<SheetDeclaration>, CompiledSheet>;
  unreadable: ReadonlySet<string>;
  /** All that has been compiled until now, for working out what a new sheet holds. Missing outside a ruleset. */
  programSoFar?: () => Program;
  choices: ChoiceIndex;
  /** Missing for a formula that belongs to no ruleset. */
  linker?: Linker;
  /** Where rulesets are merged: the tables under the names that compiled types hold. */
  mergedTables?: Names['tables'];
  /** Where rulesets are merged: the size of this one's own base units, by the base units of the merged one. */
  ownBases?: ReadonlyMap<string, Rational>;
  /** Where rulesets are merged: whether this one is a base, which house rules may have changed. */
  isBase?: boolean;
  /** Where rulesets are merged: whether a file belongs to this one or to one that it inherits from. */
  sees?: (file: string) => boolean;
  /** Where rulesets are merged: what the formulas of one file can name. */
  seenFrom?: (file: string) => Pick<Scope, 'names' | 'page'> | undefined;
}

export interface Meaning {
  type: StaticType;
  /** It may have no value. */
  optional?: boolean;
  input?: boolean;
  /** Where it is declared. */
  file?: string;
}

/** An input, a step or, in a table's condition, a column. */
export type Local = { symbol?: string } & (
  | ({ state: 'ready'; slot: number } & Meaning)
  /** The item of a list, or an earlier field of an input's record. The first has level 0. */
  | { state: 'item'; level: number; type: StaticType }
  /** It comes after the formula that names it. */
  | { state: 'later' }
  /** Its own formula has a fault. */
  | { state: 'broken' }
);

/** What one formula can name. */
export interface Scope {
  names: Names;
  page: Pick<Page, 'published' | 'tables'>;
  locals: ReadonlyMap<string, Local>;
  /** How many items are in hand. */
  items?: number;
  /** The formula name of the rule being compiled. */
  rule?: string;
  /** The symbol of the rule, sheet or process whose inputs and steps are being compiled. */
  owner?: string;
  /** Told of a call of a rule that has a fault. Where this is missing, such a call is given up. */
  onPartialCall?: () => void;
  /** Under `apply`: reads `ship.hull`, if `ship` is a sheet. */
  readSheet?: (role: Word, part: Word, context: FormulaContext) => Typed | undefined;
}

export function pageScope(names: Names, page: Page): Scope {
  return { names, page, locals: new Map() };
}

/** The same scope with one more item in hand. */
export function withItem(scope: Scope, name: string, type: StaticType, symbol?: string): Scope {
  const { locals, items: level = 0 } = scope;
  return { ...scope, locals: new Map(locals).set(name, { state: 'item', level, type, symbol }), items: level + 1 };
}

/** A formula means what it meant where it was written, whichever rule or table a house rule has put it in. */
export function scopeAt(scope: Scope, { file }: Place): Scope {
  return { ...scope, ...scope.names.seenFrom?.(file) };
}

/** Likewise a cell or a setting is read in the language and units of its own page. */
export function namesAt(names: Names, { file }: Place): Names {
  return names.seenFrom?.(file)?.names ?? names;
}
