// The order in which a sweep goes through the kinds of its items.
import { known, optionally } from '../../../diagnostics/rule-error.ts';
import { compareValues, equal, identity, type Value } from '../../../model/value.ts';
import { streamsUnder, type Sorted, type Stream, type View } from './flows.ts';
import { worthIn, type Feed, type Kind, type Lot } from './lots.ts';
import type { End } from './pool.ts';

export interface Turn<Of extends Lot = Lot> {
  lot: Of;
  kind: Kind;
}

export interface Order<Of extends Lot = Lot> {
  start: End;
  /** Each face, as the turns that show it. */
  faces: Turn<Of>[][];
  /** The kinds that no sorted list holds. They come last. */
  faceless: Turn<Of>[];
}

export function orderOf<Of extends Lot>(
  lots: readonly Of[],
  feeds: readonly Feed<Sorted>[],
  sorted: readonly (readonly View[])[],
): Order<Of> {
  const streams = [...streamsUnder(feeds.flatMap(({ flow }) => flow.from))];
  const pairs = feeds.find(({ flow }) => flow.kind === 'pairs');
  const start = pairs ? 'highest' : startFor(streams);
  const all = lots.flatMap((lot) => lot.kinds.map((kind) => ({ lot, kind })));
  const byFace = Map.groupBy(all, ({ kind }) => identity(kind.face));
  const faceless = byFace.get(null) ?? [];
  byFace.delete(null);
  const faces = [...byFace.values()].sort((a, b) => compareValues(faceOf(a), faceOf(b)));
  if (start === 'highest') faces.reverse();

  const countsAlike =
    feeds.some(({ flow }) => flow.kind === 'sets') ||
    streams.some(({ kind }) => kind === 'distinct' || kind === 'without');
  if (countsAlike) return { start, faces, faceless };
  // Ties can then be broken in any way, so each turn is a face by itself, and no count has to be carried to the next.
  const winner = pairs && tiesGoTo(pairs, faces.map(faceOf));
  const rank = ({ kind }: Turn): number => (winner && feedsInto(kind, winner, sorted) ? 1 : 0);
  const apart = faces.flatMap((turns) => turns.toSorted((a, b) => rank(b) - rank(a)).map((turn) => [turn]));
  return { start, faces: apart, faceless };
}

export function faceOf([turn]: readonly Turn[]): Value {
  return known(turn).kind.face;
}

export function feedsInto({ counts }: Kind, stream: Stream, sorted: readonly (readonly View[])[]): boolean {
  return [...streamsUnder([stream])].some((part) => part.kind === 'views' && counts[sorted.indexOf(part.views)] !== 0);
}

/** The end from which some stream has to be gone through, or else the one from which most are soon over. */
function startFor(streams: readonly Stream[]): End {
  const takes = streams.filter((stream) => stream.kind === 'take');
  const isLow = takes.filter(({ end }) => end === 'lowest').length * 2 > takes.length;
  return takes.find(({ start }) => start)?.start ?? (isLow ? 'lowest' : 'highest');
}

/** The side for which a tie is as good as a win. If it goes first, its waiting items need not be told apart. */
function tiesGoTo(pairs: Feed<Sorted>, faces: readonly Value[]): Stream {
  const [high = null, low = null] = [faces[0], faces.at(-1)];
  const isSecond = high !== null && optionally(() => equal(worthIn(pairs, [low, low]), worthIn(pairs, [low, high])));
  return known(pairs.flow.from[isSecond ? 1 : 0]);
}
