import { ok } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { approximate, fromText } from '../../src/model/rational.ts';
import { load, type Odds, type Rules, type Ruleset } from '../../src/runtime.ts';
import { figure, timesOf, type Benchmark, type Measurement } from './measure.ts';
import { rulesOf } from './rules.ts';

const meanIs =
  (exact: string) =>
  (odds: Odds): boolean =>
    odds.mean === exact;
const meanNear =
  (mean: number) =>
  (odds: Odds): boolean =>
    Math.abs(approximate(fromText(odds.mean ?? '0')) - mean) < 1e-11;

const duel = `
      duel:
        start: { a: 20, b: 20 }
        round:
          lands: d5 <= 3
          a: if lands then a else a - 1
          b: if lands then b - 1 else b
        until: a = 0 or b = 0`;

interface Problem {
  name: string;
  /** Steps that come before the result. */
  before?: string;
  result: string;
  /** The milliseconds recorded for Icepool 2.2.2 on the same kind of machine. */
  icepool: number;
  /** Whether an answer is Icepool's. */
  holds: (odds: Odds) => boolean;
}

const sums: Problem[] = [
  { name: '100d6', result: '100d6', icepool: 86, holds: meanIs('350/1') },
  { name: '300d6', result: '300d6', icepool: 1000, holds: meanIs('1050/1') },
  { name: '20d6kh10', result: '20d6kh10', icepool: 9, holds: meanIs('44795209791523325/914039610015744') },
  { name: '50d10kh10', result: '50d10kh10', icepool: 36, holds: meanNear(93.79724322879) },
  {
    name: 'exploding',
    result: '10d10 exploding at most 4 times keep highest 5',
    icepool: 59,
    holds: meanNear(44.890485760797),
  },
  {
    name: 'duel',
    before: duel,
    result: 'duel.b = 0',
    icepool: 1230,
    holds: (odds: Odds) => odds.outcomes[1]?.p === '65333833387601174328746421/72759576141834259033203125',
  },
];

const faces: Problem[] = [
  { name: 'kinds', result: 'count(distinct(faces(30d10)))', icepool: 34, holds: meanNear(9.576088417247838) },
  {
    name: 'pairs',
    result: 'sum(floor(set.size / 2) for set in sets(faces(30d10)))',
    icepool: 31,
    holds: meanNear(12.503094850098213),
  },
  { name: 'unmatched', result: 'sum(faces(12d6) - faces(12d6))', icepool: 277, holds: meanNear(14.865388335230051) },
  {
    name: 'shared',
    before: '\n      ours: faces(10d8)',
    result: 'count(ours) - count(ours - faces(10d8))',
    icepool: 161,
    holds: meanNear(5.508060227865929),
  },
];

function shipped(id: string): Rules {
  return load(
    JSON.parse(readFileSync(join(import.meta.dirname, '../../generated', id, 'data.json'), 'utf8')) as Ruleset,
  );
}

export const odds: Benchmark = () => againstIcepool('odds', sums, 0.1);
export const pools: Benchmark = () => againstIcepool('pools', faces, 0.2);

async function againstIcepool(group: string, problems: Problem[], atMost: number): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const { name, before = '', result, icepool, holds } of problems) {
    const rules = rulesOf(`---\nrules:\n  problem:\n    steps:${before}\n      result: ${result}\n---\n`);
    const solve = (): Odds => rules.odds('problem', {}, 'result');
    ok(holds(solve()), name);
    const [time] = await timesOf([solve], 51);
    measurements.push({
      name: `${group}-${name}`,
      ratio: time / icepool,
      target: { atMost },
      detail: `${figure(time)} ms; Icepool ${figure(icepool)} ms`,
    });
  }
  return measurements;
}

export const processes: Benchmark = async () => {
  const [officers, crewQuality] = [shipped('officers'), shipped('crew-quality')];
  const boarding = { attacker_sailor: 9, defender_sailor: 7, attacker_morale: 10, defender_morale: 10 };
  const questions = {
    boarding: () => officers.odds('boarding', boarding, 'winner'),
    'boarding-dead': () => officers.odds('boarding', boarding, 'attacker_dead'),
    fire: () => crewQuality.odds('fire', { radius: 5, rounds: 10 }, 'damage'),
  };
  const times = await timesOf(Object.values(questions));
  return Object.keys(questions).map((name, at) => {
    const time = times[at] ?? Number.NaN;
    return { name, ratio: time / 100, target: { atMost: 1 }, detail: `${figure(time)} ms of 100` };
  });
};
