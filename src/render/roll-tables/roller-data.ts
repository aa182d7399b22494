import type { Element } from 'hast';
import type { Position, RollEntry, RollPart, RollTable } from '../../emit/roll-tables/roll-tables.ts';
import type { TableDie } from '../../emit/roll-tables/roll-ways.ts';
import type { WholeNumbers } from '../../model/whole-numbers.ts';
import type { TableReference } from '../../parse/dice-span.ts';
import type { OnwardFinder } from './onward-tables.ts';
import { piecesOf, type Piece } from './result-pieces.ts';
import { furtherRolls } from './roll-again.ts';

/** What the browser needs to roll on a table. */
export interface RollerData {
  base: string;
  /** Its embed is at `embed/NAME.html`. */
  name: string;
  /** The table itself, then those that it can roll on to. */
  tables: RolledTable[];
  /** Those that stand inside results. */
  dice: TableDie[];
}

export interface RolledTable {
  title: string;
  href: string;
  parts: RolledPart[];
}

export interface RolledPart extends Pick<RollPart, 'label' | 'dice' | 'modifier' | 'isDeck'> {
  entries: RolledEntry[];
}

export interface RolledEntry {
  at?: Position;
  intervals: WholeNumbers;
  results: RolledResult[];
  subRoll?: RolledPart;
}

export interface RolledResult {
  heading: string;
  text: string;
  /** The same text, where some of it is more than words. */
  pieces?: Piece[];
  at?: Position;
  /** The tables that it points to, by position in `tables`. */
  onward?: number[];
  /** How often it says to roll: on those, or else again on its own. */
  times?: number;
}

/** What a roller needs to know of the rest of the site. */
export interface Surroundings {
  onwardOf: OnwardFinder;
  referredTo: (from: RollTable, reference: TableReference) => RollTable | undefined;
  hrefOfTable: (table: RollTable) => string;
  hrefOfLink: (from: RollTable, link: Element) => string | undefined;
  dieOf: (formula: string) => TableDie | undefined;
}

/** How much of other tables one roller carries. Beyond it, a table that is pointed to comes as a link alone. */
const mostCarried = { tables: 15, characters: 50_000 };

/** About as long as its JSON. */
function lengthOf({ parts }: RollTable): number {
  const results = parts.flatMap(({ entries }) => entries.flatMap((entry) => entry.results));
  return results.reduce((size, { heading, text }) => size + heading.length + text.length + 70, 0);
}

export function rollsFrom(first: RollTable, around: Surroundings): Pick<RollerData, 'tables' | 'dice'> {
  const positions = new Map([[first, 0]]);
  const positionOf = (table: RollTable): number => {
    const position = positions.get(table) ?? positions.size;
    positions.set(table, position);
    return position;
  };
  const dice = new Set<TableDie>();

  const resultOf = (result: RollEntry['results'][number], table: RollTable): RolledResult => {
    const { heading, text, at } = result;
    const pieces = piecesOf(result, table, {
      hrefOf: (link) => around.hrefOfLink(table, link),
      canRoll: (formula) => {
        const die = around.dieOf(formula);
        if (die) dice.add(die);
        return die !== undefined;
      },
      referredTo: (reference) => {
        const other = around.referredTo(table, reference);
        return other && { table: positionOf(other), text: other.markdown.title };
      },
    });
    const onward = around.onwardOf(table, result).map(positionOf);
    const times = furtherRolls(text, onward.length > 0);
    return { heading, text, pieces, at, onward: onward.length > 0 ? onward : undefined, times };
  };
  const partOf = ({ label, dice, modifier, isDeck, entries }: RollPart, table: RollTable): RolledPart => ({
    label,
    dice,
    modifier,
    isDeck,
    entries: entries.map(({ at, intervals, results, subRoll }) => ({
      at,
      intervals,
      results: results.map((result) => resultOf(result, table)),
      subRoll: subRoll && partOf(subRoll, table),
    })),
  });

  const tables: RolledTable[] = [];
  let carried = 0;
  // The loop also meets the tables that are added while it runs.
  for (const [table, position] of positions) {
    const isCarried =
      position === 0 || (position <= mostCarried.tables && (carried += lengthOf(table)) <= mostCarried.characters);
    const parts = (isCarried ? table.parts : []).map((part) => partOf(part, table));
    tables.push({ title: table.markdown.title, href: around.hrefOfTable(table), parts });
  }
  return { tables, dice: [...dice] };
}
