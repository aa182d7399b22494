import { expect, test } from 'vitest';
import { answer } from '../../site/calculator/question.ts';
import { playTurn } from '../../site/calculator/turn.ts';
import { Budget } from '../../src/dice/budget.ts';
import { fixedDice } from '../../src/dice/source.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program } from '../../src/evaluate/program.ts';
import { enumerate } from '../support/enumerate.ts';
import { compilePages } from '../support/rules.ts';

const { ruleset } = compilePages(`---
rules:
  duel:
    steps:
      edge: d2
      bout:
        start: { lead: d2 - 1, blows: 0 }
        round:
          lead: lead + d3 - 2
          blows: blows + edge
        until: abs(lead) = 2
        rounds: 4
      length: bout.rounds
      score: bout.lead + 10 * bout.blows + 100 * bout.rounds + d2
  feud:
    steps:
      score: duel().score + d2
  brawl:
    steps:
      score: d2 + duel().score
---
`);
const program = new Program(ruleset.complete);

function oddsAfter(id: string, step: string, faces: number[]) {
  const { chart, isResumed } = answer(program, program.rule(id), { given: {}, step, bars: 400, faces }, new Budget());
  return {
    isResumed,
    odds: Object.fromEntries(chart!.bars.map(({ at, chance }) => [at, chance[1].replace(/^1$/, '1/1')])),
  };
}

test.each([
  ['duel', 'score'],
  ['duel', 'length'],
  ['feud', 'score'],
])('after any dice, the odds of %s.%s are those of every way to go on', (id, step) => {
  const rule = program.rule(id);
  const position = rule.steps.findIndex(({ name }) => name === step);
  const beginnings = [[2], [1, 2], [2, 1, 3], [1, 1, 1, 2], [2, 2, 1, 1, 3], [2, 2, 3]];
  for (const faces of beginnings) {
    expect(playTurn(program, rule, [], faces, 'none').waiting).toBeDefined();
    const expected = enumerate((roll) => {
      const [known, left] = [fixedDice(faces).source, { count: faces.length }];
      return play(program, rule, [], (...die) => (left.count-- > 0 ? known(...die) : roll(die[0], die[1])))[position];
    });
    expect(oddsAfter(id, step, faces), String(faces)).toEqual({ isResumed: true, odds: expected });
  }
});

test('a die that cannot be taken into account gives the odds from the start, and says so', () => {
  expect(oddsAfter('brawl', 'score', [2, 1, 1, 3])).toEqual({ ...oddsAfter('brawl', 'score', []), isResumed: false });
});
