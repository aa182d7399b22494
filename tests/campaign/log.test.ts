import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { disagreements, kinship } from '../../src/campaign/compare.ts';
import { changeLines } from '../../src/campaign/describe.ts';
import { removeSheet, renameSheet } from '../../src/campaign/edit.ts';
import { leftovers } from '../../src/campaign/leftovers.ts';
import { sheetCalled } from '../../src/campaign/sheets.ts';
import { emptyState } from '../../src/campaign/state.ts';
import { reversal } from '../../src/campaign/undo.ts';
import { Program } from '../../src/evaluate/program.ts';
import { compileRulebook } from '../../src/index.ts';
import { notationFor } from '../../src/model/quantity.ts';
import {
  applyMove,
  load,
  newCampaign,
  readCampaign,
  redo,
  RuleError,
  stateOf,
  undo,
  withMove,
  writeCampaign,
} from '../../src/runtime.ts';
import { compilePages } from '../support/rules.ts';
import { freebooters, frontWith, pageOf, played, rulesWith } from './support.ts';

const rules = rulesWith();
const rulesetWith = (changes = {}) => compilePages(pageOf(frontWith(changes))).ruleset.complete;
const campaign = played(rules, [
  ['loot', { points: 4 }],
  ['sell', { points: 1 }],
  ['ram', { target: 'Gull' }, [20, 16]],
]);

test('moves, undo, redo, renaming and saving agree with a plain history of sheets', async () => {
  const program = new Program(rulesetWith());
  const ship = sheetCalled(program, 'ship');
  const name = fc.constantFrom('Gull', 'Tern', 'Albatross');
  const action = fc.oneof(
    fc.tuple(fc.constantFrom('loot', 'sell'), fc.integer({ min: 1, max: 4 })),
    fc.tuple(fc.constantFrom('ram', 'remove'), name),
    fc.tuple(fc.constant('rename'), name, name),
    fc.tuple(fc.constantFrom('undo', 'undo', 'redo', 'save')),
  );
  const expected = ({ gold, plunder, ships }, [kind, a, b]) => {
    const { [a]: hull, ...others } = ships;
    if (kind === 'loot') return { gold, plunder: plunder + a, ships };
    if (kind === 'sell') return a > plunder ? undefined : { gold: gold + 400 * a, plunder: plunder - a, ships };
    if (kind === 'ram') return { gold, plunder, ships: { ...ships, [a]: Math.max(0, (hull ?? 300) - 40) } };
    if (hull === undefined || (kind === 'rename' && b in ships)) return undefined;
    return { gold, plunder, ships: kind === 'remove' ? others : { ...others, [b]: hull } };
  };
  const actual = (before, [kind, a, b]) => {
    const standing = { program, state: stateOf(before) };
    if (kind === 'loot' || kind === 'sell') return played(rules, [[kind, { points: a }]], before);
    if (kind === 'ram') return played(rules, [[kind, { target: a }, [20, 20]]], before);
    if (kind === 'save') return readCampaign(writeCampaign(before));
    if (kind === 'undo' || kind === 'redo') return { undo, redo }[kind](before);
    const move =
      kind === 'remove'
        ? removeSheet(standing, { sheet: ship, name: a })
        : renameSheet(standing, { sheet: ship, name: a }, b);
    return move ? withMove(before, move) : before;
  };
  const property = fc.property(fc.array(action, { maxLength: 25, size: 'max' }), (actions) => {
    let [real, history, at] = [newCampaign(), [{ gold: 0, plunder: 0, ships: {} }], 0];
    for (const one of actions) {
      if (one[0] === 'undo') at = Math.max(0, at - 1);
      else if (one[0] === 'redo') at = Math.min(history.length - 1, at + 1);
      else if (one[0] !== 'save' && expected(history[at], one)) {
        history = [...history.slice(0, at + 1), expected(history[at++], one)];
      }
      try {
        real = actual(real, one);
      } catch (caught) {
        if (!(caught instanceof RuleError)) throw caught;
      }
      const { gold, plunder, ships } = history[at];
      expect(rules.sheets(real)).toEqual({
        company: { gold, plunder, worth: gold + 1000 * plunder },
        ship: Object.fromEntries(Object.entries(ships).map(([called, hull]) => [called, { hull }])),
      });
    }
    expect(real.moves.reduce(applyMove, emptyState)).toEqual(stateOf(real));
  });
  await fc.assert(property, { seed: 14, numRuns: 120 });
});

test('a move is never applied twice, and is not undone from under a later one', () => {
  expect(withMove(campaign, campaign.moves[0])).toBe(campaign);
  expect(() => reversal(stateOf(campaign), campaign.moves[0])).toThrow('Plunder has changed since');
  expect(rules.sheets(withMove(campaign, reversal(stateOf(campaign), campaign.moves[1]))).company.plunder).toBe(4);
});

test('the log says what happened, and to whom', () => {
  const lines = campaign.moves.map((move) => changeLines(move, notationFor()));
  expect(lines).toEqual([
    ['Plunder 0 → 4'],
    ['Plunder 4 → 3', 'Gold 0 gp → 400 gp'],
    ['New ship: Gull', 'Gull: Hull 300 → 264'],
  ]);
  const before = [
    { name: 'Ann', hp: 3 },
    { name: 'Bo', hp: 1 },
  ];
  const change = {
    kind: 'set',
    ruleset: 'r',
    sheet: 's',
    field: 'f',
    label: 'Party',
    before,
    after: [
      { name: 'Ann', hp: 2 },
      { name: 'Cy', hp: 9 },
    ],
  };
  expect(changeLines({ changes: [change] }, notationFor())).toEqual([
    'Party, Ann: hp 3 → 2',
    'Party: added Cy, 9',
    'Party: removed Bo, 1',
  ]);
});

describe('trackers', () => {
  const tab = {
    inputs: {
      tavern: { type: 'text', default: 'Anchor' },
      owed: { range: '0 or more', default: 0 },
      drunk: { range: '0 or more', default: 0, remember: 'yes' },
      new_year: 'no',
    },
    steps: { forgiven: 'new_year', now_owed: 'owed + 2', now_drunk: 'drunk + 2' },
    track: { drunk: 'now_drunk', owed: { next: 'now_owed', per: 'tavern', reset: 'forgiven' } },
  };
  const sway = { inputs: { drunk: { range: '0 to 6', default: 0, remember: 'yes' } }, steps: { by: 'drunk' } };
  const own = rulesWith({ rules: { tab, sway } });
  const run = played(own, [
    ['tab', {}],
    ['tab', { tavern: 'Crown' }],
    ['tab', { tavern: 'anchor' }],
  ]);
  const owed = (of, tavern, under = own, id = 'tab') =>
    under.evaluate(id, { tavern }, { campaign: of }).values.now_owed - 2;

  test('keep one value for each place, until they are reset', () => {
    expect([owed(run, 'Anchor'), owed(run, 'Crown'), owed(undo(run), 'Anchor'), owed(undo(run), 'Crown')]).toEqual([
      4, 2, 2, 2,
    ]);
    const forgiven = played(own, [['tab', { new_year: true }]], run);
    expect([owed(forgiven, 'Anchor'), owed(forgiven, 'Crown'), owed(undo(forgiven), 'Crown')]).toEqual([0, 0, 2]);
  });

  test('share a remembered number with the rules that allow it', () => {
    const by = (of) => own.evaluate('sway', {}, { campaign: of }).values.by;
    expect([by(run), by(played(own, [['tab', {}]], run))]).toEqual([6, 0]);
  });

  test('follow their rule to a new id, and their values on to a sheet', () => {
    expect(owed(run, 'Anchor', rulesWith({ rules: { slate: { ...tab, formerly: 'tab' } } }), 'slate')).toBe(4);
    const sheets = {
      tavern: { many: 'yes', fields: { debt: { default: 0, formerly: 'tab.owed' } } },
      crew: { fields: { drunk: { default: 0, formerly: 'remembered.drunk' } } },
    };
    expect(rulesWith({ sheets }).sheets(run)).toMatchObject({
      tavern: { Anchor: { debt: 4 }, Crown: { debt: 2 } },
      crew: { drunk: 6 },
    });
  });
});

describe('when the rules change', () => {
  const alone = (sheets, index = { units: { gp: 1 } }, name = 'test', more = {}) => {
    const files = [{ path: 'index.md', text: pageOf({ ruleset: index, ...more, sheets }) }];
    return compileRulebook({ name, files }).rulesets[0].published;
  };

  test('`formerly` carries the values of a field, a sheet and a ruleset, there and back', () => {
    const sheets = { firm: { formerly: 'company', fields: { loot: { default: 0, formerly: 'plunder' } } } };
    const renamed = load(alone(sheets, undefined, 'renamed', { formerly: 'test' }));
    expect(renamed.sheets(campaign)).toEqual({ firm: { loot: 3 } });
    const later = renamed.edit(campaign, 'firm', { loot: 9 });
    const back = alone(
      { company: { formerly: 'firm', fields: { plunder: { default: 0, formerly: 'loot' } } } },
      undefined,
      'test',
      { formerly: 'renamed' },
    );
    expect(load(back).sheets(later)).toEqual({ company: { plunder: 9 } });
  });

  test('an amount keeps its worth in another base unit and language', () => {
    const half = rules.edit(campaign, 'company', { gold: '1,000.5 gp' });
    const silver = alone({ company: { fields: { gold: '0 sp' } } }, { language: 'de', units: { sp: 1, gp: '10 sp' } });
    expect(load(silver).sheets(half).company.gold).toBe(10005);
  });

  test('house rules play on with the sheets of their base', () => {
    const files = [
      { path: 'test/index.md', text: pageOf({ ruleset: { units: { gp: 1 } }, ...freebooters }) },
      { path: 'ours/index.md', text: pageOf({ ruleset: { extends: 'test' } }) },
    ];
    const ours = compileRulebook({ name: 'rules', files }).rulesets.find(({ published }) => published.id === 'ours');
    expect(load(ours.published).sheets(campaign)).toEqual(rules.sheets(campaign));
  });

  test('a value that no longer fits is kept, and gives no answer until it is mended', () => {
    const { company } = freebooters.sheets;
    const narrow = rulesWith({
      sheets: { company: { ...company, fields: { ...company.fields, plunder: { range: '0 to 2', default: 0 } } } },
      rules: {
        sell: { ...freebooters.rules.sell, inputs: { aboard: { field: 'company.plunder' }, points: '1 to 9' } },
      },
    });
    expect(narrow.sheets(campaign).company).toEqual({ gold: 400, plunder: 3 });
    expect(() => narrow.evaluate('sell', { points: 1 }, { campaign })).toThrow(
      'Plunder on the sheet "Company" does not fit the rules',
    );
    expect(() => narrow.record(campaign, 'loot', { points: 1 })).toThrow('does not fit the rules');
    expect(narrow.sheets(narrow.edit(campaign, 'company', { gold: 1 })).company).toEqual({ gold: 1, plunder: 3 });
    expect(narrow.sheets(narrow.edit(campaign, 'company', { plunder: 2 })).company.worth).toBe(2400);
  });

  test('what has no place any more is listed', () => {
    const found = leftovers([alone({ company: { fields: { gold: '0 gp' } } })], stateOf(campaign));
    expect(found.map(({ name, label, value }) => [name, label, value])).toEqual([
      [undefined, 'Plunder', 3],
      ['Gull', 'Hull', 264],
    ]);
  });
});

test('copies are told apart by their logs', () => {
  const [ours, theirs] = [1, 2].map((points) => played(rules, [['loot', { points }]], campaign));
  expect(kinship(campaign, theirs)).toEqual({ kind: 'longer', more: theirs.moves.slice(-1) });
  expect(
    [kinship(ours, ours), kinship(ours, campaign), kinship(ours, theirs), kinship(ours, newCampaign())].map(
      ({ kind }) => kind,
    ),
  ).toEqual(['same', 'shorter', 'diverged', 'unrelated']);
  expect(disagreements(ours, theirs)).toMatchObject([{ label: 'Plunder', ours: 4, theirs: 5 }]);
});

const text = writeCampaign(campaign);
test.each(
  [
    ['', 'it is empty'],
    [text.slice(0, -9), 'not whole JSON'],
    ['null', 'not a campaign'],
    ['{ "name": "some-package" }', 'not a campaign'],
    [text.replace('"format":1', '"format":2'), 'newer Sealawyer'],
    [text.replace('"kind":"rule"', '"kind":7'), 'in move 1'],
    [writeCampaign({ ...campaign, moves: [...campaign.moves, campaign.moves[0]] }), 'one move twice'],
    [text + ' '.repeat(25_000_000), 'limit of 25 MB'],
  ].map(([file, reason]) => ({ file, reason })),
)('a file is refused: $reason', ({ file, reason }) => {
  expect(() => readCampaign(file)).toThrow(reason);
});

test('rows that share a name are told apart by their next value', () => {
  const [bow, first, second] = [
    { part: 'Bow', no: 1, hp: 9 },
    { part: 'Waist', no: 1, hp: 9 },
    { part: 'Waist', no: 2, hp: 9 },
  ];
  const after = [{ ...bow, hp: 8 }, first, { ...second, hp: 4 }];
  const change = {
    kind: 'set',
    ruleset: 'test',
    sheet: 'ship',
    field: 'hull',
    label: 'Hull',
    before: [bow, first, second],
    after,
  };
  expect(changeLines({ changes: [change] }, notationFor())).toEqual(['Hull, Bow: hp 9 → 8', 'Hull, Waist 2: hp 9 → 4']);
});
