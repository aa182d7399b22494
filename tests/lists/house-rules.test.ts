import { expect, test } from 'vitest';
import { compareRulesets } from '../../src/diff/compare.ts';
import { compile, overlay, page, table } from '../overlay/support.ts';

const base = {
  'base/index.md': page(
    {
      ruleset: { title: 'Base' },
      tables: { bag: { copies: 'Few' }, surf: { keys: { Roll: 'd2' }, across: 'Wind' } },
      rules: {
        muster: {
          inputs: { crew: { each: { name: 'text', hp: '1 to 5', grog: 'no' } } },
          steps: { fit: 'count(one in crew where one.hp >= 2)' },
        },
        dip: { steps: { pips: 'draw(bag).pips' } },
        land: { inputs: { wind: '0 to 3' }, steps: { wet: 'surf(2, wind)' } },
      },
    },
    table('Bag', 'Tile | Pips | Few | Many', 'Skull | 0 | 1 | 1', 'Coin | 4 | 1 | 3') +
      table('Surf', 'Roll | 0–1 | 2+', '1 | 0 | 1', '2 | 2 | 3'),
  ),
};
const muster = {
  change: 'inputs',
  add: 'crew.armour',
  remove: 'crew.grog',
  inputs: { crew: { each: { hp: { range: '1 to 9' }, armour: { range: '0 to 2', default: 1 } } } },
  steps: { fit: 'count(one in crew where one.hp + one.armour >= 2)' },
};
const changes = { tables: { bag: { change: 'rows', copies: 'Many' }, surf: { change: 'rows' } }, rules: { muster } };
const { errors, rules, ruleset } = compile(base, overlay('ours', 'base', changes, table('Surf', 'Roll | 2+', '2 | 9')));

test('a house rule changes one field of a list, the copies of a deck and one cell of a two-way table', () => {
  expect(errors).toEqual([]);
  const ours = rules('ours');
  expect(ours.evaluate('muster', { crew: 'Ann, 9; Bo, 1; Cy, 1, 0' }).values.fit).toBe(2);
  expect(ours.odds('dip', {}, 'pips').mean).toBe('3/1');
  expect([1, 2].map((wind) => ours.evaluate('land', { wind }).values.wet)).toEqual([2, 9]);
});

test('diff lists each of those, and finds rows for which the answer changes', () => {
  const { differences, effects } = compareRulesets(ruleset('base'), ruleset('ours'));
  expect(differences.map(({ action, name, row, part }) => [action, name, row, part].filter(Boolean).join(' ')))
    .toMatchInlineSnapshot(`
    [
      "changed bag copies",
      "changed surf 2, 2+ result",
      "changed muster crew.hp",
      "added muster crew.armour",
      "changed muster fit",
      "removed muster crew.grog",
    ]
  `);
  expect(effects.map(({ rule, largest }) => `${rule}: ${largest?.before.text} to ${largest?.after.text}`))
    .toMatchInlineSnapshot(`
    [
      "muster: 0 to 4",
      "dip: 2 to 3",
      "land: 3 to 9",
    ]
  `);
});
