import { strictEqual } from 'node:assert';
import { known } from '../../src/diagnostics/rule-error.ts';
import { calls, figure, perSecond, timesOf, type Benchmark } from './measure.ts';
import { loadPeers } from './peers.ts';
import { rulesOf } from './rules.ts';

const ships = ['Sloop', 'Brig', 'Frigate', 'Galleon'];
const rows = ships.flatMap((ship, at) =>
  [0, 1, 2, 3, 4].map((band) => ({ ship, from: band * 10 + 1, to: band * 10 + 10, fee: at * 5 + band })),
);
const keysFor = (number: number): [string, number] => [known(ships[number % 4]), (number % 49) + 1];

const page = `---
tables:
  dues:
    keys: [Ship, Days]
---
## Dues

| Ship | Days | Fee |
|-|-|-|
${rows.map(({ ship, from, to, fee }) => `| ${ship} | ${from}–${to} | ${fee} |`).join('\n')}
`;

const position = { x: 0, y: 0 };
const decisionTable = {
  hitPolicy: 'first',
  inputs: ['ship', 'days'].map((field) => ({ id: field, name: field, field })),
  outputs: [{ id: 'fee', name: 'fee', field: 'fee' }],
  rules: rows.map(({ ship, from, to, fee }) => ({
    _id: String(fee),
    ship: `"${ship}"`,
    days: `[${from}..${to}]`,
    fee: String(fee),
  })),
};
const graph = {
  nodes: [
    { id: 'in', name: 'in', type: 'inputNode', position },
    { id: 'dues', name: 'dues', type: 'decisionTableNode', position, content: decisionTable },
    { id: 'out', name: 'out', type: 'outputNode', position },
  ],
  edges: [
    { id: 'a', type: 'edge', sourceId: 'in', targetId: 'dues' },
    { id: 'b', type: 'edge', sourceId: 'dues', targetId: 'out' },
  ],
};

export const lookup: Benchmark = async () => {
  const rules = rulesOf(page);
  const decision = new (await loadPeers()).ZenEngine().createDecision(graph);
  const ours = (number: number): unknown => rules.lookup('dues', keysFor(number))[0]?.fee;
  async function theirs(number: number): Promise<number> {
    const [ship, days] = keysFor(number);
    return (await decision.evaluate({ ship, days })).result.fee;
  }
  for (let number = 0; number < 196; number++) strictEqual(ours(number), await theirs(number));

  // zen-engine is at its best with many calls in flight.
  const [ourCalls, theirCalls, inFlight] = [1_000_000, 20_000, 100];
  async function lane(_: unknown, first: number): Promise<void> {
    for (let number = first; number < theirCalls; number += inFlight) await theirs(number);
  }
  const [ourTime, theirTime] = await timesOf([
    calls(ourCalls, ours),
    () => Promise.all(Array.from({ length: inFlight }, lane)),
  ]);
  const [ourRate, theirRate] = [perSecond(ourCalls, ourTime), perSecond(theirCalls, theirTime)];
  return [
    {
      name: 'lookup',
      ratio: ourRate / theirRate,
      target: { atLeast: 35 },
      detail: `${figure(ourRate)}/s; zen-engine ${figure(theirRate)}/s`,
    },
  ];
};
