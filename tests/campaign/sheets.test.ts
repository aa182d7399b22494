import { describe, expect, test } from 'vitest';
import { onwardFrom } from '../../src/campaign/sequels.ts';
import { fill } from '../../src/campaign/fill.ts';
import { playRule } from '../../src/campaign/record.ts';
import { startSamples } from '../../src/campaign/edit.ts';
import { fixedDice } from '../../src/dice/source.ts';
import { Program } from '../../src/evaluate/program.ts';
import { newCampaign, stateOf, withMove } from '../../src/runtime.ts';
import { chances, compilePages } from '../support/rules.ts';
import { findingsWith, frontWith, pageOf, played, rulesWith } from './support.ts';

const rules = rulesWith();
const programWith = (changes) => new Program(compilePages(pageOf(frontWith(changes))).ruleset.complete);

describe('inputs', () => {
  test('without a campaign an input has its own default, or else that of its field', () => {
    const own = rulesWith({
      sheets: {
        ship: {
          fields: {
            masts: { range: '1 to 4', default: 3 },
            hull: { range: '0 to masts * 100', default: 'masts * 100' },
          },
          steps: { half: 'hull / 2' },
        },
      },
      rules: {
        ram: { steps: { nothing: 0 } },
        r: {
          inputs: {
            a: { field: 'ship.masts' },
            b: { field: 'ship.hull' },
            c: { field: 'ship.half' },
            d: { field: 'ship.masts', default: 1 },
          },
          steps: { all: 'a + b + c + d' },
        },
      },
    });
    expect(own.evaluate('r', {}).values.all).toBe(3 + 300 + 150 + 1);
    expect(() => own.evaluate('r', { a: 5 })).toThrow('"a" cannot be 5');
    expect(() => own.evaluate('r', { b: -1 })).toThrow('"b" cannot be -1');
    const campaign = own.edit(newCampaign(), 'ship', { masts: 2 });
    expect(own.evaluate('r', {}, { campaign }).values.all).toBe(2 + 200 + 100 + 2);
  });

  test('a given input wins over the sheet, in results, odds and decisions', () => {
    const own = rulesWith({
      rules: {
        r: {
          inputs: { aboard: { field: 'company.plunder' }, bid: '1 to 6' },
          steps: { won: 'if d6 + aboard > bid then bid else 0' },
          decision: { input: 'bid', aim: 'won' },
        },
      },
    });
    const campaign = played(own, [['loot', { points: 3 }]]);
    expect(chances(own.odds('r', { bid: 6 }, 'won', { campaign }))).toEqual({ 0: '1/2', 6: '1/2' });
    expect(chances(own.odds('r', { bid: 6, aboard: 0 }, 'won', { campaign }))).toEqual({ 0: '1/1' });
    expect(own.best('r', {}, { campaign })).toEqual(own.best('r', { aboard: 3 }));
  });

  test('an input that is not asked for is not filled', () => {
    const own = rulesWith({
      rules: {
        r: { inputs: { counts: 'no', aboard: { field: 'company.plunder', when: 'counts' } }, steps: { got: 'aboard' } },
      },
    });
    const campaign = played(own, [['loot', { points: 3 }]]);
    expect([false, true].map((counts) => own.evaluate('r', { counts }, { campaign }).values.got)).toEqual([0, 3]);
  });

  test("a sheet's step can call a rule that is filled from the same sheet", () => {
    const own = rulesWith({
      sheets: {
        crew: {
          fields: { pay: 2 },
          steps: { loyalty: 'mood(pay = pay).level', morale: 'nerve(loyalty = loyalty).level' },
        },
      },
      rules: {
        nerve: { inputs: { loyalty: { field: 'crew.loyalty' } }, steps: { level: 'loyalty + 1' } },
        mood: { inputs: { pay: { field: 'crew.pay' } }, steps: { level: 'pay * 2' } },
      },
    });
    expect(own.sheets(own.edit(newCampaign(), 'crew', { pay: 5 })).crew).toEqual({ pay: 5, loyalty: 10, morale: 11 });
    expect(own.evaluate('nerve', {}).values.level).toBe(5);
  });
});

describe('moves', () => {
  test('a move reads the sheets as they were, and gives them as they are', () => {
    const campaign = played(rules, [
      ['loot', { points: 4 }],
      ['ram', { target: 'Sea Wasp' }, [20, 16]],
    ]);
    const { sheets, move } = rules.record(campaign, 'sell', { points: 1 });
    expect(sheets).toEqual({ company: { gold: 400, plunder: 3, worth: 3400 }, ship: { 'Sea Wasp': { hull: 264 } } });
    expect(move).toMatchObject({ rule: 'sell', inputs: { aboard: 4, points: 1 }, result: 'Takings: 400 gp' });
    expect(campaign.moves[1]).toMatchObject({ dice: [20, 16], picks: { target: 'Sea Wasp' } });
    expect(rules.sheets(campaign).company.plunder).toBe(4);
  });

  test('two fields can change places', () => {
    const own = rulesWith({
      sheets: { pair: { fields: { a: 1, b: 2 } } },
      rules: { swap: { steps: { done: 'yes' }, apply: { 'pair.a': 'pair.b', 'pair.b': 'pair.a' } } },
    });
    expect(own.record(newCampaign(), 'swap', {}).sheets.pair).toEqual({ a: 2, b: 1 });
  });

  test('a move that takes a field out of its range is refused, with the reason', () => {
    const campaign = played(rules, [['loot', { points: 4 }]]);
    expect(() => rules.record(campaign, 'sell', { points: 5 })).toThrow('Company: Plunder cannot be -1.');
  });

  test('so is one that leaves another field outside the range that it sets', () => {
    const own = rulesWith({
      sheets: { boat: { fields: { full: 10, left: { range: '0 to full', default: 'full' } } } },
    });
    const campaign = own.edit(newCampaign(), 'boat', { left: 8 });
    expect(() => own.edit(campaign, 'boat', { full: 7 })).toThrow('Boat: Left cannot be 8.');
    expect(own.sheets(own.edit(campaign, 'boat', { full: 7, left: undefined })).boat).toEqual({ full: 7, left: 7 });
  });

  test('only the rule that was asked applies', () => {
    const own = rulesWith({ rules: { quote: { steps: { price: 'sell(points = 2).takings' } } } });
    expect(own.record(newCampaign(), 'quote', {}).move.changes).toEqual([]);
  });

  test('a change waits on its condition, and needs no sheet until then', () => {
    const own = rulesWith({
      rules: {
        shot: {
          sheets: { target: 'ship' },
          steps: { hit: 'd6 > 3' },
          apply: { 'target.hull': { when: 'hit', formula: 'target.hull - 1' } },
        },
      },
    });
    expect(own.record(newCampaign(), 'shot', {}, { dice: [1] }).move.changes).toEqual([]);
    expect(() => own.record(newCampaign(), 'shot', {}, { dice: [6] })).toThrow('Say which ship "target" is.');
  });

  test('a list of records is kept, and changed row by row', () => {
    const own = rulesWith({
      sheets: {
        crew: {
          fields: { roster: { each: { name: { type: 'text' }, pay: { range: '0 gp or more', default: '5 sp' } } } },
        },
      },
      rules: {
        hire: {
          inputs: { who: { type: 'text' } },
          steps: { pay: '1 gp' },
          apply: { 'crew.roster': 'crew.roster + record(name = who, pay = pay)' },
        },
        wages: { inputs: { hands: { field: 'crew.roster' } }, steps: { due: 'sum(hand.pay for hand in hands)' } },
      },
    });
    const campaign = played(
      own,
      [['hire', { who: 'Bo; the 2nd' }]],
      own.edit(newCampaign(), 'crew', { roster: [{ name: 'Ann' }] }),
    );
    expect(own.sheets(campaign).crew.roster).toEqual([
      { name: 'Ann', pay: 0.5 },
      { name: 'Bo; the 2nd', pay: 1 },
    ]);
    expect(own.evaluate('wages', {}, { campaign }).values.due).toBe(1.5);
  });

  test('a field that is filled from another is that field', () => {
    const own = rulesWith({
      sheets: {
        crew: {
          fields: { purse: { field: 'company.gold' }, rich: { field: 'company.worth' } },
          steps: { share: 'purse / 2' },
        },
      },
      rules: { pay: { steps: { cost: '100 gp' }, apply: { 'crew.purse': 'crew.purse - cost' } } },
    });
    const campaign = played(own, [
      ['loot', { points: 1 }],
      ['sell', { points: 1 }],
      ['pay', {}],
    ]);
    expect(own.sheets(campaign)).toMatchObject({ company: { gold: 300 }, crew: { purse: 300, rich: 300, share: 150 } });
    expect(() => own.record(own.edit(campaign, 'company', { gold: 99 }), 'pay', {})).toThrow('cannot be -1 gp');
    expect(() => own.edit(campaign, 'crew', { rich: 1 })).toThrow('worked out from another sheet');
  });
});

describe('named sheets', () => {
  const campaign = played(rules, [['ram', { rammer: 'Sea Wasp', target: 'Sloop 1' }, [1, 1]]]);
  const namesAfter = (target) => Object.keys(rules.record(campaign, 'ram', { target }, { dice: [1, 1] }).sheets.ship);

  test.each(['sea wasp', ' SEA-WASP '])('"%s" is the known name', (name) =>
    expect(namesAfter(name)).toEqual(['Sea Wasp', 'Sloop 1']),
  );
  test.each(['Sea Wsap', 'Sea Wasps', 'SeaWasp', 'Sea Wap', 'Slop 1'])('"%s" is a slip', (name) => {
    expect(() => namesAfter(name)).toThrow('There is no ship called');
  });
  test.each(['Sea Hawk', 'Sloop 2', 'Sea Wasp II', '__proto__', '<b>'])('"%s" is a new one', (name) => {
    expect(namesAfter(name)).toEqual(['Sea Wasp', 'Sloop 1', name]);
  });

  test('the only ship is picked for the role "ship", but never as a target', () => {
    const own = rulesWith({ rules: { look: { inputs: { hull: { field: 'ship.hull' } }, steps: { seen: 'hull' } } } });
    const one = own.edit(newCampaign(), 'ship', { hull: 7 }, 'Gull');
    expect(own.evaluate('look', {}, { campaign: one }).values.seen).toBe(7);
    expect(() => own.record(one, 'ram', {})).toThrow('Say which ship "target" is.');
    expect(() => own.evaluate('look', {}, { campaign })).toThrow('Say which ship "ship" is.');
    expect(own.evaluate('look', { hull: 9 }, { campaign }).values.seen).toBe(9);
  });

  test('one sheet in two roles cannot have one field set twice', () => {
    const own = rulesWith({
      rules: {
        crash: {
          sheets: { a: 'ship', b: 'ship' },
          steps: { hurt: 1 },
          apply: { 'a.hull': 'a.hull - hurt', 'b.hull': 'b.hull - hurt' },
        },
      },
    });
    expect(() => own.record(newCampaign(), 'crash', { a: 'Gull', b: 'gull' })).toThrow('twice');
  });

  test('an input that is called as a role names its sheet', () => {
    const own = rulesWith({
      rules: {
        patch: {
          inputs: { ship: { type: 'text', default: 'Gull' }, hull: { field: 'ship.hull' } },
          steps: { now: 'hull + 5' },
          apply: { 'ship.hull': 'now' },
        },
      },
    });
    const sheets = own.sheets(
      played(own, [
        ['patch', {}],
        ['patch', { ship: 'Tern' }],
        ['patch', {}],
      ]),
    );
    expect(sheets.ship).toEqual({ Gull: { hull: 310 }, Tern: { hull: 305 } });
  });
});

test('a result leads on to the next rule, with its inputs and sheets', () => {
  const program = programWith({
    rules: {
      ram: {
        ...frontWith().rules.ram,
        then: { leak: { when: 'damage >= 30', with: { ship: 'target', blow: 'damage' } } },
      },
      leak: {
        inputs: { blow: '1 to 40', hull: { field: 'ship.hull' } },
        steps: { holed: 'blow > hull' },
        then: { ram: {} },
      },
    },
  });
  const [standing, rule] = [{ program, state: stateOf(newCampaign()) }, program.rule('ram')];
  const onward = (dice) =>
    onwardFrom(program, playRule(standing, rule, fill(standing, rule, { target: 'Gull' }), fixedDice(dice).source));
  expect(onward([20, 16])).toEqual([{ rule: 'leak', title: 'Leak', given: { ship: 'Gull', blow: '36' } }]);
  expect(onward([1, 2])).toEqual([]);
});

test('samples fill in the sheets that have not been started', () => {
  const { company, ship } = frontWith().sheets;
  const changes = {
    sheets: {
      company: { ...company, sample: { gold: '5 sp' } },
      ship: { ...ship, sample: { Gull: { hull: 12 }, Tern: {} } },
    },
  };
  const [own, program] = [rulesWith(changes), programWith(changes)];
  const campaign = own.edit(newCampaign(), 'ship', { hull: 1 }, 'Gull');
  expect(own.sheets(withMove(campaign, startSamples({ program, state: stateOf(campaign) })))).toEqual({
    company: { gold: 0.5, plunder: 0, worth: 0.5 },
    ship: { Gull: { hull: 1 }, Tern: { hull: 300 } },
  });
});

describe('the checker', () => {
  const rule = (more) => ({ rules: { r: { steps: { a: 1 }, ...more } } });
  const sheet = (more) => ({ sheets: { s: { fields: { a: { range: '0 to 5', default: 1 } }, ...more } } });
  const example = (one) => ({ rules: { sell: { ...frontWith().rules.sell, examples: [one] } } });

  test('is silent on sound sheets, though a move can be refused', () => expect(findingsWith()).toEqual([]));

  test.each([
    {
      given: { 'company.plunder': 4, points: 1 },
      expect: { takings: '400 gp', 'company.plunder': 3, 'company.worth': '3,400 gp' },
    },
    { given: { 'company.plunder': 4, points: 5 }, refused: 'yes' },
  ])('takes the example %j', (one) => expect(findingsWith(example(one))).toEqual([]));

  test.each([
    ['unknown-sheet', rule({ inputs: { x: { field: 'compnay.gold' } } })],
    ['unknown-sheet', rule({ sheets: { foe: 'shp' } })],
    ['unknown-field', rule({ inputs: { x: { field: 'company.gould' } } })],
    ['unknown-field', rule({ apply: { gold: 1 } })],
    ['unknown-field', rule({ apply: { 'company.plunder': 'company.plundr' } })],
    ['unknown-field', sheet({ show: ['b'] })],
    ['unknown-name', rule({ steps: { a: 'company.gold' } })],
    ['unknown-name', rule({ then: { sel: {} } })],
    ['unknown-input', rule({ then: { sell: { with: { pionts: 1 } } } })],
    ['wrong-type', rule({ inputs: { x: { field: 'company.gold', range: '1 to 5' } } })],
    ['mixed-units', rule({ apply: { 'company.gold': 'a' } })],
    ['bad-setting', rule({ apply: { 'company.worth': '1 gp' } })],
    ['bad-setting', rule({ inputs: { x: { field: 'company.gold', remember: 'yes' } } })],
    ['bad-setting', rule({ inputs: { x: { field: 'company.plunder' } }, track: { x: 'a' } })],
    ['bad-setting', sheet({ fields: { a: { field: 'ship.hull' } } })],
    ['bad-dice', rule({ apply: { 'company.plunder': 'd6' } })],
    ['bad-dice', sheet({ steps: { b: 'd6' } })],
    ['bad-default', sheet({ fields: { a: { range: '0 to 5', default: 9 } } })],
    ['bad-default', rule({ inputs: { x: { field: 'company.plunder', range: '1 to 5' } } })],
    ['missing-key', sheet({ fields: { a: '0 to 5' } })],
    ['out-of-range', sheet({ sample: { a: 9 } })],
    ['division-by-zero', sheet({ steps: { b: '1 / a' } })],
    ['division-by-zero', rule({ apply: { 'company.gold': 'company.gold / company.plunder' } })],
    ['cycle', { ...sheet({ steps: { b: 'r(x = a).a' } }), ...rule({ inputs: { x: { field: 's.b' } } }) }],
    ['stale-example', example({ given: { 'company.plunder': 4, points: 1 }, expect: { 'company.gold': '1 gp' } })],
    ['stale-example', example({ given: { 'company.plunder': 4, points: 5 }, expect: { 'company.gold': '2,000 gp' } })],
    ['stale-example', example({ given: { 'company.plunder': 4, points: 1 }, refused: 'yes' })],
  ])('finds %s in %j', (code, changes) => {
    expect(findingsWith(changes).map((finding) => finding.code)).toEqual([code]);
  });

  test("knows what a sheet's steps and limits rule out", () => {
    const changes = {
      ...sheet({
        fields: { a: { range: '1 to 5', default: 1 }, b: { range: 'a to 9', default: 'a' } },
        steps: { c: 'a + 1' },
      }),
      ...rule({ apply: { 'company.gold': 'floor(company.gold / s.b / s.c)' } }),
    };
    expect(findingsWith(changes)).toEqual([]);
  });

  test('leaves alone a key "sheets" of some other tool', () => {
    expect(compilePages(pageOf({ sheets: ['print.css'], values: { a: 1 } })).check()).toEqual([]);
  });
});
