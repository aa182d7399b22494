// The odds of what is read from pools. pool.ts and reading.ts take the formulas apart, once. For each set of settings,
// flows.ts and lots.ts then find what one item can do, and sweep.ts goes through the faces, keeping tallies.ts.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Budget } from '../../../dice/budget.ts';
import type { Expression } from '../../../model/bundle.generated.ts';
import { itemsRead, slotsRead } from '../../../model/expression.ts';
import { equal, identity, type Identity, type Value } from '../../../model/value.ts';
import { operationOf } from '../../functions/all.ts';
import { remembered } from '../../remembered.ts';
import { certain, followed, mapped, repeated, type Distribution } from '../distribution.ts';
import { solverOf, type Context, type Question, type Solver } from '../solver.ts';
import { flowFinder, itemsOf, streamOf, streamsUnder, taken } from './flows.ts';
import type { Flow, Sorted, Source, Surroundings, View } from './flows.ts';
import { groupsOf } from './groups.ts';
import { lotsOf, type Feed, type Lot } from './lots.ts';
import { Pools, type Gate } from './pool.ts';
import { poolsIn, readingOf, settingsIn, type Reading } from './reading.ts';
import { sweep, type Odds } from './sweep.ts';
import { Scores, summing, untouched, type Table, type Tally } from './tallies.ts';

/** The odds of a node that reads a pool of its own, if it does. */
export function poolSolver(node: Expression, context: Context): Solver | undefined {
  const reading = readingOf({ node, formula: context.formula }, new Pools(context), context);
  if (!reading) return undefined;
  const solve = readingsSolver([reading], context);
  const finish = reading.around ? operationOf(reading.around) : (value: Value): Value => value;
  return (slots) => mapped(solve(slots), (values) => finish((values as Value[])[0] ?? null), context.budget);
}

/** The odds of some readings together, as a distribution of lists with one value for each. */
export function readingsSolver(readings: readonly Reading[], question: Question): Solver {
  const { budget } = question;
  const settings = settingsIn(readings);
  const pools = poolsIn(readings);
  const bodies = pools.flatMap((pool) => pool.bodies);
  const solvers = new Map(
    [...settings, ...bodies].map((part) => [part, solverOf(part.node, { ...question, formula: part.formula })]),
  );
  const read = [...slotsRead(bodies.map(({ node }) => node))];
  const items = Math.max(
    0,
    ...pools.flatMap((pool) => pool.bodies.map(({ node }) => itemsRead(node) - Number(pool.kind === 'each'))),
  );
  const isOpen = (gate: Gate | undefined, values: Value): boolean =>
    !gate || (values as Value[])[settings.indexOf(gate[0])] === gate[1];
  const solved = new Map<Identity, Distribution>();

  return (slots) => {
    const chosen = settings.reduce((sofar, part) => {
      let odds: Distribution | undefined;
      const next = (values: Value): Distribution =>
        isOpen(part.gate, values) ? (odds ??= known(solvers.get(part))(slots)) : certain(null);
      return followed(sofar, next, budget, (values, value) => [...(values as Value[]), value]);
    }, certain([]));
    const surroundings = [read.map((slot) => slots[slot] ?? null), slots.slice(slots.length - items)];
    const solveFor = (values: Value): Distribution =>
      remembered(solved, identity([values, surroundings]), () =>
        oddsOf(
          readings.map((reading) => (isOpen(reading.gate, values) ? reading : undefined)),
          {
            ...question,
            settingOf: (part) => (values as Value[])[settings.indexOf(part)] ?? null,
            solve(body, ...item) {
              budget.spend(20 + slots.length + body.node.span[1] - body.node.span[0]);
              return known(solvers.get(body))([...slots, ...item]);
            },
          },
        ),
      );
    const [only] = chosen.outcomes;
    return only && chosen.total === 1n ? solveFor(only.value) : followed(chosen, solveFor, budget);
  };
}

/** A reading that is not wanted gives null. */
function oddsOf(readings: readonly (Reading | undefined)[], around: Surroundings): Distribution {
  const { budget } = around;
  budget.spend(500);
  const flowsOf = flowFinder(around);
  const settingOf = ({ setting }: Reading): Value => (setting ? around.settingOf(setting) : null);
  const tallies = readings.map((reading) => reading?.tally(settingOf(reading)) ?? summing);
  const feeds = readings.flatMap((reading, tally) =>
    (reading?.terms ?? []).flatMap(({ pool, worth }) => {
      const setting = settingOf(known(reading));
      return flowsOf(pool).map((flow): Feed => ({ flow, tally, worth: (item) => worth(item, setting) }));
    }),
  );
  const scores = new Scores(tallies, budget);
  const { table, total } = tallied(
    feeds.map((feed) => shortened(feed, known(tallies[feed.tally]), feeds)),
    scores,
    budget,
  );
  budget.spend(table.scores.length * 3 * readings.length);
  const outcomes = table.scores.map((score, at) => ({
    value: scores.valuesOf(score).map((value, tally) => readings[tally]?.finish(value) ?? null),
    ways: known(table.ways[at]),
  }));
  return { outcomes, total };
}

/** The highest item is the first from the top, after which the other dice need no thought. */
function shortened(feed: Feed, { end }: Tally, feeds: readonly Feed[]): Feed {
  const { flow } = feed;
  if (!end) return feed;
  const isAlone = (source: Source): boolean =>
    source.batches.length === 1 && feeds.every((other) => other === feed || !sourcesOf(other.flow).includes(source));
  const isShorter = flow.kind === 'view' ? isAlone(flow.source) : flow.kind === 'items' && flow.changes.length === 0;
  return isShorter ? { ...feed, flow: itemsOf(taken(streamOf([flow]), end, 1)) } : feed;
}

function sortedIn(flows: readonly Sorted[]): View[][] {
  return [...streamsUnder(flows.flatMap(({ from }) => from))].flatMap((stream) =>
    stream.kind === 'views' ? [stream.views] : [],
  );
}

function sourcesOf(flow: Flow): Source[] {
  return (flow.kind === 'view' ? [flow] : sortedIn([flow]).flat()).map(({ source }) => source);
}

/** Sources that no sorted list ties together are solved apart, and their tallies joined. */
function tallied(feeds: readonly Feed[], scores: Scores, budget: Budget): Odds {
  const loose = feeds.filter((feed): feed is Feed<View> => feed.flow.kind === 'view');
  const parts: Odds[] = [];
  const unsorted: Source[] = [];
  for (const group of groupsOf(feeds, ({ flow }) => sourcesOf(flow))) {
    const sources = [...new Set(group.flatMap(({ flow }) => sourcesOf(flow)))];
    const ordered = group.filter((feed): feed is Feed<Sorted> => feed.flow.kind !== 'view');
    const sorted = sortedIn(ordered.map(({ flow }) => flow));
    if (ordered.length === 0) unsorted.push(...sources);
    else parts.push(sweep(lotsOf(sources, loose, sorted, scores, budget), ordered, sorted, scores, budget));
  }
  const sofar = parts.reduce((a, b) => joined(a, b, scores), { table: untouched, total: 1n });
  return lotsOf(unsorted, loose, [], scores, budget).reduce((odds, lot) => withLot(odds, lot, scores, budget), sofar);
}

function joined(a: Odds, b: Odds, scores: Scores): Odds {
  if (a.table === untouched && a.total === 1n) return b;
  const total = a.total * b.total;
  const [long, short] = a.table.scores.length < b.table.scores.length ? [b.table, a.table] : [a.table, b.table];
  scores.payFor(long.scores.length * short.scores.length, total);
  const shares = short.scores.map((gain, at) => ({ table: long, gain, factor: known(short.ways[at]) }));
  return { table: scores.gather(shares), total };
}

/** Items that nothing sorts can be added one at a time, with no count of those that are left. */
function withLot(sofar: Odds, lot: Lot, scores: Scores, budget: Budget): Odds {
  const one: Odds = {
    table: { scores: lot.kinds.map(({ gain }) => gain), ways: lot.kinds.map(({ ways }) => ways) },
    total: lot.total,
  };
  const touched = talliesIn(one.table, scores);
  const [only = 0] = touched;
  if (lot.isDealt || touched.some((at) => scores.tallies[at]?.lists === 'whole')) {
    return joined(sofar, sweep([lot], [], [], scores, budget), scores);
  }
  if (touched.length === 1 && scores.tallies[only] === summing) {
    const outcomes = lot.kinds.map(({ gain, ways }) => ({ value: known(scores.valuesOf(gain)[only]), ways }));
    const sums = repeated(lot.count, { outcomes, total: lot.total }, budget);
    const table = {
      scores: sums.outcomes.map(({ value }) => scores.of(scores.blank().with(only, value))),
      ways: sums.outcomes.map(({ ways }) => ways),
    };
    return joined(sofar, { table, total: sums.total }, scores);
  }
  // Tallies that it has to itself would only be multiplied by the others at every die.
  const isApart = !talliesIn(sofar.table, scores).some((at) => touched.includes(at));
  let odds = isApart ? one : joined(sofar, one, scores);
  for (let added = 1; added < lot.count; added++) odds = joined(odds, one, scores);
  return isApart ? joined(sofar, odds, scores) : odds;
}

function talliesIn(table: Table, scores: Scores): number[] {
  return scores.tallies.flatMap(({ none }, at) =>
    table.scores.some((score) => !equal(scores.valuesOf(score)[at] ?? null, none)) ? [at] : [],
  );
}
