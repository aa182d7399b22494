import { shows, type Handful } from './handful.ts';

/** Rolls one real die, whose faces run from `low` to `high`. */
export type RollFace = (low: number, high: number) => number;

export function rollHandful(dice: Handful, rollFace: RollFace): number {
  const { count, kept, keepsHighest } = dice;
  // The worst dice so far are set aside. Each further die changes places with any that are better, and then counts.
  const aside = new Array<number>(count - kept);
  for (let die = 0; die < aside.length; die++) aside[die] = rollDie(dice, rollFace);
  let total = 0;
  for (let die = 0; die < kept; die++) {
    let result = rollDie(dice, rollFace);
    for (let at = 0; at < aside.length; at++) {
      const other = aside[at] ?? 0;
      const better = betterOf(result, other, keepsHighest);
      aside[at] = result + other - better;
      result = better;
    }
    total += result;
  }
  return total;
}

/** The dice that are kept, lowest first. */
export function rollFaces(dice: Handful, rollFace: RollFace): number[] {
  const { count, kept, keepsHighest } = dice;
  const rising = Array.from({ length: count }, () => rollDie(dice, rollFace)).sort((a, b) => a - b);
  return keepsHighest ? rising.slice(count - kept) : rising.slice(0, kept);
}

/** By arithmetic, because a processor guesses a comparison of dice wrong half the time, which costs more than the roll. */
function betterOf(a: number, b: number, isHighBetter: boolean): number {
  return (a + b + (isHighBetter ? 1 : -1) * Math.abs(a - b)) / 2;
}

function rollDie(dice: Handful, rollFace: RollFace): number {
  if (dice.plain) return rollFace(dice.faces[0], dice.faces[1]);
  const first = rollExploding(dice, rollFace);
  if (!dice.shape.twice) return first;
  return (dice.shape.twice === 'advantage' ? Math.max : Math.min)(first, rollExploding(dice, rollFace));
}

function rollExploding(dice: Handful, rollFace: RollFace): number {
  let total = 0;
  for (let extra = 0; ; extra++) {
    const face = rollSettled(dice, rollFace);
    total += face;
    if (!shows(dice.exploding, face) || extra === dice.shape.explode?.times) return total;
  }
}

function rollSettled(dice: Handful, rollFace: RollFace): number {
  const { reroll } = dice.shape;
  let face = rollPlain(dice, rollFace);
  while (shows(reroll?.faces, face)) {
    face = rollPlain(dice, rollFace);
    if (reroll?.once) break;
  }
  return face;
}

export function rollPlain({ shape, sides, faces }: Handful, rollFace: RollFace): number {
  if (shape.kind !== 'digits') return rollFace(faces[0], faces[1]);
  let digits = 0;
  for (let place = 1; place < sides; place *= 10) digits = digits * 10 + rollFace(1, 6);
  return digits;
}
