import { costOf, limits, type Budget } from '../../../dice/budget.ts';
import { larger, multiply, smaller, type Rational } from '../../../model/rational.ts';
import { compareValues, type Value } from '../../../model/value.ts';
import { operators } from '../../operators.ts';
import { checkCases } from '../distribution.ts';
import { Numbering } from './numbering.ts';
import type { End } from './pool.ts';

/** A running value. It comes to the same in whatever order, and in whatever groups, the items are joined to it. */
export interface Tally {
  none: Value;
  join: (a: Value, b: Value) => Value;
  /** A value joined to itself, so that it counts once or more. */
  times: (value: Value, count: number) => Value;
  /** Only the item at this end of a pool matters to it. */
  end?: End;
  /** It holds a list, so it is dear to join and seldom the same twice. */
  lists?: 'whole' | 'trimmed';
}

export const summing: Tally = {
  none: 0,
  join: (a, b) => operators.add(a as Rational, b as Rational),
  times: (value, count) => multiply(value as Rational, count),
};

export function extreme(end: End): Tally {
  const pick = end === 'highest' ? larger : smaller;
  return {
    none: null,
    join: (a, b) => (a === null || b === null ? (a ?? b) : pick(a as Rational, b as Rational)),
    times: (value) => value,
    end,
  };
}

export function listing(trim?: (list: Value[]) => Value[]): Tally {
  const tidy = (list: Value[]): Value => (trim ? trim(list) : list.sort(compareValues));
  return {
    none: tidy([]),
    join: (a, b) => tidy([...(a as Value[]), ...(b as Value[])]),
    times: (value, count) => tidy(new Array<Value[]>(count).fill(value as Value[]).flat()),
    lists: trim ? 'trimmed' : 'whole',
  };
}

/** The ways to come to each score. A score is the number that `Scores` gives to one value of every tally. */
export interface Table {
  scores: number[];
  ways: bigint[];
}

/** All the cases of a table, each with one more score joined to it, in `factor` times as many ways. */
export interface Share {
  table: Table;
  gain: number;
  factor: bigint;
}

export const noScore = 0;
export const untouched: Table = { scores: [noScore], ways: [1n] };

/** The tallies of one question, side by side. */
export class Scores {
  readonly tallies: readonly Tally[];
  readonly #budget: Budget;
  readonly #numbering = new Numbering();
  /** By gain, and then by the score that it is joined to. */
  readonly #joined: number[][] = [];
  readonly #holdsLists: boolean;
  readonly #remembers: boolean;
  /** By score. It is left empty between uses. */
  readonly #gathered: (bigint | undefined)[] = [];

  constructor(tallies: readonly Tally[], budget: Budget) {
    this.tallies = tallies;
    this.#budget = budget;
    this.#holdsLists = tallies.some(({ lists }) => lists);
    this.#remembers = tallies.every(({ lists }) => lists !== 'whole');
    this.of(this.blank());
  }

  blank(): Value[] {
    return this.tallies.map(({ none }) => none);
  }

  of(values: readonly Value[]): number {
    this.#budget.spend(this.#holdsLists ? 20 + 5 * values.flat().length : 6 + 3 * values.length);
    const score = this.#numbering.numberOf(values);
    if (score === this.#gathered.length) checkCases(this.#gathered.push(undefined) / 2);
    return score;
  }

  valuesOf(score: number): readonly Value[] {
    return this.#numbering.listOf(score);
  }

  join(a: number, b: number): number {
    if (a === noScore || b === noScore) return a + b;
    const first = this.valuesOf(a);
    const second = this.valuesOf(b);
    return this.of(
      this.tallies.map((tally, at) => this.#budget.paid(tally.join(first[at] ?? null, second[at] ?? null))),
    );
  }

  times(score: number, count: number): number {
    if (score === noScore || count <= 1) return score * count;
    const values = this.valuesOf(score);
    return this.of(this.tallies.map((tally, at) => tally.times(values[at] ?? null, count)));
  }

  /** Pays for adding up so many cases, whose ways are at most `total`. */
  payFor(cases: number, total: bigint): void {
    if (!this.#remembers && cases > 4 * limits.cases) checkCases(cases);
    this.#budget.spend(cases * (1 + costOf(total) ** 1.5));
  }

  /** Adds up shares. Nearly all the time of a large pool goes into this loop. */
  gather(shares: readonly Share[]): Table {
    const gathered = this.#gathered;
    const found: number[] = [];
    for (let which = 0; which < shares.length; which++) {
      const { table, gain, factor } = shares[which] as Share;
      const { scores, ways } = table;
      const joined = this.#remembers ? (this.#joined[gain] ??= []) : undefined;
      for (let at = 0; at < scores.length; at++) {
        const before = scores[at] as number;
        let score = gain === noScore ? before : joined?.[before];
        if (score === undefined) {
          score = this.join(before, gain);
          if (joined) joined[before] = score;
        }
        const more = (ways[at] as bigint) * factor;
        const sofar = gathered[score];
        if (sofar === undefined) found.push(score);
        gathered[score] = sofar === undefined ? more : sofar + more;
      }
    }
    const ways = found.map((score) => {
      const all = gathered[score] as bigint;
      gathered[score] = undefined;
      return all;
    });
    return { scores: found, ways };
  }
}
