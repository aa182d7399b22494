import { fail, known } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import type { ProcessNode } from '../../model/bundle.generated.ts';
import { formatValue } from '../../model/format.ts';
import { add, partsOf, type Rational } from '../../model/rational.ts';
import { unitOf } from '../../model/stored.ts';
import type { Value } from '../../model/value.ts';
import { stillFrame } from '../run-steps.ts';
import { roundLimit } from '../semantics.ts';
import { chainOf, type Move, type State } from './chain.ts';
import { certain, mapped, merged, waysIn, type Distribution } from './distribution.ts';
import { loopsFrom, movesFrom } from './loops.ts';
import { partsNeeded } from './process-parts.ts';
import { roundByRound } from './round-by-round.ts';
import type { Question, Solver } from './solver.ts';
import { meanVisits } from './visits.ts';

/** The odds of the fields of a process's result. They are cut off only where there are infinitely many outcomes. */
export function processSolver(node: ProcessNode, question: Question, fields: readonly number[]): Solver {
  const { program, budget } = question;
  const parts = partsNeeded(node, fields);
  const positions = [...parts.state, ...parts.tallies];
  const chain = chainOf(node, parts, question);
  const wantsLength = fields.includes(node.start.length);

  /** The result, from values in the order of `positions`. */
  function resultOf(values: readonly Value[], rounds: number | null): Value {
    const state = node.start.map((_, field) =>
      fields.includes(field) ? known(values[positions.indexOf(field)]) : null,
    );
    return [...state, wantsLength ? rounds : null];
  }

  function byRounds(opening: Move[], last: number, endless: boolean): Distribution {
    const endings = roundByRound(opening, last, endless, budget).map(({ state, round, tallies }) =>
      mapped(tallies, (tally) => resultOf(state.values.concat(tally), round), budget),
    );
    return merged(endings, budget);
  }

  function byVisits(opening: Move[], loops: State[][]): Distribution {
    const endings = [...meanVisits(opening, loops, budget)].filter(([state]) => state.ended);
    const cases = endings.map(([state, chance]) => {
      const [ways, total] = partsOf(chance);
      return { outcomes: [{ value: resultOf(state.values, null), ways }], total };
    });
    return merged(cases, budget);
  }

  function meanLength(opening: Move[], loops: State[][]): Distribution {
    const moves = [
      opening,
      ...loops
        .flat()
        .filter((state) => !state.ended)
        .map((state) => state.moves()),
    ];
    // Where a round's own dice were cut off, no mean is exact.
    if (!moves.every(isWhole)) return { outcomes: [], total: 1n };
    let rounds: Rational = 0;
    for (const [state, visits] of meanVisits(opening, loops, budget)) if (!state.ended) rounds = add(rounds, visits);
    return certain([...node.start.map(() => null), rounds]);
  }

  function refuseEndless({ values }: State): never {
    const state = parts.state.map((position, at) => {
      const { name, type } = known(node.start[position]);
      return `${name} is ${formatValue(values[at] ?? null, unitOf(type), program.notation)}`;
    });
    return fail(
      'endless-process',
      `This may never end: ${state.length > 0 ? `once ${listed(state)}, ` : ''}no roll leads to the end.`,
      { place: node.until?.place, hint: 'Let "until" cover that case, or stop it with "rounds".' },
    );
  }

  return (slots) => {
    const opening = chain(slots);
    if (node.rounds) {
      return byRounds(opening, roundLimit(program.runner(node.rounds)(stillFrame(slots, budget))), false);
    }

    const loops = loopsFrom(opening);
    const [trap] = loops.find(isTrap) ?? [];
    if (trap) refuseEndless(trap);
    if (question.meanLengthOf === node) return meanLength(opening, loops);
    const replays = loops.flatMap(movesWithin);
    if (wantsLength || replays.some(addsToTally)) return byRounds(opening, Infinity, replays.length > 0);
    if (parts.tallies.length === 0) return byVisits(opening, loops);
    if (replays.length === 0) return byRounds(opening, Infinity, false);
    // No replay adds to a tally, so as parts of the state the tallies are finite, and the answer exact.
    const whole = chainOf(node, { state: positions, tallies: [] }, question)(slots);
    return byVisits(whole, loopsFrom(whole));
  };
}

function movesWithin(loop: readonly State[]): Move[] {
  const members = new Set(loop);
  return loop.flatMap(movesFrom).filter(({ to }) => members.has(to));
}

function isTrap(loop: readonly State[]): boolean {
  return !loop.some((state) => state.ended) && movesWithin(loop).length === loop.flatMap(movesFrom).length;
}

function addsToTally({ gains }: Move): boolean {
  return gains.outcomes.some(({ value }) => [value].flat().some((gain) => gain !== 0));
}

function isWhole(moves: readonly Move[]): boolean {
  return moves.reduce((ways, { gains }) => ways + waysIn(gains), 0n) === moves[0]?.gains.total;
}
