import { expect, test } from 'vitest';
import { inOrder } from '../../src/diagnostics/finding.ts';
import { compile, harbour, overlay, page, table } from '../overlay/support.ts';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

const sound = `---
values:
  bribe_dc: 15
tables:
  dues: {}
rules:
  make-port:
    inputs:
      ship:
        from: dues
      days:
        label: Days
        range: 1 to 60
        default: 3
    steps:
      fee: dues(ship).daily * days
      bribed: d20 >= bribe_dc
    examples:
      - given: { ship: Brig }
        dice: [12]
        expect: { fee: 6 gp, bribed: no }
---

## Dues

| Ship | Daily |
|---|---|
| Brig | 2 gp |
`;
const found = (text) => inOrder(compilePages(text).check());

test.each([
  ['        range', '       range', 13, 'Start it with 8 spaces'],
  ['        range', '          range', 13, 'Start it with 8 spaces'],
  ['        range', '      range', 13, 'Start it with 8 spaces'],
  ['      fee', '    fee', 16, 'Start it with 6 spaces'],
  ['      fee', '     fee', 16, 'Start it with 6 spaces'],
  ['---\nvalues', 'values', 1, 'three plain hyphens'],
  [/^---$/gm, '—', 1, 'three plain hyphens'],
  ['      days:', '      Days:', 11, ': days'],
  ['bribe_dc: 15', 'bribe_dc = 15', 2, 'colon'],
  ['>= bribe_dc', '>= bribe-dc', 17, 'Write bribe_dc'],
  ['>= bribe_dc', '>= bribe_cd', 17, '"bribe_dc"'],
  ['d20 >= bribe_dc', '>= 15', 17, 'in front'],
  ['range: 1 to 60', 'max: 60', 13, 'range: 1 to 20'],
  ['ship:\n        from: dues', 'ship: dues', 9, 'from:'],
  ['ship:\n        from: dues', 'ship:', 9, 'what it asks for'],
  ['from: dues', 'default: Brig', 10, '"choices"'],
  ['[12]', '[25]', 20, 'If the rule has changed'],
  ['\n---\n\n', '\nsail:\n  steps: { miles: d6 }\n---\n\n', 22, 'under "rules:"'],
])('%j written as %j is one finding', (from, to, line, hint) => {
  expect(found(sound.replace(from, to))).toMatchObject([{ place: { line }, hint: expect.stringContaining(hint) }]);
});

test.each([
  ['        range', `${'\u00a0'.repeat(8)}range`],
  ['ship: Brig', 'ship: ‘Brig’'],
  ['fee: dues', 'fee: =dues'],
  ['>= bribe_dc', '=> bribe_dc'],
  ['d20', 'W20'],
  [/\| Ship[^]*/g, 'Ship\tDaily\nBrig\t2 gp\n'],
])('%j can be written as %j', (from, to) => {
  expect(found(sound.replace(from, to))).toEqual([]);
});

test('a misspelt key hides no other fault of its rule', () => {
  const text = sound.replace('default', 'defualt').replace('.daily', '.dayly');
  expect(found(text).map(({ code }) => code)).toEqual(['unknown-key', 'unknown-column']);
});

test('a secret page stays secret without its first ---', () => {
  const { ruleset } = compilePages('publish: no\n---\n\nThe kraken is the mayor.');
  expect(ruleset.pages.find(({ file }) => file === 'page.md').published).toBe(false);
});

test.each([
  ['1 to 60', { range: '1 to 60' }],
  ['0 or more', { range: '0 or more' }],
  [['calm', 'gale'], { choices: ['calm', 'gale'] }],
  ['no', { default: 'no' }],
  ['5 gp', { default: '5 gp' }],
])('the input %j is short for %j', (...forms) => {
  const [short, long] = forms.map((asked) => {
    const { ruleset, rulebook } = compilePages(pageWith({ same: 'asked' }, { rule: { inputs: { asked } } }));
    expect(rulebook.findings).toEqual([]);
    return JSON.stringify(ruleset.complete.rules[0].inputs, (key, value) => (key === 'place' ? undefined : value));
  });
  expect(short).toBe(long);
});

test('a step called w6 is no die', () => {
  expect(rulesOf(pageWith({ w6: '40', more: 'W6 + 1' })).odds('r', {}, 'more').outcomes).toMatchObject([{ value: 41 }]);
});

test.each([
  ['d6 % 2', 'mod(a, b)'],
  ['d6 / 2 rounded down', 'floor('],
  ['d6 ^ 2', 'no powers'],
  ['IF(d6 > 3, 1, 2)', 'without commas'],
  ['2(d6 + 1)', 'put * before'],
  ['d6 is 6', 'Compare with ='],
  ['d6 * .5', 'Put a 0'],
  ['3d', 'sides'],
  ['x 2', 'in front'],
  ['d6 +', 'what is missing'],
  ['d6 ~ 2', 'Remove it'],
  ['d6 >= (if d6 > 3 then "4+" else "5+")', 'Write 4'],
])('%s gets a hint', (result, hint) => {
  expect(found(pageWith({ result }))).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});

const house = (front, body = '') => overlay('house', 'harbour', front, body);

test.each([
  [house({}, table('Dues', 'Ship | Daily', 'Brig | 3 gp')), 'change: rows'],
  [
    { 'house/index.md': page({ ruleset: { title: 'Ours' }, extends: 'harbour', values: { bribe_dc: 8 } }) },
    'Indent it',
  ],
  [house({ values: { bribe_dc: { change: 'all' } } }), 'bribe_dc: 12'],
  [house({ rules: { 'make-port': { change: 'steps', remove: ['bribed'] } } }), 'removes "bribed"'],
])('a guessed house rule is not passed over: %#', (files, hint) => {
  expect(compile(harbour, files).errors).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});
