import { describe, expect, test } from 'vitest';
import { removeSheet } from '../../src/campaign/edit.ts';
import { fill } from '../../src/campaign/fill.ts';
import { leftovers } from '../../src/campaign/leftovers.ts';
import { stateOf } from '../../src/campaign/state.ts';
import { Program } from '../../src/evaluate/program.ts';
import { newCampaign } from '../../src/runtime.ts';
import { compilePages } from '../support/rules.ts';
import { frontWith, pageOf, rulesWith } from './support.ts';

const standingOf = (changes, campaign) => ({
  program: new Program(compilePages(pageOf(frontWith(changes))).ruleset.complete),
  state: stateOf(campaign),
});

describe('single numbers that become a list', () => {
  const before = rulesWith({ sheets: { crew: { fields: { hands: 0 } } } }).edit(newCampaign(), 'crew', { hands: 30 });
  const each = { grade: { type: 'text', default: 'Seaman' }, fit: { default: 0, formerly: 'crew.hands' } };
  const changes = { sheets: { crew: { fields: { roster: { each } } } } };
  const rules = rulesWith(changes);

  test('make its first row, until the list is written', () => {
    expect(rules.sheets(before).crew.roster).toEqual([{ grade: 'Seaman', fit: 30 }]);
    expect(rules.sheets(rules.edit(before, 'crew', { roster: [] })).crew.roster).toEqual([]);
    expect(rules.sheets(newCampaign()).crew.roster).toEqual([]);
  });

  test('are not left over, and go when the sheet is cleared', () => {
    const standing = standingOf(changes, before);
    const { ruleset } = standing.program;
    expect(leftovers([ruleset], standing.state)).toEqual([]);
    const cleared = removeSheet(standing, { sheet: ruleset.sheets.find(({ id }) => id === 'crew') });
    expect(rules.sheets({ ...before, moves: [...before.moves, cleared] }).crew.roster).toEqual([]);
  });
});

describe('a step of a sheet that draws on another', () => {
  const changes = {
    sheets: { hold: { fields: { plunder: { field: 'company.plunder' } }, steps: { full: 'plunder / 4' } } },
    rules: {
      sail: { inputs: { load: { field: 'hold.full', range: '0% to 100%', default: '50%' } }, steps: { slow: 'load' } },
    },
  };
  const campaign = rulesWith(changes).edit(newCampaign(), 'company', { plunder: 3 });

  test('fills a percentage with a quotient', () => {
    expect(rulesWith(changes).evaluate('sail', {}, { campaign }).values.slow).toBe('75%');
  });

  test('fills a form as soon as that other sheet is started', () => {
    const givenIn = (of) => {
      const standing = standingOf(changes, of);
      return fill(standing, standing.program.rule('sail'), {}, { startedOnly: true }).given;
    };
    expect([givenIn(newCampaign()), givenIn(campaign)]).toEqual([{}, { load: '75%' }]);
  });
});
