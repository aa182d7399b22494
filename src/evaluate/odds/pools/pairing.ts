import { known, RuleError } from '../../../diagnostics/rule-error.ts';
import { add, multiply, subtract, type Rational } from '../../../model/rational.ts';
import { identity, type Identity, type Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import { taken, type Stream } from './flows.ts';
import type { Moment, Reader, Workshop } from './machine.ts';
import { summing, type Tally } from './tallies.ts';

/** A face that can wait in place of another, and how much more the other was worth with any partner still to come. */
type StandIn = readonly [face: number, credit: Rational];

/**
 * Pairs two streams from the top. The items of whichever is ahead wait for partners. To remember their faces would be
 * to list the rolls, so all that would fare alike with the faces still to come are remembered as one.
 */
export function pairing(from: Stream[], worthOf: (pair: Value) => Value, tally: Tally, shop: Workshop): Reader {
  const { faces, budget } = shop;
  const worths: Value[][] = [];
  /** `side` is that of the item that waited, 0 or 1. */
  function worth(side: number, waiting: number, partner: number): Value {
    const [first, second] = side === 0 ? [waiting, partner] : [partner, waiting];
    return ((worths[first] ??= [])[second] ??= worthOf([faces[first] ?? null, faces[second] ?? null]));
  }
  /** Nothing if the formula fails for some partner, which the dice may never give it. */
  function prospects(side: number, waiting: number, now: number): Value[] | undefined {
    budget.spend(4 * (faces.length - now));
    try {
      return faces.slice(now + 1).map((_, later) => worth(side, waiting, now + 1 + later));
    } catch (caught) {
      if (caught instanceof RuleError) return undefined;
      throw caught;
    }
  }

  // Credit can be given ahead only to an item that is sure of a partner, which costs a count of the pairs.
  const pairs = Math.min(...from.map(({ size }) => size ?? Number.NaN));
  const last = faces.length - 2;
  const varies = (side: number): boolean =>
    new Set(faces.slice(1).map((_, face) => identity(prospects(side, face, last) ?? null))).size > 1;
  const credits = tally === summing && !Number.isNaN(pairs) && (varies(0) || varies(1));
  const [ours, theirs] = from.map((stream) => shop.counterOf(credits ? taken(stream, 'highest', pairs) : stream));
  const [first, second] = [known(ours), known(theirs)];

  const standIns: StandIn[][] = [];
  function standInsAt(side: number, now: number): StandIn[] {
    const alike = new Map<Identity, StandIn>();
    return faces.slice(0, now + 1).map((_, face): StandIn => {
      const ahead = prospects(side, face, now);
      if (!ahead) return [face, 0];
      const base = credits ? ((ahead[0] ?? 0) as Rational) : 0;
      const key = identity(credits ? ahead.map((value) => subtract(value as Rational, base)) : ahead);
      const [other, otherBase] = remembered(alike, key, (): StandIn => [face, base]);
      return [other, subtract(base, otherBase)];
    });
  }

  /** The cells: the side that is ahead, and its waiting items as a face and a count by turns. */
  const [sideCell, queueCell] = [shop.cell(0), shop.cell([])];
  function gain(moment: Moment): Value {
    const { face, before, after } = moment;
    let side = before[sideCell] as number;
    const [ofFirst, ofSecond] = [first.count(moment), second.count(moment)];
    const queue = [...(before[queueCell] as number[]), face, side === 0 ? ofFirst : ofSecond];
    let partners = side === 0 ? ofSecond : ofFirst;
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
      const [standIn, credit] = known((standIns[2 * face + side] ??= standInsAt(side, face))[queue[at] as number]);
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
