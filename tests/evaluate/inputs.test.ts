import { describe, expect, test } from 'vitest';
import { fillIn } from '../../src/evaluate/inputs.ts';
import { Program } from '../../src/evaluate/program.ts';
import { load } from '../../src/runtime.ts';
import { compilePages, pageWith, rulesOf } from '../support/rules.ts';

const inputs = {
  port: { choices: ['Small Town', 'City'], formerly: 'town', formerly_choices: { City: 'Metropolis' } },
  top: { range: '10% to 90%', default: '50%' },
  ask: { range: '10% to top', step: '5%', default: 'top' },
  purse: { range: '0 gp to 5 gp', default: '1 gp' },
  crew: { range: '1 or more', default: 1 },
  armed: { default: 'no' },
};
const rules = rulesOf(
  pageWith(Object.fromEntries(Object.keys(inputs).map((name) => [`the_${name}`, name])), { rule: { inputs } }),
);

function problemsOf(given) {
  try {
    return rules.evaluate('r', given);
  } catch ({ problems }) {
    return problems.map(({ message, hint }) => `${message} ${hint ?? ''}`.trim());
  }
}

test('inputs are read as people type them', () => {
  expect(
    rules.evaluate('r', { port: 'small-town', top: '80 %', purse: '15 SP', crew: '1,000', armed: 'Yes' }).values,
  ).toEqual({
    the_port: 'Small Town',
    the_top: '80%',
    the_ask: '80%',
    the_purse: 1.5,
    the_crew: 1000,
    the_armed: true,
  });
});

test('old names of inputs and choices keep working', () => {
  expect(rules.evaluate('r', { town: 'metropolis' }).values.the_port).toBe('City');
});

test('every fault of the inputs is reported at once', () => {
  expect(problemsOf({ ask: '55%', purse: '3 days', crew: 1.5, armed: 'maybe', crw: 2 })).toEqual([
    '"R" has no input called "crw". Did you mean "crew"?',
    '"port" needs a value. Give one of Small Town, City.',
    '"ask" cannot be 55%. Give a percentage from 10% to 50%, in steps of 5%.',
    '"purse" must be an amount such as "5 gp", not "3 days".',
    '"crew" cannot be 1.5. Give a whole number of 1 or more.',
    '"armed" must be yes or no, not "maybe".',
  ]);
});

test.each([
  [{ top: 50 }],
  [{ crew: NaN }],
  [{ crew: '' }],
  [{ crew: null }],
  [{ crew: [1] }],
  [{ crew: 1e30 }],
  [{ port: 'constructor' }],
  [JSON.parse('{"__proto__":1}')],
])('%j is refused', (given) => expect(problemsOf({ port: 'City', ...given })).toHaveLength(1));

test('an input is idle while its condition fails, unless it has been given another value', () => {
  const declared = { inputs: { boasting: { default: 'no' }, spent: { range: 'any', default: 0, when: 'boasting' } } };
  const program = new Program(compilePages(pageWith({ same: 'spent' }, { rule: declared })).ruleset.complete);
  const idle = (given) => fillIn(program, program.rule('r'), given).fields[1].idle === true;
  expect([{}, { boasting: 'yes' }, { spent: 2 }].map(idle)).toEqual([true, false, false]);
});

test('a called rule holds its inputs to their ranges', () => {
  const front = { rules: { inner: { inputs: { n: { range: '1 to 3' } }, steps: { same: 'n' } } } };
  expect(() => rulesOf(pageWith({ result: 'inner(n = d4).same' }, { front })).odds('r', {}, 'result')).toThrow(
    '"n" cannot be 4.',
  );
});

test('dice rolled by hand must fit the rule', () => {
  const rolled = (dice) => () => rulesOf(pageWith({ result: '2d6' })).evaluate('r', {}, { dice });
  expect(rolled([3])).toThrow('2d6 is still to be rolled');
  expect(rolled([3, 7])).toThrow('shows 1 to 6, not 7');
  expect(rolled([1, 2, 3])).toThrow('rolled 2 dice, but got 3 faces');
});

test('a newer bundle is refused', () => {
  expect(() => load({ ...compilePages('').ruleset.complete, format: 3 })).toThrow(
    'is in format 3, and this Sealawyer reads up to format 2',
  );
});

describe('a decision', () => {
  const deciding = (decision) =>
    rulesOf(
      pageWith(
        { hit: 'd5 > paces', prize: 'if hit then paces else 0', walked: 'paces' },
        { rule: { inputs: { paces: { range: '1 to 4' } }, decision } },
      ),
    );

  test('marks every option that ties for the highest mean', () => {
    const { options } = deciding({ input: 'paces', aim: 'prize' }).best('r', {});
    expect(options.map(({ value, aim, best }) => [value, aim, best])).toEqual([
      [1, '4/5', false],
      [2, '6/5', true],
      [3, '6/5', true],
      [4, '4/5', false],
    ]);
  });

  test('names no winner in a trade-off', () => {
    const { options } = deciding({ input: 'paces', aim: 'hit', cost: 'walked' }).best('r', {});
    expect(options[0]).toMatchObject({ aim: '4/5', cost: '1/1' });
    expect(options.filter(({ best }) => best)).toEqual([]);
  });
});
