import type { InlineCode, RootContent } from 'mdast';
import type { Finding, Place } from '../diagnostics/finding.ts';
import type { Change, Formula, Rule, Ruleset, Step, Table } from '../model/bundle.generated.ts';
import type { Notation } from '../model/quantity.ts';
import type { ExampleDeclaration } from '../parse/frontmatter.generated.ts';
import type { LinkResolver } from '../parse/links.ts';
import type { Located } from '../parse/located.ts';
import type { Memory } from '../parse/memory.ts';
import type { MarkdownTable, Page } from '../parse/page.ts';
import type { PlainTable } from '../parse/plain/plain-table.ts';
import type { Withholding } from '../parse/secrets/withholding.ts';
import type { DeclarationsByKind } from './declarations.ts';
import type { Mention } from './mention.ts';

/** A folder of Markdown, compiled. */
export interface Rulebook {
  /** The name of its folder. */
  name: string;
  rulesets: CompiledRuleset[];
  /** Pages that belong to no ruleset: all of a plain rulebook's. */
  loosePages: Page[];
  /** How the loose pages write their numbers. */
  notation: Notation;
  /** The paths of all its files, Markdown or not. */
  paths: ReadonlySet<string>;
  /** Those of `paths` that stand beside inherited pages, each with the path that it really has. */
  inheritedFiles?: ReadonlyMap<string, string>;
  /** What each table of a page is taken for, going by its look. A page is read when first asked for, and only once. */
  plainTables: (page: Page) => PlainTable[];
  /** Where a link leads. The checks and the site get one answer. */
  destinationOf: LinkResolver;
  /** Its author's editor shows every end of a line as a break. */
  breaksLines: boolean;
  /** Says which of its files may be published, and what has been kept back. */
  withholding: Withholding;
  /** From parsing and compiling. The checks add their own. */
  findings: Finding[];
  /** Shared with its earlier and later versions, for the checks to reuse what they found there. */
  memory: Memory;
}

export interface CompiledRuleset {
  /** Relative to the rulebook; empty when the rulebook is this one ruleset. */
  folder: string;
  pages: Page[];
  notation: Notation;
  /** All that compiled, the GM's secrets included. Never write this to an output. */
  complete: Ruleset;
  /** What the published pages declare. */
  published: Ruleset;
  /** The rules that have a fault, or call one that has. `complete` holds their sound parts, and `published` nothing. */
  partialRules: ReadonlySet<Rule>;
  /** What each `calc:` span comes to, as it is shown. */
  calculated: ReadonlyMap<InlineCode, string>;
  declaredTables: DeclaredTable[];
  /** What the authors claim of their rules, for the checks to try. */
  examples: Example[];
  resultRanges: ResultRange[];
  /** The names that its formulas use, a declaration at a time. */
  mentions: readonly Mention[][];
  /** Its values, tables and rules as they were written, house rules applied. */
  declared: DeclarationsByKind;
  /** For a ruleset that extends others. Its pages, data and claims are then the merged ones. */
  overlay?: Overlay;
}

export interface Overlay {
  /** Where it says what it extends. */
  place: Place;
  /** Each as it stands without this ruleset's changes. */
  parents: CompiledRuleset[];
  /** Its own pages as they were parsed, before any section of theirs went to an inherited one. */
  written: readonly Page[];
  /** Each inherited page that is still there, with the page as its own ruleset has it. */
  inherited: ReadonlyMap<Page, Page>;
  /** The last change that brought a block of prose or took it away, by its position, which its copies share. */
  causes: ReadonlyMap<RootContent['position'], Change>;
  /** Where there are secret pages: the merge without them, and the merge with them, which no output may show. */
  asPublished?: CompiledRuleset;
  withSecrets?: CompiledRuleset;
  /** The folder of each ruleset that it inherits from, with the one that its pages stand in here. */
  folders: ReadonlyMap<string, string>;
  /** As it would be if house rules only added things, and changed nothing. It is compiled when first asked for. */
  original: () => CompiledRuleset;
}

export interface DeclaredTable {
  table: Table;
  /** As it stands on the page. */
  markdown: MarkdownTable;
  /** One line for each row of `table`, in the same order. It is `markdown`, unless that is a two-way table. */
  lines: MarkdownTable;
  /** Conditions on every row. Each reads a column by its position, as a step reads a slot. */
  conditions: Formula[];
  trends: Trend[];
}

export interface Trend {
  column: string;
  direction: 'rising' | 'falling';
  place: Place;
}

export interface Example {
  rule: Rule;
  declaration: Located<ExampleDeclaration>;
}

/** What a step is declared to stay within. The ends can read the rule's inputs and earlier steps. */
export interface ResultRange {
  rule: Rule;
  step: Step;
  min?: Formula;
  max?: Formula;
}
