import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { optionally } from '../../src/compile/attempt.ts';
import { formulaFunctions } from '../../src/evaluate/functions/all.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program } from '../../src/evaluate/program.ts';
import { approximate, divide, isWhole } from '../../src/model/rational.ts';
import { pageWith, rulesOf } from '../support/rules.ts';
import { findingsOf, product, rulebookOf, ruleWith, span } from './declared-support.ts';

// Functions as a contributor would add them, without a word to the prover.
vi.mock('../../src/evaluate/functions/rounding.ts', async (original) => {
  const { fail } = await import('../../src/diagnostics/rule-error.ts');
  const { approximate, compare, divide, floor, multiply, subtract } = await import('../../src/model/rational.ts');
  const { rounding } = await original<{ rounding: object[] }>();
  const root = (n) =>
    compare(n, 0) < 0 ? fail('out-of-range', 'A number below zero has no root.') : Math.floor(approximate(n) ** 0.5);
  const added = [
    { name: 'root', takes: ['number'], apply: root },
    { name: 'rest', takes: ['number', 'number'], apply: (a, b) => subtract(a, multiply(b, floor(divide(a, b)))) },
    { name: 'half', takes: ['number'], apply: (n) => divide(n, 2) },
    { name: 'couples', takes: ['list'], apply: (list) => list.length >> 1 },
    { name: 'sqrt', takes: ['number'], apply: root, guarantee: { from: 0, min: 0, whole: true } },
    {
      name: 'sign',
      takes: ['number'],
      apply: (n) => Math.sign(compare(n, 0)),
      guarantee: { min: -1, max: 1, whole: true },
    },
  ];
  return { rounding: [...rounding, ...added.map((one) => ({ ...one, usage: `${one.name}(n)` }))] };
});

const check = (n, x) => findingsOf(ruleWith({ inputs: { n: typeof n === 'string' ? { range: n } : n }, steps: { x } }));
const verdicts = (n, x) => check(n, x).map(({ severity, code }) => `${severity} ${code}`);

test.each([
  ['1 to 20', '6 / root(n)'],
  ['0 to 400', { formula: '(root(n + d6))d6', range: '1 to 120' }],
  ['-9 to 9', '6 / (rest(n, d4) + 1)'],
  ['1 to 20', '(half(2 * n))d6'],
  ['1 to 20', 'if n > 30 then root(-n) else 0'],
  ['0 or more', 'if n < 50 then 6 / (root(n) - 8) else 0'],
  ['0 or more', '(sqrt(n))d6'],
  ['5 or less', 'if n < 0 then 0 else sqrt(n)'],
  ['0 or more', '1d(sign(n - 50) + 2)'],
  ['0 or more', 'if sign(n - 50) = 0 then 0 else 6 / sign(n - 50)'],
])('with n %s, %j is proven safe', (range, x) => {
  expect(check(range, x)).toEqual([]);
});

test.each([
  ['-5 to 5', '6 / (root(n) + 1)', 'out-of-range', 'n = -1'],
  ['0 or more', 'sqrt(1000 - n)', 'out-of-range', 'n = 1,001'],
  ['0 to 1000', '6 / (root(n) - 25)', 'division-by-zero', 'n = 625'],
  ['0 to 9', 'rest(20, n - 7)', 'division-by-zero', 'n = 7'],
  ['0 to 9', '(half(n))d6', 'not-whole', 'n = 1'],
])('with n %s, %s is shown to fail', (range, x, code, words) => {
  expect(check(range, x)).toMatchObject([{ code, severity: 'error', message: expect.stringContaining(words) }]);
});

test('what cannot be tried, and is not guaranteed, is neither passed nor called faulty', () => {
  expect(verdicts('0 or more', 'root(n)')).toEqual(['note not-proven']);
  expect(verdicts({ range: '0 to 9', step: 'any' }, 'root(n)')).toEqual(['note not-proven']);
  expect(verdicts({ choices: ['Guns', 'Oars'], many: 'yes' }, 'couples(n)')).toEqual(['note not-proven']);
});

test('a plain number is not an amount', () => {
  expect(verdicts('0 to 9', 'sign(5 gp)')).toEqual(['error mixed-units']);
});

test('a random formula is faulty just when some input stops it', async () => {
  const form = (parts, write) => fc.tuple(...parts).map((texts) => write(...texts));
  const { number } = fc.letrec((tie) => {
    const n = tie('number');
    return {
      number: fc.oneof(
        { maxDepth: 3, depthSize: 'max' },
        { weight: 2, arbitrary: fc.constantFrom('a', 'b', 'a + 3', '2') },
        form([fc.constantFrom('root', 'sqrt', 'sign', 'half'), n], (name, a) => `${name}(${a})`),
        form([n, n], (a, b) => `rest(${a}, ${b})`),
        form([n, fc.constantFrom('+', '-', '*', '/'), n], (a, sign, b) => `(${a} ${sign} ${b})`),
        form([n, n, n], (c, a, b) => `(if ${c} > 0 then ${a} else ${b})`),
      ),
    };
  });
  const seen = { proven: 0, shown: 0, doubted: 0 };
  await fc.assert(
    fc.asyncProperty(number, async (x) => {
      const rule = ruleWith({ inputs: { a: { range: '-2 to 5' }, b: { range: '0 to 4' } }, steps: { x } });
      const program = new Program(rulebookOf(rule).rulesets[0].complete);
      const stops = product([span(-2, 5), span(0, 4)]).some(
        (inputs) => !optionally(() => play(program, program.rule('test'), inputs, () => 1)),
      );
      const findings = findingsOf(rule);
      expect(findings.some(({ severity }) => severity === 'error')).toBe(stops);
      seen[stops ? 'shown' : findings.length > 0 ? 'doubted' : 'proven']++;
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 150) },
  );
  expect(Math.min(seen.proven, seen.shown)).toBeGreaterThan(3 * seen.doubted + 10);
});

test.each(formulaFunctions.filter(({ guarantee }) => guarantee))(
  '$name keeps its guarantee',
  async ({ takes, apply, guarantee: { from = -Infinity, min = -Infinity, max = Infinity, whole } }) => {
    const number = fc.tuple(fc.oneof(fc.integer({ min: -9, max: 9 }), fc.integer()), fc.constantFrom(1, 2, 7));
    const argument = (kind) =>
      kind === 'list' ? fc.subarray(['a', 'b', 'c']) : number.map(([top, bottom]) => divide(top, bottom));
    await fc.assert(
      fc.asyncProperty(fc.tuple(...takes.map(argument)), async (args) => {
        const answer = optionally(() => apply(...args));
        if (answer === undefined) return args.some((arg) => !Array.isArray(arg) && approximate(arg) < from);
        return approximate(answer) >= min && approximate(answer) <= max && (!whole || isWhole(answer));
      }),
      { seed: 1, numRuns: 500 },
    );
  },
);

test('a rulebook that already used the name for a table or a rule keeps its meaning', () => {
  const front = { tables: { sign: {} }, rules: { half: { inputs: { of_it: { default: 1 } }, steps: { left: 7 } } } };
  const body = '## Sign\n\n| Roll | Omen |\n|-|-|\n| 1 | Gull |\n';
  const rules = rulesOf(pageWith({ a: 'sign(1).omen', b: 'half(of_it = 2).left', c: 'sqrt(9)' }, { front, body }));
  expect(rules.evaluate('r', {}).values).toEqual({ a: 'Gull', b: 7, c: 3 });
});
