// Rows by chance: rolling on a table, and drawing from it.
import { fail, known } from '../diagnostics/rule-error.ts';
import { counted } from '../diagnostics/wording.ts';
import type { Budget } from '../dice/budget.ts';
import type { DrawNode } from '../model/bundle.generated.ts';
import type { Value } from '../model/value.ts';
import { formulaSolver } from './odds/solver.ts';
import { checkLength } from './operators.ts';
import type { Program } from './program.ts';
import { wholeNumber } from './semantics.ts';
import type { TableIndex } from './table-index.ts';

/** The rows that can come up. */
export interface Deck {
  /** For each row: its cards, or the ways in which the table's die finds it. */
  weights: readonly bigint[];
  /** A row of a roll table goes as a whole. From a deck, one card of it does. */
  losesRows: boolean;
}

/** A table with neither a die nor copies is a deck with one of each row. */
export function deckOf(index: TableIndex, program: Program, budget: Budget): Deck {
  const { die, copies, rows } = index.table;
  budget.spend(rows.length);
  if (!die || copies !== undefined) {
    const counts = copies === undefined ? rows.map(() => 1) : (index.column(copies) as number[]);
    return { weights: counts.map(BigInt), losesRows: false };
  }
  const weights = rows.map(() => 0n);
  for (const { value, ways } of formulaSolver(die, { program, budget })([]).outcomes) {
    budget.spend(10 + rows.length / 32);
    const row = index.find([value]) as number;
    weights[row] = known(weights[row]) + ways;
  }
  return { weights, losesRows: true };
}

/** Whether each thing that can be drawn is as likely as any other. */
export function isEven({ weights, losesRows }: Deck): boolean {
  return !losesRows || new Set(weights.filter((weight) => weight > 0n)).size <= 1;
}

/** What is left once these rows are out. */
export function withoutRows({ weights, losesRows }: Deck, rows: readonly number[]): Deck {
  const left = [...weights];
  for (const row of rows) left[row] = losesRows || left[row] === 0n ? 0n : known(left[row]) - 1n;
  return { weights: left, losesRows };
}

export function rowsWanted(count: Value): number {
  const wanted = wholeNumber(count, 'The number of rows');
  if (wanted < 0) fail('bad-dice', `This asks for ${wanted} rows.`, { hint: 'Keep it at 0 or more with max(0, …).' });
  checkLength(wanted);
  return wanted;
}

/** How many can be taken before nothing is left. */
export function sizeOf({ weights, losesRows }: Deck): number {
  return weights.reduce((size, weight) => size + (losesRows ? Number(weight > 0n) : Number(weight)), 0);
}

export function checkEnough(deck: Deck, wanted: number, { back }: DrawNode, { table }: TableIndex): void {
  const size = sizeOf(deck);
  if (size >= (back ? Math.min(1, wanted) : wanted)) return;
  const held = counted(size, deck.losesRows ? 'row' : 'card');
  fail('out-of-range', `This draws ${wanted} from "${table.title}", which has ${held} to draw.`, {
    hint: 'Draw fewer, or use roll(…), which puts each back.',
    related: [{ place: table.place, label: 'The table' }],
  });
}
