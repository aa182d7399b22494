import { rollAt, within, type TableDie } from '../../src/emit/roll-tables/roll-ways.ts';
import { between, except, meets, merged } from '../../src/model/whole-numbers.ts';
import type { Piece } from '../../src/render/roll-tables/result-pieces.ts';
import type {
  RolledEntry,
  RolledPart,
  RolledResult,
  RolledTable,
  RollerData,
} from '../../src/render/roll-tables/roller-data.ts';

/** What the player has set above a table. */
export interface Setting {
  part: RolledPart;
  die: TableDie;
  modifier: number;
}

/** Some words of a result. Dice have what they rolled. */
export interface Words {
  text: string;
  href?: string;
  rolled?: number;
}

export interface Roll {
  formula: string;
  rolled: number;
  modifier: number;
  /** Missing when a modifier carries the roll off the table. */
  entry?: RolledEntry;
  results: (RolledResult & { words: Words[] })[];
  onward: Onward[];
}

/** A roll that a result asks for. One that needs a choice or a modifier is left for the player to roll. */
export interface Onward {
  table: RolledTable;
  /** It is on the same table again, or on a small one inside it. */
  isSame: boolean;
  roll?: Roll;
}

export interface Wish {
  /** The position or heading of the one column to take, or "xy" for any one. */
  column?: number | string;
  /** Entries that are not to come up. */
  without?: readonly RolledEntry[];
}

/** Tables may point to each other in a ring. */
const mostRolls = 30;

const anyBelow = (count: number): number => Math.floor(Math.random() * count);

/** Rolls on the first of the tables, and on through all that the result asks for. Nothing, if no entry is left. */
export function rollOn(
  { tables, dice }: Pick<RollerData, 'tables' | 'dice'>,
  first: Setting,
  wish: Wish = {},
): Roll | undefined {
  let rolls = 1;

  function roll(table: RolledTable, setting: Setting, { column, without = [] }: Wish): Roll | undefined {
    const { part, modifier } = setting;
    const die = without.length > 0 ? narrowed(setting, without) : setting.die;
    if (die.total === 0) return undefined;
    const rolled = rollAt(die, anyBelow(die.total));
    const entry = part.entries.find(({ intervals }) => meets(intervals, between(rolled + modifier, rolled + modifier)));

    const onward: Onward[] = [];
    const results = chosen(entry?.results ?? [], column).map((result) => {
      const words = (result.pieces ?? [result.text]).flatMap((piece) => wordsOf(piece, onward));
      for (const position of result.onward ?? []) onward.push(...rollsOnOther(position, result.times ?? 1));
      if (!result.onward) onward.push(...rollsAgain(table, setting, result.times ?? 0, { column, without }));
      return { ...result, words };
    });
    const sub = entry?.subRoll;
    if (sub) onward.push({ table, isSame: true, roll: roll(table, { part: sub, die: sub.dice[0], modifier: 0 }, {}) });
    return { formula: die.formula, rolled, modifier, entry, results, onward };
  }

  /** No result comes twice, and none that asks for yet more rolls. */
  function rollsAgain(table: RolledTable, setting: Setting, times: number, { column, without = [] }: Wish): Onward[] {
    if (times === 0) return [];
    const asking = setting.part.entries.filter(({ results }) =>
      results.some((result) => result.times && !result.onward),
    );
    const spent = [...without, ...asking];
    return Array.from({ length: times }).flatMap(() => {
      // A table with too few rows repeats one.
      const next =
        roll(table, setting, { column, without: spent }) ?? roll(table, setting, { column, without: asking });
      if (next?.entry) spent.push(next.entry);
      return next ? { table, isSame: true, roll: next } : [];
    });
  }

  function rollsOnOther(position: number, times: number, column?: string): Onward[] {
    const table = tables[position];
    if (!table) return [];
    const [part, otherPart] = table.parts;
    if (!part || otherPart || part.dice.length > 1 || part.modifier !== undefined) return [{ table, isSame: false }];
    return Array.from({ length: times }, () => ({
      table,
      isSame: false,
      roll: rolls++ < mostRolls ? roll(table, { part, die: part.dice[0], modifier: 0 }, { column }) : undefined,
    }));
  }

  function wordsOf(piece: Piece, onward: Onward[]): Words[] {
    if (typeof piece === 'string') return [{ text: piece }];
    if (piece.kind === 'link') return [piece];
    if (piece.kind === 'dice') {
      const die = dice.find(({ formula }) => formula === piece.text);
      return [{ text: piece.text, rolled: die && rollAt(die, anyBelow(die.total)) }];
    }
    // What the other table gives takes the place of the reference, as it does in Obsidian.
    const made = rollsOnOther(piece.table, piece.times, piece.column);
    onward.push(...made);
    const lines = made.flatMap(
      ({ table, roll }) => roll?.results.map(({ words }) => words) ?? [[{ text: table.title, href: table.href }]],
    );
    return lines.flatMap((words, at) => (at > 0 ? [{ text: ', ' }, ...words] : words));
  }

  return tables[0] && roll(tables[0], first, wish);
}

/** Rolls once more on the first table: for a row that has not come up, or from a deck for a card that is still in it. */
export function nextRoller(
  data: RollerData,
  setting: Setting,
  rolls: readonly Roll[],
): (() => Roll | undefined) | undefined {
  const { part } = setting;
  const without = part.isDeck ? [] : entriesIn(rolls);
  const drawn = merged(rolls.map(({ rolled }) => between(rolled, rolled)));
  const left = part.isDeck ? { ...setting, die: within(setting.die, except([{}], drawn)) } : setting;
  return narrowed(left, without).total > 0 ? () => rollOn(data, left, { without }) : undefined;
}

/** The die without the ways that lead to some entries, or off the table. */
export function narrowed({ part, die, modifier }: Setting, without: readonly RolledEntry[]): TableDie {
  return within(
    die,
    part.entries.flatMap((entry) => (without.includes(entry) ? [] : entry.intervals)),
    modifier,
  );
}

function chosen(results: RolledResult[], column: Wish['column']): RolledResult[] {
  const position = column === 'xy' ? anyBelow(results.length) : column;
  const wanted = results.filter(({ heading }, at) => position === at || position === heading);
  return wanted.length > 0 || typeof column === 'number' ? wanted : results;
}

/** The entries that have come up, in some rolls or in those that they asked for on the same table. */
export function entriesIn(rolls: readonly Roll[]): RolledEntry[] {
  return rolls.flatMap(({ entry, onward }) => [
    ...(entry ? [entry] : []),
    ...entriesIn(onward.flatMap(({ isSame, roll }) => (isSame && roll ? roll : []))),
  ]);
}

/** A roll as lines of plain text, for a chat or a note. */
export function rollText({ results, onward }: Roll): string {
  const said = results.filter(({ text }) => text);
  const lines = said.map(({ heading, words }) => (said.length > 1 && heading ? `${heading}: ` : '') + textOf(words));
  const isInWords = results.some(({ pieces }) =>
    pieces?.some((piece) => typeof piece !== 'string' && piece.kind === 'table'),
  );
  const further = onward.flatMap(({ roll, isSame }) => (roll && (isSame || !isInWords) ? rollText(roll) : []));
  return [...lines, ...further].join('\n');
}

export function textOf(words: readonly Words[]): string {
  return words.map(({ text, rolled }) => (rolled === undefined ? text : `${rolled} (${text})`)).join('');
}
