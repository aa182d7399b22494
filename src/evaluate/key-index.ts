import type { KeyCell } from '../model/bundle.generated.ts';
import { contains, endsOf, restoreInterval, type Interval } from '../model/interval.ts';
import { fold } from '../model/names.ts';
import { compare, type Rational } from '../model/rational.ts';
import { remembered } from './remembered.ts';

/** Some of a column's cells, with a bit for each. */
export type Bits = Int32Array;

interface Cell {
  any?: boolean;
  names: string[];
  intervals: Interval[];
}

/** Tells which cells of a key column accept a name or a number, without trying each of them every time. */
export class KeyIndex {
  readonly #cells: Cell[];
  /** Each name as the cells spell it, with its folded form. */
  readonly #folded: Map<string, string>;
  readonly #names: Set<string>;
  /** The ends of all the ranges, rising. They cut the numbers into stretches that no cell tells apart. */
  readonly #ends: Rational[];
  /** For each 32 cells, the first and last stretch that they reach. In a long table, most can be passed over by it. */
  readonly #reach: [first: number, last: number][] = [];
  readonly #byName = new Map<string | null, Bits>();
  readonly #byStretch: (Bits | undefined)[] = [];

  constructor(cells: readonly Omit<KeyCell, 'text'>[]) {
    this.#cells = cells.map(({ any, names = [], ranges = [] }) => ({
      any,
      names: names.map(fold),
      intervals: ranges.map(restoreInterval),
    }));
    this.#folded = new Map(cells.flatMap(({ names = [] }) => names.map((name) => [name, fold(name)])));
    this.#names = new Set(this.#folded.values());
    this.#ends = this.#cells.flatMap(({ intervals }) => intervals.flatMap(endsOf)).sort(compare);
    for (const [at, { any, intervals }] of this.#cells.entries()) {
      const reach = (this.#reach[at >> 5] ??= [Infinity, -Infinity]);
      for (const { above, below, min = above, max = below } of any ? [{}] : intervals) {
        reach[0] = Math.min(reach[0], min === undefined ? -Infinity : this.#stretchOf(min));
        reach[1] = Math.max(reach[1], max === undefined ? Infinity : this.#stretchOf(max));
      }
    }
  }

  accepting(key: Rational | string): Bits {
    if (typeof key === 'string') {
      const name = this.#folded.get(key) ?? fold(key);
      return this.#byName.get(name) ?? this.#acceptingName(name);
    }
    return (this.#byStretch[this.#stretchOf(key)] ??= this.#acceptingNumber(key));
  }

  #acceptingNumber(number: Rational): Bits {
    const stretch = this.#stretchOf(number);
    return this.#where(
      ({ intervals }) => intervals.some((interval) => contains(interval, number)),
      ([first, last]) => first <= stretch && stretch <= last,
    );
  }

  /** Callers can make up names without end, so all those that no cell holds share one entry. */
  #acceptingName(name: string): Bits {
    const entry = this.#names.has(name) ? name : null;
    return remembered(this.#byName, entry, () => this.#where(({ names }) => names.includes(name)));
  }

  #where(accepts: (cell: Cell) => boolean, isNear: (reach: [number, number]) => boolean = () => true): Bits {
    const bits = new Int32Array(this.#reach.length);
    this.#reach.forEach((reach, word) => {
      if (!isNear(reach)) return;
      this.#cells.slice(32 * word, 32 * word + 32).forEach((cell, at) => {
        if (cell.any || accepts(cell)) bits[word] = (bits[word] ?? 0) | (1 << at);
      });
    });
    return bits;
  }

  /** Even for a number between two ends, and odd for an end itself. */
  #stretchOf(number: Rational): number {
    let [low, high] = [0, this.#ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const apart = compare(number, this.#ends[middle] ?? 0);
      if (apart === 0) return 2 * middle + 1;
      if (apart < 0) high = middle;
      else low = middle + 1;
    }
    return 2 * low;
  }
}

/** Those of some rows whose bits are in every set. */
export function inAll(sets: readonly Bits[], rows: readonly number[]): number[] {
  const found: number[] = [];
  for (let word = 0; 32 * word < rows.length; word++) {
    let bits = -1;
    for (const set of sets) bits &= set[word] ?? 0;
    for (; bits !== 0; bits &= bits - 1) found.push(rows[32 * word + 31 - Math.clz32(bits & -bits)] ?? 0);
  }
  return found;
}
