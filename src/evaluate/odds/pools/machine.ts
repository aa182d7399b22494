// What sorted lists must remember from one face to the next. It is kept in cells, and each set of cells is a state.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Budget } from '../../../dice/budget.ts';
import type { Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import { afterAll, type Sorted, type Stream, type View } from './flows.ts';
import { worthIn, type Feed } from './lots.ts';
import { Numbering } from './numbering.ts';
import { pairing } from './pairing.ts';
import type { End } from './pool.ts';
import { noScore, type Scores } from './tallies.ts';
import { faceOf, feedsInto, type Order, type Turn } from './turns.ts';

/** The end of one face, when it is known how many items show it. */
export interface Moment {
  /** Its position among all the faces. */
  face: number;
  before: readonly Value[];
  after: Value[];
}

export interface Counter {
  /** How many items of a stream show this face. */
  count: (moment: Moment) => number;
  /** Whether no later face can give any. */
  isOver: (cells: readonly Value[]) => boolean;
}

export interface Reader extends Pick<Counter, 'isOver'> {
  /** What this face adds to a tally. */
  gain: (moment: Moment) => Value;
}

export interface Workshop {
  /** In the order in which they are gone through. */
  faces: readonly Value[];
  budget: Budget;
  /** Gives the position of a new cell. */
  cell: (first: Value) => number;
  counterOf: (stream: Stream) => Counter;
  /** The positions of the faces that a stream may have. */
  facesIn: (stream: Stream) => number[];
}

export interface Move {
  to: number;
  gain: number;
}

/** The state in which no face can add anything more. */
export const over = -1;

export interface Machine {
  start: number;
  /** Where a state leads when so many items are of the turn's kind. */
  movesIn: (turn: Turn) => (state: number, count: number) => Move;
}

/** The first cells count the items of the present face in each of the `sorted` lists. */
export function machineOf(
  feeds: readonly Feed<Sorted>[],
  sorted: readonly (readonly View[])[],
  order: Order,
  scores: Scores,
  budget: Budget,
): Machine {
  const faces = order.faces.map(faceOf);
  const first: Value[] = sorted.map(() => 0);
  const counters = new Map<Stream, Counter>();
  const shop: Workshop = {
    faces,
    budget,
    cell: (value) => first.push(value) - 1,
    counterOf: (stream) => remembered(counters, stream, () => counterOf(stream, sorted, order.start, shop)),
    facesIn: (stream) =>
      order.faces.flatMap((turns, face) => (turns.some(({ kind }) => feedsInto(kind, stream, sorted)) ? [face] : [])),
  };
  const readers = feeds.map((feed) => ({
    ...readerOf(feed, scores, shop),
    tally: feed.tally,
    join: known(scores.tallies[feed.tally]).join,
  }));
  const states = new Numbering();
  const work = 10 + 4 * first.length + 4 * counters.size;

  function movesIn(turn: Turn): (state: number, count: number) => Move {
    const { counts } = turn.kind;
    const face = order.faces.findIndex((turns) => turns.includes(turn));
    const endsFace = order.faces[face]?.at(-1) === turn;
    return (state, count) => {
      if (state === over) return { to: over, gain: noScore };
      budget.spend(work);
      const before = states.listOf(state).slice();
      for (let at = 0; at < counts.length; at++) before[at] = (before[at] as number) + (counts[at] as number) * count;
      return endsFace
        ? moveAt({ face, before, after: before.slice().fill(0, 0, counts.length) })
        : { to: states.numberOf(before), gain: noScore };
    };
  }
  function moveAt(moment: Moment): Move {
    const gains = scores.blank();
    readers.forEach(({ tally, join, gain }) => (gains[tally] = join(gains[tally] ?? null, gain(moment))));
    const isOver = moment.face === faces.length - 1 || readers.every((reader) => reader.isOver(moment.after));
    return { to: isOver ? over : states.numberOf(moment.after), gain: scores.of(gains) };
  }
  return { start: faces.length === 0 ? over : states.numberOf(first), movesIn };
}

function readerOf(feed: Feed<Sorted>, scores: Scores, shop: Workshop): Reader {
  const { flow } = feed;
  const rule = known(scores.tallies[feed.tally]);
  const worthOf = (item: Value): Value => worthIn(feed, item) ?? rule.none;
  if (flow.kind === 'pairs') return pairing(flow.from, worthOf, rule, shop);
  const { count, isOver } = shop.counterOf(known(flow.from[0]));
  function gain(moment: Moment): Value {
    const size = count(moment);
    if (size === 0) return rule.none;
    const face = shop.faces[moment.face] ?? null;
    return flow.kind === 'sets' ? worthOf([face, size]) : rule.times(worthOf(face), size);
  }
  return { gain, isOver };
}

function counterOf(stream: Stream, sorted: readonly (readonly View[])[], start: End, shop: Workshop): Counter {
  if (stream.kind === 'views') {
    const cell = sorted.indexOf(stream.views);
    return { count: ({ before }) => before[cell] as number, isOver: () => false };
  }
  const from = stream.from.map(shop.counterOf);
  if (stream.kind === 'join') {
    return {
      count: (moment) => from.reduce((sum, part) => sum + part.count(moment), 0),
      isOver: (cells) => from.every((part) => part.isOver(cells)),
    };
  }
  const { count, isOver } = known(from[0]);
  switch (stream.kind) {
    case 'distinct':
      return { count: (moment) => Math.min(1, count(moment)), isOver };
    case 'without': {
      const gone = known(from[1]);
      return { count: (moment) => Math.max(0, count(moment) - gone.count(moment)), isOver };
    }
    case 'filter': {
      const passes = ({ face }: Moment): boolean => afterAll([stream.change], shop.faces[face] ?? null) !== null;
      return { count: (moment) => count(moment) && (passes(moment) ? count(moment) : 0), isOver };
    }
    case 'take':
      return taking(stream, { count, isOver }, start, shop);
  }
}

/** From its own end, it takes the first so many items. From the other, it lets all but so many go by. */
function taking(stream: Extract<Stream, { kind: 'take' }>, from: Counter, start: End, shop: Workshop): Counter {
  const isNear = stream.end === start;
  // Only a take that merely saves work can meet a stream of unknown size from the wrong end.
  const cell = shop.cell(isNear ? stream.count : Math.max(0, (stream.from[0]?.size ?? 0) - stream.count));
  return {
    count(moment) {
      const left = moment.before[cell] as number;
      const offered = from.count(moment);
      const passing = Math.min(left, offered);
      moment.after[cell] = left - passing;
      return isNear ? passing : offered - passing;
    },
    isOver: (cells) => (isNear && cells[cell] === 0) || from.isOver(cells),
  };
}
