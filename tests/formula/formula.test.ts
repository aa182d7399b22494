import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatValue } from '../../src/model/format.ts';
import { notationFor, readQuantity } from '../../src/model/quantity.ts';
import { ratio } from '../../src/model/rational.ts';
import { restoreNumber, storeNumber } from '../../src/model/stored.ts';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

test.each([
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['10 - 3 - 2', 5],
  ['-2 * -(3 + 1)', 8],
  ['0.1 + 0.2', 0.3],
  ['8 / 3', '8/3'],
  ['9007199254740991 + 2', '9007199254740993'],
  ['08', 8],
  ['1 1/2', 1.5],
  ['1½ * 2', 3],
  ['1,000 gp + 5 sp', 1000.5],
  ['3 gp / 5 sp', 6],
  ['2 days + 1 day', 3],
  ['140% * 1,000 gp', 1400],
  ['50% + 5% * 3', '65%'],
  ['40 * 75%', 30],
  ['75% of 40', 30],
  ['(7 + 10)%', '17%'],
  ['3 / 4 >= 75%', true],
  ['max(0, -2 gp)', 0],
  ['floor(-7 / 2)', -4],
  ['ceil(-7 / 2)', -3],
  ['round(5 / 2) - round(-5 / 2)', 6],
  ['floor(18 sp / 2)', 0.9],
  ['floor(25 sp / 2) + ceil(1 sp / 3) + round(3 sp / 2)', 1.5],
  ['floor(25 sp, 1 gp) + ceil(11 gp, 5 gp) + round(-13 sp, 5 sp)', 15.5],
  ['floor(50% / 3, 1%)', '16%'],
  ['floor(7 days / 2)', 3],
  ['mod(-1, 7)', 6],
  ['clamp(25, 1, 20) + abs(-2) + min(3, 1, 2)', 23],
  ['not 1 > 2 and no or yes', true],
  ['no and 1 / 0 > 1', false],
  ['if 1 ≥ 2 then "a" else if 1 ≠ 2 then "b" else "c"', 'b'],
  ['"Small Town" = "small-town"', true],
  ['["a", "b"] + "c" - "a"', ['b', 'c']],
  ['"b" not in ["a", "b"]', false],
])('%s is %j', (formula, value) => {
  expect(rulesOf(pageWith({ result: formula })).evaluate('r', {}).values.result).toEqual(value);
});

test.each(['round(7 / 3, 2)', 'floor(5 gp, 0 gp)', 'floor(5 gp, d6 gp)', 'floor(5 gp, 1 day)', 'ceil(5, 1 gp)'])(
  '%s names nothing to round to',
  (formula) => expect(compilePages(pageWith({ result: formula })).rulebook.findings).toHaveLength(1),
);

test('numbers follow the language of their ruleset', () => {
  const index = '---\nruleset: { language: de }\n---\n';
  expect(
    rulesOf({ 'index.md': index, 'page.md': pageWith({ result: '1.000 + 2,5' }) }).evaluate('r', {}).values.result,
  ).toBe(1002.5);
});

test('names that JavaScript gives a meaning are just names', () => {
  const front = { values: { tostring: 1 }, tables: { constructor: { keys: 'Constructor' } } };
  const body = '## Constructor\n\n| Constructor | __proto__ |\n|-|-|\n| 1 | 5 |\n';
  const rules = rulesOf(
    pageWith({ constructor: 'constructor(tostring).proto', prototype: 'constructor + 1' }, { front, body }),
  );
  expect(rules.evaluate('r', {}).values).toEqual({ constructor: 5, prototype: 6 });
  for (const formula of ['constructor', '__proto__', 'd6.constructor', 'valueof()']) {
    expect(compilePages(pageWith({ result: formula })).rulebook.findings, formula).toHaveLength(1);
  }
});

test('every number reads back from how it is shown and how it is stored', async () => {
  const numbers = fc
    .tuple(fc.bigInt({ min: -(10n ** 18n), max: 10n ** 18n }), fc.constantFrom(1n, 2n, 3n, 8n, 1000n, 7000n))
    .map(([n, d]) => ratio(n, d));
  const property = fc.property(
    numbers,
    fc.constantFrom(undefined, '%'),
    fc.constantFrom('en', 'de'),
    (value, unit, language) => {
      const notation = notationFor(language);
      expect(readQuantity(formatValue(value, unit, notation), notation)).toEqual({ value, unit });
      expect(restoreNumber(JSON.parse(JSON.stringify(storeNumber(value, unit))))).toEqual(value);
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 500 });
});
