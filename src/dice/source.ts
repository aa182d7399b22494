import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { fail, RuleError } from '../diagnostics/rule-error.ts';
import { counted } from '../diagnostics/wording.ts';

/**
 * Where faces come from. `notation` is the dice as the formula has them, such as "2d6". `count` is how many
 * such dice, this one among them, are sure to be asked for in a row, so that a player can give them all at once.
 */
export type DiceSource = (low: number, high: number, notation: string, count?: number) => number;

export const largestSeed = 2 ** 32 - 1;

export function freshSeed(): number {
  return Math.floor(Math.random() * (largestSeed + 1));
}

export const randomDice: DiceSource = (low, high) => low + Math.floor(Math.random() * (high - low + 1));

/** The same seed always gives the same faces. */
export function seededDice(seed: number): DiceSource {
  if (!Number.isInteger(seed) || seed < 0 || seed > largestSeed) {
    fail('bad-seed', `A seed is a whole number from 0 to ${largestSeed}, not ${seed}.`);
  }
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump mixes them thoroughly.
  generator.jump();
  return (low, high) => uniformInt(generator, low, high);
}

export interface Die {
  low: number;
  high: number;
  notation: string;
  /** How many of them are wanted now. */
  count: number;
}

/** The faces given ran out before the rule did. */
export class DieNeeded extends RuleError {
  readonly die: Die;

  constructor(die: Die, given: number) {
    super({
      code: 'missing-die',
      message: `${die.notation} is still to be rolled after the ${counted(given, 'face')} given.`,
      hint: 'Give one face for each die, in the order they are rolled.',
    });
    this.die = die;
  }
}

/** Dice that were rolled by hand. `finish` complains of any that were never asked for. */
export function fixedDice(faces: readonly number[]): { source: DiceSource; finish: () => void } {
  let used = 0;
  return {
    source(low, high, notation, count = 1) {
      const face = faces[used];
      if (face === undefined) throw new DieNeeded({ low, high, notation, count }, used);
      if (!Number.isInteger(face) || face < low || face > high) {
        fail('bad-die', `A die of ${notation} shows ${low} to ${high}, not ${face}.`, {
          hint: 'Give each die by itself, without modifiers.',
        });
      }
      used++;
      return face;
    },
    finish() {
      if (used === faces.length) return;
      fail('spare-dice', `The rule rolled ${counted(used, 'die', 'dice')}, but got ${counted(faces.length, 'face')}.`, {
        hint: 'Give one face for each die, in the order they are rolled.',
      });
    },
  };
}

/** Reads faces as a player lists them: "14, 3" or "14 3". */
export function readFaces(text: string): number[] {
  const faces = text.split(/[\s,;]+/).filter(Boolean);
  return faces.map((face) =>
    /^[-+]?\d{1,9}$/.test(face)
      ? Number(face)
      : fail('bad-die', `"${face}" is not the face of a die.`, { hint: 'Give whole numbers, as in 14, 3.' }),
  );
}
