import { known } from '../diagnostics/rule-error.ts';
import { Budget } from '../dice/budget.ts';
import type { DrawNode } from '../model/bundle.generated.ts';
import { checkEnough, deckOf, rowsWanted, sizeOf, withoutRows, type Deck } from './deck.ts';
import type { Program } from './program.ts';
import type { Frame, Runner } from './runner.ts';

/** Takes rows as a player would: by the table's die, rolling again on a row that is out, or card by card. */
export function drawRunner(node: DrawNode, [count, out]: readonly Runner[], program: Program): Runner {
  const index = program.table(node.table);
  const { die, copies, title, rows: all } = index.table;
  let whole: Deck | undefined;

  function rolled(frame: Frame): number {
    frame.budget.spend(10 + all.length / 4);
    return index.find([program.runner(known(die))(frame)]) as number;
  }

  /** The cards that are left are numbered in the order of the table. */
  function dealt(deck: Deck, { dice, budget }: Frame): number {
    budget.spend(10 + all.length);
    const size = sizeOf(deck);
    let card = BigInt(dice(1, size, `${title} (d${size})`));
    return deck.weights.findIndex((weight) => (card -= weight) <= 0n);
  }

  function taken(wanted: number, frame: Frame): number[] {
    const byDie = die !== undefined && copies === undefined;
    if (byDie && node.back) {
      // Where the table has a single die, the whole pool can be given at once.
      const isSingle = /^1?d\d+$/i.test(die.text) && !die.text.endsWith('66');
      const pooled = (left: number): Frame => ({
        ...frame,
        dice: (low, high, notation) => frame.dice(low, high, notation, left),
      });
      return Array.from({ length: wanted }, (_, done) => rolled(isSingle ? pooled(wanted - done) : frame));
    }
    whole ??= deckOf(index, program, new Budget());
    let deck = withoutRows(whole, (out?.(frame) ?? []) as number[]);
    checkEnough(deck, wanted, node, index);
    const rows: number[] = [];
    while (rows.length < wanted) {
      const row = byDie ? rolled(frame) : dealt(deck, frame);
      if (deck.weights[row] === 0n) continue;
      rows.push(row);
      if (!node.back) deck = withoutRows(deck, [row]);
    }
    return rows;
  }

  return (frame) => {
    const rows = taken(count ? rowsWanted(count(frame)) : 1, frame).sort((a, b) => a - b);
    frame.events?.push({ kind: 'rows', node, keys: [], rows });
    return count ? rows : known(rows[0]);
  };
}
