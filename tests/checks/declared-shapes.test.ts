import { expect, test } from 'vitest';
import { checkRulebook } from '../../src/checks/all.ts';
import { Program } from '../../src/evaluate/program.ts';
import { rulebookOf, table } from './declared-support.ts';

const hauling = (settings, step = 'Each 5 more | +2 | | +1d6') =>
  rulebookOf(
    `tables:\n  t: ${settings}`,
    `## T\n\n${table('Brawn | Casks | Pace | Blow', '1–5 | 1 | 3 | 1d4', '6–10 | 2 | 4 | 1d6', step)}`,
  );

function cellsAt(rulebook, key) {
  const index = new Program(rulebook.rulesets[0].complete).table('t');
  return index.row(index.find([key])).cells;
}

test.each(['{ keys: { Brawn: 1 to 23 } }', '{ match: one }'])('under %s, "each 5 more" goes on adding', (settings) => {
  const rulebook = hauling(settings);
  expect(checkRulebook(rulebook)).toEqual([]);
  expect([10, 11, 15, 16, 23].map((brawn) => cellsAt(rulebook, brawn).casks)).toEqual([2, 4, 4, 6, 8]);
  expect(cellsAt(rulebook, 16)).toMatchObject({ pace: 4, blow: '1d6 + 2d6' });
});

test.each([
  ['{ keys: { Brawn: 1 or more } }', undefined, 'upper end'],
  ['{ match: one }', 'Each 5 more | and so on | | ', 'what each step adds'],
])('%s with %s says what it needs', (settings, step, hint) => {
  expect(checkRulebook(hauling(settings, step))).toMatchObject([{ hint: expect.stringContaining(hint) }]);
});
