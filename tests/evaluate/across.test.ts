import { expect, test } from 'vitest';
import { gridLines, rangeIn, valuesIn } from '../../src/cli/odds-grid.ts';
import { oddsAcross } from '../../src/evaluate/across.ts';
import { Program } from '../../src/evaluate/program.ts';
import { chances, compilePages, pageWith, rulesOf } from '../support/rules.ts';

const inputs = {
  pool: '1 to 6',
  need: { range: '1 to pool', default: 'pool' },
  lucky: { default: false },
  purse: { range: '0 gp or more', default: '0 gp' },
};
const page = pageWith({ won: '(pool)d2cs2 >= need' }, { rule: { inputs } });

function grid(given) {
  const program = new Program(compilePages(page).ruleset.complete);
  const rule = program.rule('r');
  const range = rangeIn(rule, given);
  const varied = { program, rule, input: range.input, given };
  return gridLines(oddsAcross(varied, valuesIn(range, varied), rule.steps[0]), rule, program);
}

test('a default follows the input that is varied', () => {
  const { input, rows } = rulesOf(page).across('r', {}, 'won', { input: 'pool' });
  expect(input).toBe('pool');
  expect(rows.map((row) => [row.value, chances(row).true])).toEqual(
    [1, 2, 3, 4, 5, 6].map((pool) => [pool, `1/${2 ** pool}`]),
  );
});

test('a value at which there is no answer is named', () => {
  const across = () => rulesOf(page).across('r', { need: 2 }, 'won', { input: 'pool', values: [2, 1] });
  expect(across).toThrow('"need" cannot be 2. That is with pool = 1.');
});

test('a grid has a line for each value, and names only the inputs that stay as they are', () => {
  expect(grid({ pool: '1..2' })).toEqual([
    'R (lucky=no, purse=0 gp)',
    '',
    'Won, by pool',
    '  pool   no  yes',
    '  1     50%  50%',
    '  2     75%  25%',
  ]);
});

test.each([
  [{ pool: '5..' }, ['5', '6']],
  [{ pool: '..6..2' }, ['1', '3', '5']],
  [{ pool: '1', lucky: '..' }, ['no', 'yes']],
  [{ pool: '1', purse: '1 gp..2 gp..5 sp' }, ['1 gp', '1.5 gp', '2 gp']],
])('%j goes through %j', (given, values) => {
  expect(
    grid(given)
      .slice(4)
      .map((line) => line.trim().split(/ {2,}/)[0]),
  ).toEqual(values);
});

test.each([
  [{ pool: '3..1' }, 'no values in that range'],
  [{ pool: '1', purse: '..' }, 'limit of 200 values'],
])('%j is refused', (given, message) => expect(() => grid(given)).toThrow(message));
