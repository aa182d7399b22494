import { known, optionally } from '../../../diagnostics/rule-error.ts';
import { add, multiply, subtract, type Rational } from '../../../model/rational.ts';
import { identity, type Identity, type Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import { taken, type Stream } from './flows.ts';
import type { Moment, Reader, Workshop } from './machine.ts';
import { summing, type Tally } from './tallies.ts';

/** A face that can wait in place of another, and how much more the other was worth with any partner still to come. */
interface StandIn {
  face: number;
  credit: Rational;
}

/**
 * Pairs two streams from the top. The items of whichever is ahead wait for partners. To remember their faces would be
 * to list the rolls, so all that would fare alike with the faces still to come are remembered as one.
 */
export function pairing(from: Stream[], worthOf: (pair: Value) => Value, tally: Tally, shop: Workshop): Reader {
  const { faces, budget } = shop;
  const worths: Value[][] = [];
  /** `side` is that of the item that waited, 0 or 1. */
  function worth(side: number, waiting: number, partner: number): Value {
    const first = side === 0 ? waiting : partner;
    const second = waiting + partner - first;
    return ((worths[first] ??= [])[second] ??= worthOf([faces[first] ?? null, faces[second] ?? null]));
  }
  const shown = from.map(shop.facesIn);
  function prospects(side: number, waiting: number, partners: readonly number[]): Value[] | undefined {
    budget.spend(10 + 4 * partners.length);
    // The formula may fail for a pair that the dice never give it.
    return optionally(() => partners.map((partner) => worth(side, waiting, partner)));
  }
  function varies(side: number): boolean {
    const last = known(shown[1 - side]).slice(-1);
    const early = known(shown[side]).filter((face) => face < (last[0] ?? 0));
    return new Set(early.map((face) => identity(prospects(side, face, last) ?? null))).size > 1;
  }

  // Credit can be given ahead only to an item that is sure of a partner, which costs a count of the pairs.
  const pairs = Math.min(...from.map(({ size }) => size ?? Number.NaN));
  const credits = tally === summing && !Number.isNaN(pairs) && (varies(0) || varies(1));
  const [ours, theirs] = from.map((stream) => shop.counterOf(credits ? taken(stream, 'highest', pairs) : stream));
  const [first, second] = [known(ours), known(theirs)];

  const standIns: StandIn[][] = [];
  function standInsAt(side: number, now: number): StandIn[] {
    const alike = new Map<Identity, StandIn>();
    const partners = known(shown[1 - side]).filter((face) => face > now);
    return faces.slice(0, now + 1).map((_, face): StandIn => {
      const ahead = shown[side]?.includes(face) && prospects(side, face, partners);
      if (!ahead) return { face, credit: 0 };
      const base = credits ? ((ahead[0] ?? 0) as Rational) : 0;
      const key = identity(credits ? ahead.map((value) => subtract(value as Rational, base)) : ahead);
      const other = remembered(alike, key, () => ({ face, credit: base }));
      return { face: other.face, credit: subtract(base, other.credit) };
    });
  }

  /** The cells: the side that is ahead, and its waiting items as a face and a count by turns. */
  const [sideCell, queueCell] = [shop.cell(0), shop.cell([])];
  function gain(moment: Moment): Value {
    const { face, before, after } = moment;
    let side = before[sideCell] as number;
    const queue = (before[queueCell] as number[]).slice();
    queue.push(face, (side === 0 ? first : second).count(moment));
    let partners = (side === 0 ? second : first).count(moment);
    let gained = tally.none;
    for (let at = 0; at < queue.length && partners > 0; at += 2) {
      const matched = Math.min(partners, queue[at + 1] as number);
      if (matched > 0) gained = tally.join(gained, tally.times(worth(side, queue[at] as number, face), matched));
      queue[at + 1] = (queue[at + 1] as number) - matched;
      partners -= matched;
    }
    if (partners > 0) {
      side = 1 - side;
      queue.push(face, partners);
    }

    const waiting: number[] = [];
    for (let at = 0; at < queue.length; at += 2) {
      const count = queue[at + 1] as number;
      if (count === 0) continue;
      const { face: standIn, credit } = known(
        (standIns[2 * face + side] ??= standInsAt(side, face))[queue[at] as number],
      );
      if (credit !== 0) gained = add(gained as Rational, multiply(credit, count));
      if (waiting.at(-2) === standIn) waiting.push((waiting.pop() as number) + count);
      else waiting.push(standIn, count);
    }
    budget.spend(5 * queue.length);
    after[sideCell] = waiting.length === 0 ? 0 : side;
    after[queueCell] = waiting;
    return gained;
  }
  return { gain, isOver: (cells) => first.isOver(cells) && second.isOver(cells) };
}
