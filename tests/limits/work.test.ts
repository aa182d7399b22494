import { expect, test, vi } from 'vitest';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

vi.setConfig({ testTimeout: 60_000 });

const upTo = (length) => Array.from({ length }, (_, at) => at);

/** Fifteen values that end in a die, each written in terms of the next. */
function chain(formula, order = (entries) => entries) {
  const entries = [...upTo(14).map((at) => [`v${at}`, formula(`v${at + 1}`)]), ['v14', 'd2']];
  return pageWith({ x: 'v0' }, { front: { values: Object.fromEntries(order(entries)) } });
}

test.each([
  ['d300000', 'limit of 200000 cases'],
  ['1000d6 * 1000 + d30', 'Listing these 150030 outcomes'],
  ['1 / d100000', 'more work than the limit'],
])('the odds of %s are refused', (x, message) => {
  expect(() => rulesOf(pageWith({ x })).odds('r', {}, 'x')).toThrow(message);
});

test('arithmetic on long fractions is paid for', () => {
  const rules = rulesOf(pageWith({ x: 'repeat(200, repeat(500, 1 / d600))' }));
  expect(() => rules.evaluate('r', {}, { seed: 1 })).toThrow('more work than the limit');
});

test('a mean of fractions is exact', () => {
  // (1 + 1/2 + 1/3 + 1/4 + 1/5 + 1/6) / 6
  expect(rulesOf(pageWith({ x: '1 / d6' })).odds('r', {}, 'x').mean).toBe('49/120');
});

test('values that each use the next eight times are refused before they fill the memory', () => {
  const rules = rulesOf(chain((next) => Array(8).fill(next).join(' + ')));
  expect(() => rules.odds('r', {}, 'x')).toThrow('more work than the limit');
});

test.each([
  ['first', (entries) => entries],
  ['last', (entries) => entries.toReversed()],
])('long formulas in a chain do not overflow the stack, with its head declared %s', (_, order) => {
  const adding = (terms) => chain((next) => next + ' + 1'.repeat(terms), order);
  expect(rulesOf(adding(16)).odds('r', {}, 'x').mean).toBe('451/2');
  for (const terms of [17, 248]) {
    expect(compilePages(adding(terms)).check()[0].message).toContain('limit of 250 operations deep');
  }
});

test('the examples of a ruleset share one limit', () => {
  const examples = upTo(300).map(() => ({ expect: { x: 'yes' } }));
  const findings = compilePages(pageWith({ x: '90d100 > 1' }, { rule: { examples } })).check();
  expect(findings).toMatchObject([{ code: 'too-much-work', message: expect.stringContaining('were not run') }]);
});
