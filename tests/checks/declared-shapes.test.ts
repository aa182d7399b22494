import { expect, test } from 'vitest';
import { checkRulebook } from '../../src/checks/all.ts';
import { coverageOf } from '../../src/checks/coverage.ts';
import { exportedTables } from '../../src/emit/export/export-files.ts';
import { Program } from '../../src/evaluate/program.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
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

const halves = (second) =>
  `## T\n\n${table('d8 | Gale', '1–2 | 0', '3–4 | 1')}\n${table('d8 | Gale', second, '7–8 | 3')}`;

test('one die over two tables is declared as one', () => {
  const declared = (second) => rulebookOf('tables:\n  t: { keys: { d8: d8 } }', halves(second));
  const sound = declared('5–6 | 2');
  expect([checkRulebook(sound), cellsAt(sound, 6).gale]).toEqual([[], 2]);
  expect(coverageOf(sound, [], () => true).tables).toMatchObject({ checked: 2, notChecked: 0 });
  expect(checkRulebook(declared('6 | 2'))).toMatchObject([{ code: 'gap', values: [5] }]);
});

test('a house rule changes a row of its second half', () => {
  const files = Object.entries({
    'sea/index.md': `---\nruleset: { title: Sea }\ntables:\n  t: { keys: { d8: d8 } }\n---\n${halves('5–6 | 2')}`,
    'ours/index.md': `---\nruleset: { title: Ours, extends: sea }\ntables:\n  t: { change: rows }\n---\n## T\n\n${table('d8 | Gale', '7–8 | 9')}`,
  }).map(([path, text]) => ({ path, text }));
  const rulebook = compileRulebook({ name: 'book', files });
  expect(checkRulebook(rulebook)).toEqual([]);
  const ours = exportedTables(rulebook, []).filter(([stem]) => stem.startsWith('ours'));
  expect(ours.map(([, { rows }]) => rows.map(([, gale]) => gale))).toEqual([['0', '1', '2', '9']]);
});
