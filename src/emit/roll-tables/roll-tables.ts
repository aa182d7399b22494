/* Finds the tables that can be rolled on, for the site and the exports. A declared table's die may come from its rules. */
import type { TableCell } from 'mdast';
import type { CompiledRuleset, Rulebook } from '../../compile/rulebook.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import { remembered } from '../../evaluate/remembered.ts';
import { areApart, lowOf } from '../../model/whole-numbers.ts';
import { changesAnother } from '../../overlay/blocks.ts';
import type { Cell, MarkdownTable, Page } from '../../parse/page.ts';
import { publishedPages, shownText, type PublishedPage } from '../published.ts';
import { faultFinder } from '../table-faults.ts';
import { declaredRolls, type Rolled } from './declared-rolls.ts';
import { farEnd, waysToRoll, type Span, type TableDie } from './roll-ways.ts';
import { rollsInRules, type RollsInRules } from './rolls-in-rules.ts';
import { tableDie } from './table-die.ts';

/** A published table, declared or plain, that is sound and has a die. */
export interface RollTable extends PublishedPage {
  markdown: MarkdownTable;
  /** Several for stacked tables, and for a table with a column of rolls, or rows, for each case. */
  parts: RollPart[];
}

export interface RollPart {
  label?: string;
  /** Several where the player chooses. */
  dice: [TableDie, ...TableDie[]];
  /** Nothing names the die: it was worked out from the rows, or from the rules that roll on them. */
  isInferred: boolean;
  /** There when the player adds something to the roll. It says what, if the table does. */
  modifier?: string;
  entries: RollEntry[];
}

/** A cell by its line, where the header is 0, and its column. */
export type Position = [line: number, column: number];

export interface RollEntry {
  key: string;
  at?: Position;
  spans: Span[];
  results: { heading: string; text: string; at?: Position; node?: TableCell }[];
}

/** `findings` are those of the checks: a table with any fault is not rolled. */
export function rollTablesOf(rulebook: Rulebook, findings: readonly Finding[]): RollTable[] {
  const faultsOf = faultFinder(findings);
  const rolls = new Map<CompiledRuleset, RollsInRules>();
  const rollsIn = (ruleset: CompiledRuleset): RollsInRules =>
    remembered(rolls, ruleset, () => rollsInRules(ruleset.published));
  const dice = new Map<string, TableDie[]>();
  const dieFor = (formula: string): TableDie[] => remembered(dice, formula, () => tableDie(formula));

  return publishedPages(rulebook).flatMap((published) => {
    const { page, ruleset } = published;
    return rulebook.plainTables(page).flatMap((plain): RollTable[] => {
      const { table: markdown } = plain;
      if (faultsOf(markdown).length > 0 || changesAnother(page, markdown)) return [];
      const inferred = plain.kind === 'keyed' ? plain.parts : [];
      const declared = ruleset?.declaredTables.find((candidate) => candidate.markdown === markdown);
      const onlyDie = inferred.length === 1 ? inferred[0]?.die : undefined;
      const own = ruleset && declared ? declaredRolls(declared, ruleset, rollsIn(ruleset), onlyDie) : [];
      // A table that is declared by its names can still have columns of rolls.
      const rolled = own.length > 0 ? own : inferred;
      const readEntries = entryReader(markdown, ruleset);
      const parts = rolled.flatMap((part) => partOf(part, readEntries, dieFor));
      return parts.length > 0 ? [{ ...published, markdown, parts }] : [];
    });
  });
}

export type RollTableFinder = (page: Page | undefined, markdown: MarkdownTable) => RollTable | undefined;

/** By its page as well, since an inherited page shares its base's tables but may give them other numbers and dice. */
export function rollTableFinder(tables: readonly RollTable[]): RollTableFinder {
  const onPage = Map.groupBy(tables, ({ page }) => page);
  return (page, markdown) => page && onPage.get(page)?.find((table) => table.markdown === markdown);
}

function partOf(
  { label, die, entries: written }: Rolled,
  readEntries: EntryReader,
  dieFor: (formula: string) => TableDie[],
): RollPart[] {
  const [first, ...others] = die ? (die.choices ?? [die.formula]).flatMap(dieFor) : [];
  // A roll that is multiplied by something unknown, or that explodes, has no chances to show.
  if (!die || !first || /^[×*x!]/.test(die.modifier ?? '')) return [];

  if (!areApart(written.flatMap((entry) => entry.intervals))) return [];
  const entries = readEntries(written);
  const dice: RollPart['dice'] = [first, ...others];
  const isOutOfReach = ({ spans }: RollEntry): boolean =>
    spans.length > 0 && dice.every((one) => waysToRoll(one, spans) === 0);
  const isModified = (die.isOpenEnded && !(others.length > 0 && die.isNamed)) || entries.some(isOutOfReach);
  return [{ label, dice, isInferred: !die.isNamed, modifier: die.modifier ?? (isModified ? '' : undefined), entries }];
}

type EntryReader = (written: Rolled['entries']) => RollEntry[];

function entryReader(markdown: MarkdownTable, ruleset?: CompiledRuleset): EntryReader {
  const lines = [markdown.header, ...markdown.rows.map(({ cells }) => cells)];
  const positions = new Map<Cell, Position>(
    lines.flatMap((cells, line) => cells.map((cell, column): [Cell, Position] => [cell, [line, column]])),
  );
  return (written) =>
    written.map(({ key, intervals, results, continuedIn }): RollEntry => ({
      key: key.calc ? intervals.map(lowOf).join(', ') : key.text,
      at: positions.get(key),
      spans: intervals.map(({ min = -farEnd, max = farEnd }) => [min, max]),
      results: results.map(({ heading, cell, node }) => {
        const at = positions.get(cell);
        const nodes = [node, ...continuedIn.map((row) => at && row.node.children[at[1]])];
        const texts = nodes.map((part) => shownText(part, ruleset?.calculated));
        return { heading, text: texts.filter(Boolean).join('; '), at, node };
      }),
    }));
}
