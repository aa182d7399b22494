import { expect, test } from 'vitest';
import { newCampaign, undo } from '../../src/runtime.ts';
import { findingsWith, played, rulesWith } from './support.ts';

const refit = {
  inputs: { all: 'yes', hull: { field: 'ship.hull', when: 'not all' } },
  steps: { mended: 10 },
  apply: {
    'every ship.hull': { when: 'ship.hull < 300', formula: 'ship.hull + mended' },
    'ship.hull': { when: 'not all', formula: 'hull + 100' },
  },
};
const rules = rulesWith({ rules: { refit } });
const fleet = Object.entries({ Gull: 50, Wasp: 70, Tern: 300 }).reduce(
  (campaign, [name, hull]) => rules.edit(campaign, 'ship', { hull }, name),
  newCampaign(),
);
const hulls = (campaign) => Object.values(rules.sheets(campaign).ship).map(({ hull }) => hull);

test('a line for every sheet reads each in turn, needs none picked, and is undone as one move', () => {
  const after = played(rules, [['refit', {}]], fleet);
  expect([hulls(after), hulls(undo(after))]).toEqual([
    [60, 80, 300],
    [50, 70, 300],
  ]);
});

test('the line for a picked sheet counts for that sheet', () => {
  expect(hulls(played(rules, [['refit', { all: false, ship: 'wasp' }]], fleet))).toEqual([60, 170, 300]);
  expect(() => played(rules, [['refit', { all: false }]], fleet)).toThrow('Say which ship');
});

test('there is no "every" of a single sheet', () => {
  const rob = { steps: { none: '0 gp' }, apply: { 'every company.gold': 'none' } };
  expect(findingsWith({ rules: { rob } })).toMatchObject([{ message: 'There is only one "company".' }]);
});

test('what was tracked without a name stands on one sheet, named by its title', () => {
  const hurt = { inputs: { scars: 0 }, steps: { more: 'scars + 1' }, track: { scars: 'more' } };
  const old = played(rulesWith({ rules: { hurt } }), [
    ['hurt', {}],
    ['hurt', {}],
  ]);
  const now = rulesWith({
    sheets: { hero: { many: 'yes', fields: { scars: { default: 0, formerly: 'hurt.scars' } } } },
  });
  expect(now.sheets(now.edit(old, 'hero', {}, 'Bo')).hero).toEqual({ Hero: { scars: 2 }, Bo: { scars: 0 } });
});
