// The odds of lists, by going through the different handfuls.
import type { Budget } from '../../dice/budget.ts';
import type { Handful } from '../../dice/handful.ts';
import { weightsOf } from '../../dice/odds.ts';
import type { DrawNode } from '../../model/bundle.generated.ts';
import type { Value } from '../../model/value.ts';
import { checkEnough, deckOf, rowsWanted, withoutRows, type Deck } from '../deck.ts';
import { certain, followed, fromWeights, mapped, type Distribution } from './distribution.ts';
import type { Question, Solver } from './solver.ts';

/** So many numbers, lowest first, of which each may depend on those before it. */
function handfuls(count: number, next: (sofar: number[]) => Distribution, budget: Budget): Distribution {
  let lists = certain([]);
  for (let taken = 0; taken < count; taken++) {
    lists = followed(
      lists,
      (sofar) => next(sofar as number[]),
      budget,
      (sofar, one) => {
        budget.spend(4 * taken);
        return [...(sofar as number[]), one as number].sort((a, b) => a - b);
      },
    );
  }
  return lists;
}

export function facesOdds(dice: Handful, budget: Budget): Distribution {
  const { count, kept, keepsHighest } = dice;
  const die = fromWeights(weightsOf({ ...dice, count: 1, kept: 1 }, budget));
  const keep = (all: Value): Value => (all as number[]).slice(...(keepsHighest ? [count - kept] : [0, kept]));
  return mapped(
    handfuls(count, () => die, budget),
    keep,
    budget,
  );
}

export function drawOdds(node: DrawNode, [count, out = []]: Value[], { program, budget }: Question): Distribution {
  const index = program.table(node.table);
  const deck = withoutRows(deckOf(index, program, budget), out as number[]);
  const wanted = count === undefined ? 1 : rowsWanted(count);
  checkEnough(deck, wanted, node, index);
  const oneOf = ({ weights }: Deck): Distribution =>
    fromWeights({ low: 0, ways: [...weights], total: weights.reduce((sum, weight) => sum + weight, 0n) });
  if (count === undefined) return oneOf(deck);
  return handfuls(wanted, (sofar) => oneOf(node.back ? deck : withoutRows(deck, sofar)), budget);
}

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
