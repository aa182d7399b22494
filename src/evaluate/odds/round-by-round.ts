import type { Budget } from '../../dice/budget.ts';
import { add, type Rational } from '../../model/rational.ts';
import { isList, type Value } from '../../model/value.ts';
import { remembered } from '../remembered.ts';
import type { Move, State } from './chain.ts';
import { added, followed, merged, waysIn, type Distribution } from './distribution.ts';

/** A process with no last round is followed for this many, or until less than one case in `cases` is still going. */
const cutOff = { rounds: 200, cases: 1_000_000n };

export interface Ending {
  state: State;
  round: number;
  /** The cases that end so, by their tallies. */
  tallies: Distribution;
}

/** Follows all the cases together, a round at a time. `endless` is whether it has to be cut off. */
export function roundByRound(opening: readonly Move[], last: number, endless: boolean, budget: Budget): Ending[] {
  const endings: Ending[] = [];
  let arrivals = new Map(opening.map(({ to, gains }) => [to, [gains]]));
  for (let round = 0; arrivals.size > 0; round++) {
    const going: [State, Distribution][] = [];
    for (const [state, parts] of arrivals) {
      const tallies = merged(parts, budget);
      if (state.ended || round >= last) endings.push({ state, round, tallies });
      else going.push([state, tallies]);
    }
    if (
      endless &&
      (round >= cutOff.rounds ||
        isNegligible(
          going.map(([, tallies]) => tallies),
          budget,
        ))
    ) {
      break;
    }

    arrivals = new Map();
    for (const [state, tallies] of going) {
      for (const { to, gains } of state.moves()) {
        remembered(arrivals, to, () => []).push(gained(tallies, gains, budget));
      }
    }
  }
  return endings;
}

function gained(tallies: Distribution, gains: Distribution, budget: Budget): Distribution {
  if (!isList(gains.outcomes[0]?.value ?? null)) return added(gains, tallies, budget);
  const addEach = (a: Value, b: Value): Value =>
    (a as Rational[]).map((part, at) => add(part, (b as Rational[])[at] ?? 0));
  return followed(tallies, () => gains, budget, addEach);
}

function isNegligible(cases: readonly Distribution[], budget: Budget): boolean {
  const all = merged(
    cases.map((part) => ({ outcomes: [{ value: null, ways: waysIn(part) }], total: part.total })),
    budget,
  );
  return waysIn(all) * cutOff.cases < all.total;
}
