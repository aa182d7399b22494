import { stringify } from 'yaml';
import { newCampaign } from '../../src/runtime.ts';
import { compilePages, rulesOf } from '../support/rules.ts';

export const pageOf = (front: object) => `---\n${stringify(front, { lineWidth: 0 })}---\n`;

export const freebooters = {
  values: { plunder_value: '1,000 gp' },
  sheets: {
    company: {
      fields: { gold: { range: '0 gp or more', default: '0 gp' }, plunder: { range: '0 or more', default: 0 } },
      steps: { worth: 'gold + plunder * plunder_value' },
    },
    ship: { many: 'yes', fields: { hull: { range: '0 to 900', default: 300 } } },
  },
  rules: {
    loot: {
      inputs: { points: '1 to 100' },
      steps: { won: 'points' },
      apply: { 'company.plunder': 'company.plunder + won' },
    },
    sell: {
      inputs: { aboard: { field: 'company.plunder', default: 4 }, points: '1 to 100' },
      steps: { takings: 'points * 400 gp' },
      apply: { 'company.plunder': 'aboard - points', 'company.gold': 'company.gold + takings' },
    },
    ram: {
      sheets: { rammer: 'ship', target: 'ship' },
      steps: { damage: '2d20' },
      apply: { 'target.hull': 'max(0, target.hull - damage)' },
    },
  },
};

/** The rules above, with more sheets and rules, or others in their place. */
export function frontWith({ sheets = {}, rules = {}, ...more } = {}) {
  return {
    ...freebooters,
    ...more,
    sheets: { ...freebooters.sheets, ...sheets },
    rules: { ...freebooters.rules, ...rules },
  };
}

export const rulesWith = (changes = {}) => rulesOf(pageOf(frontWith(changes)));
export const findingsWith = (changes = {}) => compilePages(pageOf(frontWith(changes))).check();

/** A campaign after some moves, each as a rule, its inputs and perhaps its dice. */
export function played(rules, moves, campaign = newCampaign()) {
  return moves.reduce(
    (before, [rule, inputs, dice]) => rules.record(before, rule, inputs, { dice }).campaign,
    campaign,
  );
}
