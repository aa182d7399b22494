// The lists that cannot be solved face by face, by going through each that can come up.
import type { Budget } from '../../dice/budget.ts';
import { sumOf } from '../../dice/weights.ts';
import type { DrawNode } from '../../model/bundle.generated.ts';
import type { Value } from '../../model/value.ts';
import { checkEnough, deckOf, rowsWanted, withoutRows, type Deck } from '../deck.ts';
import { certain, followed, fromWeights, mapped, type Distribution } from './distribution.ts';
import type { Question, Solver } from './solver.ts';

/** What there is to draw from, and how many rows are wanted of it. */
export function deckFor(
  node: DrawNode,
  [count = 1, out = []]: readonly Value[],
  { program, budget }: Question,
): { deck: Deck; wanted: number } {
  const index = program.table(node.table);
  const deck = withoutRows(deckOf(index, program, budget), out as number[]);
  const wanted = rowsWanted(count);
  checkEnough(deck, wanted, node, index);
  return { deck, wanted };
}

export function rowOdds(weights: readonly bigint[]): Distribution {
  return fromWeights({ low: 0, ways: weights, total: sumOf(weights) });
}

/** One row, or several of which each comes by its weight among those that are left. */
export function drawOdds(node: DrawNode, args: readonly Value[], question: Question): Distribution {
  const { budget } = question;
  const { deck, wanted } = deckFor(node, args, question);
  if (args.length === 0) return rowOdds(deck.weights);
  let hands = certain([]);
  for (let taken = 0; taken < wanted; taken++) {
    budget.spend(hands.outcomes.length * deck.weights.length * 4 * taken);
    hands = followed(
      hands,
      (hand) => rowOdds(withoutRows(deck, hand as number[]).weights),
      budget,
      (hand, row) => [...(hand as number[]), row as number].sort((a, b) => a - b),
    );
  }
  return hands;
}

/** A comprehension whose order can be seen. */
export function eachOdds(
  items: readonly Value[],
  slots: Value[],
  value: Solver,
  test: Solver | undefined,
  budget: Budget,
): Distribution {
  return items.reduce<Distribution>((lists, item) => {
    const inner = [...slots, item];
    const given = (): Distribution => mapped(value(inner), (made) => [made], budget);
    const part = test ? followed(test(inner), (holds) => (holds ? given() : certain([])), budget) : given();
    return followed(
      lists,
      () => part,
      budget,
      (sofar, more) => {
        budget.spend(4 * (sofar as Value[]).length);
        return [...(sofar as Value[]), ...(more as Value[])];
      },
    );
  }, certain([]));
}
