import { ok, strictEqual } from 'node:assert';
import type { Rules } from '../../src/runtime.ts';
import { calls, figure, perSecond, timesOf, type Benchmark } from './measure.ts';
import { loadPeers } from './peers.ts';
import { rulesOf } from './rules.ts';

const page = `---
rules:
  voyage:
    inputs:
      crew: { range: 1 to 100 }
      days: { range: 1 to 100 }
    steps:
      food: crew * days * 2
      wages: crew * 30
      bonus: if days > 30 then 100 else 0
      cost: food + wages + bonus
      due: min(cost, 9000)
---
`;

const theirRules = {
  crew: 1,
  days: 1,
  food: 'crew * days * 2',
  wages: 'crew * 30',
  bonus: { variations: [{ si: 'days > 30', alors: 100 }, { sinon: 0 }] },
  cost: 'food + wages + bonus',
  due: { 'le minimum de': ['cost', 9000] },
};

const inputsFor = (number: number): { crew: number; days: number } => ({
  crew: (number % 97) + 1,
  days: (number % 59) + 1,
});

function explained(rules: Rules): (number: number) => unknown {
  return (number) => {
    const { values, trace } = rules.evaluate('voyage', inputsFor(number));
    ok(trace[0]?.working);
    return values.due;
  };
}

export const explain: Benchmark = async () => {
  const engine = new (await loadPeers()).Publicodes(theirRules);
  const theirs = (number: number): unknown => engine.setSituation(inputsFor(number)).evaluate('due').nodeValue;
  const alone = explained(rulesOf(page));
  const amongMany = explained(
    rulesOf(page, ...Array.from({ length: 1000 }, (_, number) => page.replace('voyage', `other-${number}`))),
  );
  for (let number = 0; number < 200; number++) strictEqual(alone(number), theirs(number));

  const [ourCalls, theirCalls] = [50_000, 1500];
  const [ourTime, crowdedTime, theirTime] = await timesOf(
    [calls(ourCalls, alone), calls(ourCalls, amongMany), calls(theirCalls, theirs)],
    7,
  );
  const [ourRate, theirRate] = [perSecond(ourCalls, ourTime), perSecond(theirCalls, theirTime)];
  return [
    {
      name: 'explain',
      ratio: ourRate / theirRate,
      target: { atLeast: 30 },
      detail: `${figure(ourRate)}/s; publicodes ${figure(theirRate)}/s`,
    },
    {
      name: 'rulebook-size',
      ratio: crowdedTime / ourTime,
      target: { atMost: 1.2 },
      detail: `${figure(perSecond(ourCalls, crowdedTime))}/s among 1,000 other rules`,
    },
  ];
};
