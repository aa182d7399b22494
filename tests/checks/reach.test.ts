import { describe, expect, test } from 'vitest';
import { findingsOf, product, ruleWith, span, table } from './declared-support.ts';

const body = [
  `## Injuries\n\n${table('Roll | Harm', '1–15 | 1', '16–20 | 2')}`,
  `## Ports\n\n${table('Port | Base | Top | Toll', 'Thorp | 10% | 20% | —', 'City | 80% | 120% | 5')}`,
].join('\n');
const declarations = {
  tables: { injuries: { keys: { Roll: 'd20' } }, ports: { keys: 'Port' } },
  rules: { volley: { inputs: { guns: { range: '1 to 50' } }, steps: { damage: '(guns)d6' } } },
};
const inputsOf = (ranges) =>
  Object.fromEntries(
    Object.entries(ranges).map(([name, range]) => [name, typeof range === 'string' ? { range } : range]),
  );
const check = (inputs, steps, more = {}) =>
  findingsOf(ruleWith({ inputs: inputsOf(inputs), steps, ...more }, declarations), body);
const within = (range, formula) => ({ formula, range });

describe('proves safe', () => {
  test.each([
    ['a guarded division', { n: '-1000000 to 1000000' }, { x: 'if n != 0 then 5 / n else 0' }],
    ['a lookup behind "and"', { n: '0 or more' }, { x: 'n >= 1 and n <= 20 and injuries(n).harm > 1' }],
    [
      'a guard kept in a step',
      { n: '0 or more' },
      { r: 'd20 + n', fits: 'r <= 20', x: { when: 'fits', formula: 'injuries(r).harm' } },
    ],
    ['an even number halved', { n: '0 to 1000' }, { x: 'if mod(n, 2) = 0 then (n / 2)d4 else 0' }],
    ['a remainder', { n: '0 or more' }, { x: 'injuries(mod(n, 20) + 1).harm' }],
    ['a wager within its pool', { pool: '0 or more', wager: '0 to pool' }, { x: '(pool - wager)d4' }],
    [
      'a share of the crew',
      { crew: '1 or more', share: '0% to 100%' },
      { x: within('0 to crew', 'floor(crew * share)') },
    ],
    ['a part over its whole', { crew: '1 or more', lost: '0 to crew' }, { x: within('0% to 100%', 'lost / crew') }],
    [
      'losses that are capped in turn',
      { crew: '1 or more', hits: '0 to 30' },
      {
        dead: 'min((hits)d4, crew)',
        hurt: 'min(2 * dead, crew - dead)',
        left: within('0 to crew', 'crew - dead - hurt'),
      },
    ],
    [
      'a cell kept away by a choice',
      { port: { from: 'ports' } },
      { x: 'if port = thorp then 0 else ports(port).toll' },
    ],
    [
      'steps of a price that the port sets',
      {
        port: { from: 'ports' },
        ask: { range: 'ports(port).base to ports(port).top', step: '5%', default: 'ports(port).base' },
      },
      { x: '((ask - ports(port).base) / 5%)d6' },
    ],
    [
      'a step read under a stronger condition',
      { n: '0 or more' },
      { r: 'd20 + n', a: { when: 'r >= 10', formula: 'd6' }, x: 'if r > 15 then a else 0' },
    ],
    ['the result of a call', { n: '1 or more' }, { x: '100 / volley(guns = min(n, 50)).damage' }],
    [
      'a fight that ends at or just below zero',
      { morale: '1 or more' },
      {
        fight: {
          start: { left: 'morale', taken: '0' },
          round: { hit: 'd2', left: 'left - hit', taken: 'taken + hit' },
          until: 'left <= 0',
        },
        end: within('-1 to 0', 'fight.left'),
        dice: within('morale to morale + 1', 'fight.taken'),
      },
    ],
    [
      'a count that grows for some rounds',
      { days: '0 to 19' },
      {
        trip: { start: { storms: '1' }, round: { storms: 'storms + (if d6 = 1 then 1 else 0)' }, rounds: 'days' },
        x: 'injuries(trip.storms).harm',
      },
    ],
    [
      'a state that is clamped in each round',
      { n: '1 to 20' },
      {
        walk: {
          start: { at: 'n' },
          round: { harm: 'injuries(at).harm', at: 'clamp(at + d6 - 2 * harm, 1, 20)' },
          until: 'at = 20',
        },
        x: 'walk.rounds',
      },
    ],
  ])('%s', (_, inputs, steps) => expect(check(inputs, steps)).toEqual([]));

  test('two tracked values, one within the other', () => {
    const inputs = { gain: '-5 to 5', fame: '0 or more', pool: '0 to fame' };
    const steps = { new_fame: 'max(0, fame + gain)', new_pool: 'clamp(pool + gain, 0, new_fame)' };
    expect(check(inputs, steps, { track: { fame: 'new_fame', pool: 'new_pool' } })).toEqual([]);
  });
});

describe('shows with a smallest input', () => {
  test.each([
    ['out-of-range', 'with n = 1 and a roll of 20.', { n: '0 to 3' }, { x: 'injuries(d20 + n).harm' }],
    ['division-by-zero', 'with n = 987,654.', { n: '0 or more' }, { x: '1 / (n - 987654)' }],
    ['division-by-zero', 'with n = 2.5.', { n: { range: '0 to 9', step: 'any' } }, { x: '1 / (2 * n - 5)' }],
    ['division-by-zero', 'dice that show 6, 6, 6, 6, 6, 6, 6, 6.', {}, { x: '1 / (8d6 - 48)' }],
    ['bad-dice', 'with pool = 0 and wager = 1.', { pool: '0 to 100', wager: '0 to 100' }, { x: '(pool - wager)d4' }],
    [
      'empty-cell',
      'with port = Thorp.',
      { port: { from: 'ports' }, other: { range: '1 to 9', default: '5' } },
      { x: 'ports(port).toll' },
    ],
    ['missing-choice', 'with port = Anything.', { port: { type: 'text' } }, { x: 'ports(port).base' }],
    [
      'out-of-range',
      '"guns" cannot be 51. That happens in "Test" with n = 51.',
      { n: '1 or more' },
      { x: 'volley(guns = n).damage' },
    ],
    [
      'bad-default',
      'with port = City.',
      { port: { from: 'ports' }, ask: { range: 'ports(port).base to 200%', default: '10%' } },
      { x: 'ask' },
    ],
    [
      'out-of-range',
      'with days = 21.',
      { days: '0 to 30' },
      {
        trip: { start: { day: '0' }, round: { day: 'day + 1', harm: 'injuries(day).harm' }, rounds: 'days' },
        x: 'trip.day',
      },
    ],
  ])('%s %s', (code, words, inputs, steps) => {
    expect(check(inputs, steps)).toMatchObject([{ code, severity: 'error', message: expect.stringContaining(words) }]);
  });
});

test('a lookup that leaves its table lists the numbers that it can reach', () => {
  const [finding] = check({ n: '-1 to 3' }, { x: 'injuries(d20 + n).harm' });
  expect(finding).toMatchObject({ values: [0, 21, 22, 23], table: expect.any(Number) });
});

test('what is neither proven nor shown is a note', () => {
  const findings = check({ a: '1 or more', b: '1 or more' }, { x: '1 / (a * a - 2 * b * b)' });
  expect(findings).toMatchObject([{ code: 'not-proven', severity: 'note' }]);
});

test('rules whose calls multiply are given up on, not followed for ever', () => {
  const rules = { r0: { inputs: inputsOf({ n: '0 or more' }), steps: { x: 'n * d6' } } };
  for (let at = 1; at < 12; at++) {
    rules[`r${at}`] = {
      ...rules.r0,
      steps: {
        x: Array(4)
          .fill(`r${at - 1}(n = n).x`)
          .join(' + '),
      },
    };
  }
  const findings = findingsOf(ruleWith({ steps: { x: 'r11(n = 1).x' } }, { rules }));
  expect(findings.at(-1)).toMatchObject({ code: 'not-proven', message: expect.stringContaining('too large') });
}, 60_000);

describe('a range inside a process', () => {
  const run = (start, round, end = { rounds: '5' }) =>
    check({ n: '1 to 9' }, { trip: { start, round, ...end }, x: 'trip.rounds' }).map(({ message }) => message);
  const inner = (range) => ({ start: { b: '0' }, round: { b: within(range, 'b + 1') }, rounds: 'a' });

  test('is proven where it holds in every round', () => {
    expect(run({ day: within('0 to 0', '0') }, { day: within('1 to 5', 'day + 1') })).toEqual([]);
    expect(run({ hp: 'n' }, { hp: within('0 to hp - 1', 'max(0, hp - d6)') }, { until: 'hp = 0' })).toEqual([]);
    expect(run({ a: '0' }, { sub: inner('1 to a'), a: 'a + 1' })).toEqual([]);
  });

  test.each([
    ['"day" can be 3, but should be at most 2.', { day: '0' }, { day: within('0 to 2', 'day + 1') }],
    ['"day" can be 1, but should be at least 2.', { day: '0' }, { day: within('2 to 9', 'day + 1') }],
    ['at most 8. That happens in "Test" with n = 9.', { day: within('0 to 8', 'n') }, { day: '0' }],
    ['at most 1. That happens in "Test" with n = 1.', { day: '0' }, { day: within('0 to n', 'day + 1') }],
    ['"day" can be 4, but should be at most 3.', { day: '1' }, { day: within('0 to day + 1', 'day * 2') }],
    ['"b" can be 4, but should be at most 3.', { a: '0' }, { sub: inner('1 to 3'), a: 'a + 1' }],
  ])('is shown to break: %s', (words, start, round) => {
    expect(run(start, round)).toEqual([expect.stringContaining(words)]);
  });

  test('is an error just when playing the rounds breaks it', () => {
    const moves = { 'p + n': (p, n) => p + n, 'n - p': (p, n) => n - p, 'min(p + 2, n)': (p, n) => Math.min(p + 2, n) };
    const tops = { 3: () => 3, 6: () => 6, 9: () => 9, n: (p, n) => n, 'p + 2': (p) => p + 2 };
    for (const [move, top] of product([Object.keys(moves), Object.keys(tops)])) {
      const breaks = span(1, 3).some((n) => {
        const after = (p) => moves[move](p, n);
        return [0, after(0), after(after(0))].some((p) => after(p) < 0 || after(p) > tops[top](p, n));
      });
      const trip = { start: { p: '0' }, round: { p: within(`0 to ${top}`, move) }, rounds: '3' };
      const verdicts = check({ n: '1 to 3' }, { trip, x: 'trip.p' }).map(({ severity }) => severity);
      expect(verdicts, `${move} within ${top}`).toEqual(breaks ? ['error'] : []);
    }
  });
});

test.each([
  ['a step', { x: within('0 to 100 / crew', 'd6') }],
  [
    'a step of a round',
    {
      fight: { start: { n: 0 }, round: { hit: within('0 to 100 / crew', 'd6'), n: 'n + hit' }, rounds: '2' },
      x: 'fight.n',
    },
  ],
])('a fault in the range of %s is found', (_, steps) => {
  expect(check({ crew: '0 to 5' }, steps)).toMatchObject([{ code: 'division-by-zero', severity: 'error' }]);
});
