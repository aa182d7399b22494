import { shows, type Handful } from './handful.ts';
import { rollPlain } from './roll.ts';

/** For each face that a handful showed, whether it is part of the result: not rerolled, outdone or dropped. */
export function countedFaces(dice: Handful, faces: readonly number[]): boolean[] {
  const { count, kept, keepsHighest, shape } = dice;
  let used = 0;
  function settled(): Counted {
    for (let rerolls = 0; ; rerolls++) {
      const from = used;
      const total = rollPlain(dice, () => faces[used++] ?? 0);
      const stands = !shows(shape.reroll?.faces, total) || (shape.reroll?.once && rerolls > 0);
      if (stands) return { total, at: Array.from({ length: used - from }, (_, digit) => from + digit) };
    }
  }

  function exploded(): Counted {
    const die: Counted = { total: 0, at: [] };
    for (let extra = 0; ; extra++) {
      const { total, at } = settled();
      die.total += total;
      die.at.push(...at);
      if (!shows(dice.exploding, total) || extra === shape.explode?.times) return die;
    }
  }

  const best = (some: Counted[], wanted: number, isHighBetter: boolean): Counted[] =>
    some.sort((a, b) => (isHighBetter ? b.total - a.total : a.total - b.total)).slice(0, wanted);
  const all = Array.from({ length: count }).flatMap(() =>
    shape.twice ? best([exploded(), exploded()], 1, shape.twice === 'advantage') : exploded(),
  );
  const counted = new Set(best(all, kept, keepsHighest).flatMap(({ at }) => at));
  return faces.map((_, at) => counted.has(at));
}

/** What one die came to, and which of the faces make that up. */
interface Counted {
  total: number;
  at: number[];
}
