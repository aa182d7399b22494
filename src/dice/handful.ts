import { fail } from '../diagnostics/rule-error.ts';
import type { DiceShape, Faces } from '../model/bundle.generated.ts';
import { limits } from './budget.ts';

/** Some dice of one kind, and what is done with them. */
export interface Handful {
  count: number;
  sides: number;
  shape: DiceShape;
  /** The lowest and highest result of one plain roll. */
  faces: Faces;
  /** Whether each die is one such roll, and no more. */
  plain: boolean;
  /** The faces that roll again and add. */
  exploding?: Faces;
  /** How many of the dice count. */
  kept: number;
  keepsHighest: boolean;
}

export function shows(faces: Faces | undefined, face: number): boolean {
  return faces !== undefined && face >= faces[0] && face <= faces[1];
}

/** How many faces it will take whatever they show, where their order is that in which a player would roll them. */
export function sureFaces({ count, shape }: Handful): number {
  return shape.reroll || shape.explode || shape.kind === 'digits' ? 1 : count * (shape.twice ? 2 : 1);
}

export function checkCount(count: number): void {
  if (count < 0) {
    fail('bad-dice', `This asks for ${count} dice.`, { hint: 'Keep the count at 0 or more with max(0, …).' });
  }
  if (count > limits.dice) fail('too-much-work', `${count} dice are more than the limit of ${limits.dice} at once.`);
}

/** Refuses dice that cannot be rolled, or that would be rolled for ever. */
export function handful(count: number, sides: number, shape: DiceShape): Handful {
  checkCount(count);
  if (sides < 1) fail('bad-dice', `A die cannot have ${sides} sides.`);
  if (sides > limits.sides) fail('too-much-work', `${sides} sides are more than the limit of ${limits.sides}.`);

  const { kind, reroll, explode, select } = shape;
  const faces: Faces = kind === 'fudge' ? [-1, 1] : [kind === 'digits' ? sides / 6 : 1, sides];
  const exploding = explode && (explode.faces ?? ([faces[1], faces[1]] satisfies Faces));
  const rerolled = reroll?.once ? undefined : reroll?.faces;
  if (covers([rerolled], faces)) {
    fail('endless-dice', 'Every face of this die is rerolled, so it never settles.', { hint: 'Reroll fewer faces.' });
  }
  if (explode?.times === undefined && covers([rerolled, exploding], faces)) {
    fail('endless-dice', 'Every face of this die explodes, so it never stops.', {
      hint: 'Explode on fewer faces, or add "at most 3 times".',
    });
  }

  const selected = Math.min(count, select?.count ?? count);
  const drops = select?.action === 'drop';
  const keepsHighest = select?.end === (drops ? 'lowest' : 'highest');
  const plain = kind !== 'digits' && !reroll && !explode && !shape.twice;
  return { count, sides, shape, faces, plain, exploding, kept: drops ? count - selected : selected, keepsHighest };
}

function covers(runs: (Faces | undefined)[], [low, high]: Faces): boolean {
  let face = low;
  for (;;) {
    const run = runs.find((candidate) => shows(candidate, face));
    if (run === undefined) return face > high;
    face = run[1] + 1;
  }
}
