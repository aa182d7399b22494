/* Finds the tables that can be rolled on, for the site and the exports. A declared table's die may come from its rules. */
import type { Nodes, TableCell } from 'mdast';
import type { CompiledRuleset, Rulebook } from '../../compile/rulebook.ts';
import type { Finding } from '../../diagnostics/finding.ts';
import { remembered } from '../../evaluate/remembered.ts';
import { areApart, lowOf, type WholeNumbers } from '../../model/whole-numbers.ts';
import { changesAnother } from '../../overlay/blocks.ts';
import { readDiceSpan, spanText } from '../../parse/dice-span.ts';
import type { Cell, MarkdownTable, Page } from '../../parse/page.ts';
import { referencesOn, tableReferredTo } from '../../parse/table-references.ts';
import { embedsOn, publishedPages, shownLines, type Embedded, type PublishedPage } from '../published.ts';
import { faultFinder } from '../table-faults.ts';
import { deckRolls, tablesDrawnOn } from './deck-rolls.ts';
import { declaredRolls, type Rolled } from './declared-rolls.ts';
import { keylessRolls } from './keyless-rolls.ts';
import { plainRolls } from './plain-rolls.ts';
import { waysToRoll, type TableDie } from './roll-ways.ts';
import { rollsInRules, type RollsInRules } from './rolls-in-rules.ts';
import { tableDie } from './table-die.ts';

/** A published table, declared or plain, that is sound and has a die. */
export interface RollTable extends PublishedPage {
  markdown: MarkdownTable;
  /** It goes on from the table above, and has the same parts. */
  continues: boolean;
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
  /** Each face of the die is one card, which is not put back. */
  isDeck?: true;
  entries: RollEntry[];
}

/** A cell by its line, where the header is 0, and its column. */
export type Position = [line: number, column: number];

export interface RollEntry {
  key: string;
  at?: Position;
  intervals: WholeNumbers;
  results: { heading: string; text: string; lines: string[]; at?: Position; nodes: TableCell[]; node?: TableCell }[];
  /** The small table that stands under its row. */
  subRoll?: RollPart;
}

/** `findings` are those of the checks: a table with any fault is not rolled. */
export function rollTablesOf(rulebook: Rulebook, findings: readonly Finding[]): RollTable[] {
  const faultsOf = faultFinder(findings);
  const rolls = new Map<CompiledRuleset, RollsInRules>();
  const rollsIn = (ruleset: CompiledRuleset): RollsInRules =>
    remembered(rolls, ruleset, () => rollsInRules(ruleset.published));
  const drawn = new Map<CompiledRuleset, Set<string>>();
  const drawnIn = (ruleset: CompiledRuleset): Set<string> =>
    remembered(drawn, ruleset, () => tablesDrawnOn(ruleset.published));
  const dice = new Map<string, TableDie[]>();
  const dieFor = (formula: string): TableDie[] => remembered(dice, formula, () => tableDie(formula));

  const pages = publishedPages(rulebook);
  const referredTo = new Set(
    pages.flatMap(({ page }) =>
      referencesOn(page).map(({ target }) =>
        tableReferredTo(rulebook.destinationOf(page.file, { target, wiki: true }), target),
      ),
    ),
  );

  return pages.flatMap((published) => {
    const { page, ruleset } = published;
    return rulebook.plainTables(page).flatMap((plain): RollTable[] => {
      const { table: markdown, spread = [markdown] } = plain;
      if (spread.some((table) => faultsOf(table).length > 0) || changesAnother(page, markdown)) return [];
      const inferred = plain.kind === 'keyed' ? plainRolls(plain.parts, (ruleset ?? rulebook).notation) : [];
      const declared = ruleset?.declaredTables.find((candidate) => candidate.markdown.place === spread[0]?.place);
      const onlyDie = inferred.length === 1 ? inferred[0]?.die : undefined;
      const deck = ruleset && declared ? deckRolls(declared, drawnIn(ruleset)) : [];
      const own =
        ruleset && declared && deck.length === 0 ? declaredRolls(declared, ruleset, rollsIn(ruleset), onlyDie) : deck;
      const keyless = plain.kind === 'data' && !declared ? keylessRolls(markdown, referredTo.has(markdown)) : [];
      // A table that is declared by its names can still have columns of rolls.
      const rolled = own.length > 0 ? own : [...inferred, ...keyless];
      const parts =
        rolled.length > 0 ? rolled.flatMap(partReader(markdown, ruleset, dieFor, embedsOn(page, rulebook))) : [];
      return parts.length > 0 ? [{ ...published, markdown, parts, continues: markdown !== spread[0] }] : [];
    });
  });
}

/** Some parts, each followed by the small tables inside it. */
export function withSubRolls<Part extends { entries: { subRoll?: Part }[] }>(parts: readonly Part[]): Part[] {
  return parts.flatMap((part) => [part, ...part.entries.flatMap(({ subRoll }) => subRoll ?? [])]);
}

export type RollTableFinder = (page: Page | undefined, markdown: MarkdownTable) => RollTable | undefined;

/** By its page as well, since an inherited page shares its base's tables but may give them other numbers and dice. */
export function rollTableFinder(tables: readonly RollTable[]): RollTableFinder {
  const onPage = Map.groupBy(tables, ({ page }) => page);
  return (page, markdown) => page && onPage.get(page)?.find((table) => table.markdown === markdown);
}

function partReader(
  markdown: MarkdownTable,
  ruleset: CompiledRuleset | undefined,
  dieFor: (formula: string) => TableDie[],
  embedded: Embedded,
): (rolled: Rolled) => RollPart[] {
  const lines = [markdown.header, ...markdown.rows.map(({ cells }) => cells)];
  const positions = new Map<Cell, Position>(
    lines.flatMap((cells, line) => cells.map((cell, column): [Cell, Position] => [cell, [line, column]])),
  );

  const entryOf = ({ key, intervals, results, row, continuedIn, subRoll }: Rolled['entries'][number]): RollEntry => ({
    key: key.calc ? intervals.map(lowOf).join(', ') : key.text,
    at: positions.get(key),
    intervals,
    results: results.map(({ heading, cell, node }) => {
      const column = row?.cells.indexOf(cell) ?? -1;
      const nodes = [node, ...continuedIn.map((more) => more.node.children[column])].flatMap((part) => part ?? []);
      const texts =
        nodes.length > 0
          ? nodes.map((part) => shownLines(withoutSpans(part), ruleset?.calculated, embedded).join('\n'))
          : [cell.text];
      const lines = texts.filter(Boolean).join('; ').split('\n');
      return { heading, text: lines.join(' '), lines, at: positions.get(cell), nodes, node };
    }),
    subRoll: subRoll && partOf(subRoll)[0],
  });

  function partOf({ label, die, isDeck, entries: written }: Rolled): RollPart[] {
    const [first, ...others] = die ? (die.choices ?? [die.formula]).flatMap(dieFor) : [];
    // A roll that is multiplied by something unknown, or that explodes, has no chances to show.
    if (!die || !first || /^[×*x!]/.test(die.modifier ?? '')) return [];
    if (!areApart(written.flatMap((entry) => entry.intervals))) return [];

    const entries = written.map(entryOf);
    const dice: RollPart['dice'] = [first, ...others];
    const isOutOfReach = ({ intervals }: RollEntry): boolean =>
      intervals.length > 0 && dice.every((one) => waysToRoll(one, intervals) === 0);
    const isModified = (die.isOpenEnded && !(others.length > 0 && die.isNamed)) || entries.some(isOutOfReach);
    return [
      {
        label,
        dice,
        isInferred: !die.isNamed,
        modifier: die.modifier ?? (isModified ? '' : undefined),
        isDeck,
        entries,
      },
    ];
  }
  return partOf;
}

/** With Dice Roller's spans put into words. */
function withoutSpans(node: Nodes): Nodes {
  if ('children' in node) return { ...node, children: node.children.map(withoutSpans) } as Nodes;
  const span = node.type === 'inlineCode' ? readDiceSpan(node.value) : undefined;
  return span ? { type: 'text', value: spanText(span) } : node;
}
