import { optionally } from '../../compile/attempt.ts';
import type { ProcessNode } from '../../model/bundle.generated.ts';
import { nodesUnder } from '../../model/expression.ts';
import { restoreNumber } from '../../model/stored.ts';
import { Case } from '../proof/case.ts';
import { always, type Statement } from '../proof/statements.ts';
import { solve } from '../proof/solve.ts';
import { constant, minus, plus, rangeOf, scaled, sumText, type Sum } from '../proof/sum.ts';
import { listOf, type List } from './list.ts';
import { statementOf, membersOf, sumOf, type Possible } from './possible.ts';
import { endsOfRange } from './result-range.ts';
import type { FormulaScope } from './scope.ts';

export interface State {
  parts: readonly Possible[];
  rounds: Sum;
}

/** One round of a process, from a state of which nothing is known. */
interface Round {
  node: ProcessNode;
  start: State;
  before: State;
  after: State;
  goesOn: Statement;
  limit?: Sum;
}

type Guess = (state: State) => Statement;

const workForOneGuess = 20_000;

/**
 * What is true of every state that a process reaches. Likely guesses are made, and those that the start or some round
 * could break are struck out until the rest uphold each other (Flanagan and Leino's Houdini). Nothing is done until
 * the result is called.
 */
export function invariantOf(round: Round, scope: FormulaScope): Guess {
  const { algebra, budget, path } = scope;
  const { start, before, after, goesOn } = round;
  const holds = (guesses: readonly Guess[], state: State): Statement =>
    algebra.all(guesses.map((guess) => guess(state)));
  const follows = (given: Statement, statement: Statement): boolean =>
    optionally(() =>
      budget.within(workForOneGuess, () => !solve(algebra.all([algebra.not(statement), given]), algebra, false)),
    ) ?? false;

  function upheld(written: readonly Guess[]): Guess[] {
    const distinct = [...new Map(written.map((guess) => [guess(before), guess])).values()];
    let guesses = distinct.filter((guess) => follows(path, guess(start)));
    for (let count = Infinity; guesses.length < count;) {
      count = guesses.length;
      const given = algebra.all([goesOn, holds(guesses, before), path]);
      guesses = guesses.filter((guess) => follows(given, guess(after)));
    }
    return guesses;
  }

  let found: Guess[] | undefined;
  return (state) => holds((found ??= upheld(guessesAbout(round, scope))), state);
}

function guessesAbout(round: Round, scope: FormulaScope): Guess[] {
  const { algebra } = scope;
  const { node, start, before, after, goesOn, limit } = round;
  const landmarks = landmarksOf(node, scope);
  const running = new Case(algebra);
  const bounds = running.assume(algebra.all([goesOn, scope.path])) ? running.bounds : undefined;

  const guesses = before.parts.flatMap((part, at): Guess[] => {
    if (part.kind === 'truth') {
      return [(state) => statementOf(state.parts[at]), (state) => algebra.not(statementOf(state.parts[at]))];
    }
    if (part.kind !== 'number' && part.kind !== 'list') {
      return membersOf(part).candidates.map((name) => (state) => algebra.not(membersOf(state.parts[at]).has(name)));
    }

    const list = (state: State): List => listOf(state.parts[at], algebra);
    const own = (state: State): Sum => (part.kind === 'list' ? list(state).length : sumOf(state.parts[at]));
    const endsOf = (sum: Sum): Sum[] => {
      const { min, max } = rangeOf(sum, bounds);
      return [min, max].flatMap((end) => (end === undefined ? [] : [constant(end)]));
    };
    const others = before.parts.flatMap((other, position) =>
      position < at && other.kind === 'number' ? [position] : [],
    );
    const gauges: ((state: State) => Sum)[] = [
      ...[own(start), ...endsOf(own(start)), ...endsOf(own(after)), ...landmarks].map((fixed) => () => fixed),
      // It moves by at most so much in a round.
      ...endsOf(minus(own(after), own(before))).map(
        (pace) => (state: State) => plus(own(start), scaled(state.rounds, pace.constant)),
      ),
      ...others.flatMap((position) => {
        const other = (state: State): Sum => sumOf(state.parts[position]);
        // It keeps to one side of another part, or gains what the other loses.
        return [other, (state: State) => minus(plus(own(start), other(start)), other(state))];
      }),
    ];
    const sizes = gauges.flatMap((gauge): Guess[] => [
      (state) => algebra.atLeast(own(state), gauge(state)),
      (state) => algebra.atLeast(gauge(state), own(state)),
    ]);
    if (part.kind !== 'list' || part.list.member().item.kind !== 'number') return sizes;
    const ifAny = (state: State, holds: Statement): Statement => algebra.any([algebra.not(list(state).hasAny), holds]);
    const items = [...endsOf(list(start).ends()[0]), ...endsOf(list(after).ends()[0]), ...landmarks].flatMap(
      (end): Guess[] => [
        (state) => ifAny(state, algebra.atLeast(list(state).ends()[0], end)),
        (state) => ifAny(state, algebra.atLeast(end, list(state).ends()[1])),
      ],
    );
    return [...sizes, ...items];
  });
  return limit ? [...guesses, ({ rounds }) => algebra.atLeast(algebra.larger(limit, constant(0)), rounds)] : guesses;
}

/** The numbers that a process names, which are the likeliest limits of its state. */
function landmarksOf(node: ProcessNode, { slots, ranges, program }: FormulaScope): Sum[] {
  const first = node.start[0]?.slot ?? 0;
  const ends = [...node.start, ...node.round].flatMap(({ slot }) => ranges.get(slot) ?? []).flatMap(endsOfRange);
  const named = [node, ...ends.map(({ root }) => root)].flatMap((root) => nodesUnder(root));
  const sums = named.flatMap((inner): Sum[] => {
    if (inner.kind === 'number') return [constant(restoreNumber(inner.value))];
    if (inner.kind === 'value') {
      const { value, type } = program.value(inner.name);
      return type.kind === 'number' && (typeof value === 'number' || typeof value === 'string')
        ? [constant(restoreNumber(value))]
        : [];
    }
    const outer = inner.kind === 'name' && inner.slot < first ? slots[inner.slot] : undefined;
    return outer?.kind === 'number' && outer.exists === always ? [outer.sum] : [];
  });
  return [...new Map([constant(0), ...sums].map((sum) => [sumText(sum), sum])).values()];
}
