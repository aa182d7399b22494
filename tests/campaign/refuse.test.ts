import { expect, test } from 'vitest';
import { fill } from '../../src/campaign/fill.ts';
import { playRule } from '../../src/campaign/record.ts';
import { onwardFrom } from '../../src/campaign/sequels.ts';
import { fixedDice } from '../../src/dice/source.ts';
import { Program } from '../../src/evaluate/program.ts';
import { compileRulebook } from '../../src/index.ts';
import { load, newCampaign, stateOf } from '../../src/runtime.ts';
import { compilePages } from '../support/rules.ts';
import { findingsWith, freebooters, frontWith, pageOf, played, rulesWith } from './support.ts';

const reason = 'No merchant buys from the rich';
const sell = { ...freebooters.rules.sell, refuse: { [reason]: 'company.gold > takings' } };
const [loot, sale] = [
  ['loot', { points: 9 }],
  ['sell', { points: 1 }],
];

test('a refusal reads the sheets and the result, and stops the move but not the answer', () => {
  const rules = rulesWith({ rules: { sell } });
  const campaign = played(rules, [loot, sale, sale]);
  expect(() => played(rules, [sale], campaign)).toThrow(`${reason}.`);
  expect(rules.evaluate('sell', { points: 1 }, { campaign }).values.takings).toBe(400);
  expect(rules.record(campaign, 'sell', { points: 2 }).sheets.company.gold).toBe(1600);
});

test('a refusal is checked like any other formula', () => {
  const codes = (condition) =>
    findingsWith({ rules: { sell: { ...sell, refuse: { No: condition } } } }).map(({ code }) => code);
  expect(codes('company.gold > takings')).toEqual([]);
  expect(codes('points')).toEqual(['wrong-type']);
  expect(codes('1 / company.plunder > 1')).toHaveLength(1);
});

test.each([
  [{ remove: [reason] }, 'removed'],
  [{ refuse: { [reason]: 'company.gold > 2 * takings' } }, 'changed'],
])('house rules change refusals one by one: %j', (change, action) => {
  const files = [
    { path: 'base/index.md', text: pageOf({ ruleset: { units: { gp: 1 } }, ...frontWith({ rules: { sell } }) }) },
    {
      path: 'ours/index.md',
      text: pageOf({ ruleset: { extends: 'base' }, rules: { sell: { change: 'steps', ...change } } }),
    },
  ];
  const { findings, rulesets } = compileRulebook({ name: 'test', files });
  const { complete } = rulesets.find((one) => one.complete.id === 'ours');
  expect(findings).toEqual([]);
  expect(complete.changes).toMatchObject([{ kind: 'refuse', part: reason, action }]);
  const rules = load(complete);
  expect(rules.sheets(played(rules, [loot, sale, sale, sale])).company.gold).toBe(1200);
});

test('a result leads to one rule twice, under words of its own', () => {
  const then = Object.fromEntries(
    ['rammer', 'target'].map((ship) => [`Patch the ${ship}`, { rule: 'patch', with: { ship } }]),
  );
  const rules = {
    ram: { ...freebooters.rules.ram, then },
    patch: { steps: { a: 1 }, apply: { 'ship.hull': 'ship.hull + a' } },
  };
  const program = new Program(compilePages(pageOf(frontWith({ rules }))).ruleset.complete);
  const [standing, rule] = [{ program, state: stateOf(newCampaign()) }, program.rule('ram')];
  const filling = fill(standing, rule, { rammer: 'Tern', target: 'Gull' });
  expect(onwardFrom(program, playRule(standing, rule, filling, fixedDice([1, 2]).source))).toEqual([
    { rule: 'patch', title: 'Patch the rammer', given: { ship: 'Tern' } },
    { rule: 'patch', title: 'Patch the target', given: { ship: 'Gull' } },
  ]);
});
