// What one item can do to the answer. Faces that do the same are one kind, and dice with the same kinds are one lot.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Budget } from '../../../dice/budget.ts';
import { greatestCommonDivisor } from '../../../model/rational.ts';
import { identity, type Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import { certain, followed, mapped, type Distribution } from '../distribution.ts';
import { afterAll, type Batch, type Flow, type Sorted, type Source, type View } from './flows.ts';
import type { Scores } from './tallies.ts';

/** A flow, and what its items add to one of the tallies. */
export interface Feed<Of extends Flow = Flow> {
  flow: Of;
  tally: number;
  worth: (item: Value) => Value;
}

/** What a sorted item adds, once changed. Null if it is left out. */
export function worthIn({ flow, worth }: Feed<Sorted>, item: Value): Value {
  const changed = afterAll(flow.changes, item);
  return changed === null ? null : worth(changed);
}

export interface Kind {
  ways: bigint;
  /** What it adds to the tallies by itself. */
  gain: number;
  /** Where it stands among sorted items. Null if it is none of them. */
  face: Value;
  /** How many items it is in each of the lists that are sorted. */
  counts: number[];
}

export interface Lot {
  count: number;
  kinds: Kind[];
  total: bigint;
  isDealt: boolean;
}

/** The lots of some sources, for the feeds that take their items one by one, and the lists of views that are sorted. */
export function lotsOf(
  sources: readonly Source[],
  feeds: readonly Feed<View>[],
  sorted: readonly (readonly View[])[],
  scores: Scores,
  budget: Budget,
): Lot[] {
  const lots = new Map<string, Lot>();
  for (const source of sources) {
    const own = feeds.filter(({ flow }) => flow.source === source);
    const kindOf = (fate: Value): Value => {
      const seenIn = (view: View): Value => (fate as Value[])[source.views.indexOf(view)] ?? null;
      const values = scores.blank();
      for (const { flow, tally, worth } of own) {
        const item = seenIn(flow);
        if (item !== null) values[tally] = known(scores.tallies[tally]).join(values[tally] ?? null, worth(item));
      }
      const faces = sorted.map((views) => views.map(seenIn).filter((face) => face !== null));
      return [scores.of(values), faces.flat()[0] ?? null, faces.map(({ length }) => length)];
    };
    for (const batch of source.batches) {
      const lot = lotOf(batch, mapped(fatesIn(batch, source, budget), kindOf, budget));
      // Two hands from two decks are not one hand from one.
      const key = lot.isDealt
        ? String(lots.size)
        : `${lot.total} ${lot.kinds.map(({ ways, gain, face, counts }) => `${ways}${String(identity([gain, face, counts]))}`).join()}`;
      remembered(lots, key, () => ({ ...lot, count: 0 })).count += lot.count;
    }
  }
  return [...lots.values()];
}

/** What one item comes to in each view of its source. */
function fatesIn({ odds }: Batch, { views }: Source, budget: Budget): Distribution {
  return views.reduce((fates, { after }) => {
    if (!after) return mapped(fates, (item) => [item], budget);
    const [at, change] = [views.indexOf(after[0]), after[1]];
    const next = (fate: Value): Distribution => {
      const item = (fate as Value[])[at] ?? null;
      return item === null ? certain(null) : change(item);
    };
    return followed(fates, next, budget, (fate, item) => [...(fate as Value[]), item]);
  }, odds);
}

function lotOf({ count, isDealt = false }: Batch, { outcomes, total }: Distribution): Lot {
  const common = isDealt ? 1n : outcomes.reduce((divisor, { ways }) => greatestCommonDivisor(divisor, ways), total);
  const kinds = outcomes.map(({ value, ways }): Kind => {
    const [gain, face, counts] = value as [number, Value, number[]];
    return { ways: ways / common, gain, face, counts };
  });
  return { count, kinds, total: total / common, isDealt };
}
