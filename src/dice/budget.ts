import { fail } from '../diagnostics/rule-error.ts';
import { isRational, partsOf } from '../model/rational.ts';

export const limits = {
  /** Dice in one handful, and repeats of one formula. */
  dice: 1000,
  sides: 1_000_000,
  /** Items in one list. */
  items: 1000,
  /** Characters in one piece of text that a formula makes. */
  letters: 10_000,
  /** Rounds that one process is played for. */
  rounds: 10_000,
  /** States that the odds of one process may pass through. */
  states: 20_000,
  /** Different cases that the odds hold at once. */
  cases: 200_000,
  /** Digits above or below the line of any number. */
  digits: 300,
  /** Work for one answer. A unit is about one small multiplication; the whole is a second or two. */
  work: 40_000_000,
} as const;

/** Counts work instead of time, so that a question is answered or refused alike on every machine. */
export class Budget {
  #left: number;

  constructor(work: number = limits.work) {
    this.#left = work;
  }

  /** Call before the work is done, so that a refusal is quick. */
  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) fail('too-much-work', 'This takes more work than the limit for one answer allows.');
  }

  /** Pays for having brought a fraction to lowest terms, which is dear for a long one. */
  paid<Made>(value: Made): Made {
    if (typeof value === 'object' && isRational(value)) this.spend(8 * partsOf(value)[1].toString(32).length);
    return value;
  }
}

/** Roughly how many times dearer arithmetic on numbers of this size is than on small ones. */
export function costOf(size: bigint): number {
  return size < 0xffff_ffff_ffff_ffffn ? 1 : 1 + size.toString(32).length / 100;
}
