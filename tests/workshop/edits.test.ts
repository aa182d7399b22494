import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load } from '../../src/runtime.ts';
import { misfits } from '../../src/workshop/fit.ts';
import { searchesFor } from '../../src/workshop/movements.ts';
import { chances } from '../support/rules.ts';
import { benchOn, bookOf, compiled, dues, harbour, shipped } from './support.ts';

const onDues = (files = harbour) => benchOn(bookOf(compiled(files)), 'harbour', 'harbour/dues.md');
const houseOf = ({ rulesets }) => rulesets.find(({ published }) => published.id === 'house-rules');
const pricedAt = (price) => [
  ['Ship', 'Daily'],
  ['Sloop', price],
  ['Brig', '20 gp'],
];

test('a changed cell is written as a house rule of one row, and moves the odds', () => {
  const { bench, field, type, downloaded } = onDues();
  type(field('Dues'), pricedAt('12 gp'));
  expect(bench.draft.files['house-rules/dues.md']).toBe(
    '---\ntitle: Dues, our way\ntables:\n  dues:\n    change: rows\n---\n\nTable: Dues\n\n' +
      '| Ship  | Daily |\n| ----- | ----- |\n| Sloop | 12 gp |\n',
  );
  expect(chances(load(houseOf(downloaded()).published).odds('make-port', {}, 'can_pay')).true).toBe('1/6');
  const movements = searchesFor(bench.view().jobs, undefined).map((search) => search());
  expect(movements.find(({ label }) => label === 'Can pay').usual).toMatchObject({ before: '50%', after: '16.67%' });
});

test.each([
  ['Dues', pricedAt('12 gp')],
  ['Pilot fee', '7 gp'],
  ['Smuggling', 'Smugglers pay double.'],
])('%s leaves no house rule behind once it is as it was', (label, content) => {
  const { bench, field, type } = onDues();
  const [blank, original] = [bench.draft.files, field(label).content];
  type(field(label), content);
  expect(field(label)).toMatchObject({ content, was: original });
  expect(bench.view().view.changes).toHaveLength(1);
  expect(bench.review().remarks).toEqual([]);
  type(field(label), original);
  expect(bench.draft.files).toEqual(blank);
});

test('a slip is pinned to its field, which can still be mended', () => {
  const { bench, field, type } = onDues();
  type(field('Dues'), pricedAt('l2 gp'));
  expect(bench.review().remarks).toMatchObject([{ blocks: true, field: field('Dues').id }]);
  type(field('Dues'), pricedAt('12 gp'));
  expect(bench.review().remarks).toEqual([]);
});

test('a draft says which of its changes the base has changed too', () => {
  const { bench, field, type } = onDues();
  type(field('Dues'), pricedAt('12 gp'));
  type(field('Pilot fee'), '7 gp');
  const { footing } = bench.view().view;
  bench.load(bookOf(compiled({ ...harbour, 'harbour/dues.md': dues('11 gp') })));
  bench.show(bench.draft, 'harbour/dues.md');
  expect(misfits(footing, bench.view().view.footing)).toEqual([
    expect.stringMatching(/Sloop.*the base had 10 gp when you changed it, and now has 11 gp/),
  ]);
});

test('whatever is done to a grid, the house rules give that table', () => {
  const name = fc.constantFrom('Sloop', 'Brig', 'Cog', 'Man | war', 'Yawl, old', '#1: “Hope”', 'no');
  const row = fc.tuple(name, fc.constantFrom('10 gp', '20 gp', '3 gp'));
  const grid = fc.uniqueArray(row, { selector: ([ship]) => ship, minLength: 1 });
  const book = bookOf(compiled({ ...harbour, 'harbour/dues.md': dues().replace(/^rules:.*?(?=^---)/ms, '') }));
  fc.assert(
    fc.property(fc.array(grid, { minLength: 1, maxLength: 3 }), (grids) => {
      const { field, type, downloaded } = benchOn(book, 'harbour', 'harbour/dues.md');
      for (const rows of grids) type(field('Dues'), [['Ship', 'Daily'], ...rows]);
      const rulebook = downloaded();
      expect(rulebook.findings).toEqual([]);
      const { rows } = houseOf(rulebook).declared.tables.get('dues').markdown;
      expect(rows.map(({ cells }) => cells.map(({ text }) => text))).toEqual(grids.at(-1));
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 20) },
  );
});

describe('the shipped rules', () => {
  const book = bookOf(shipped());
  // Each edit compiles a whole ruleset, so a run takes one page in fifty.
  const every = process.env.FUZZ_RUNS ? 1 : 50;
  const pages = book.pages.flatMap(({ file }, at) => {
    const ruleset = book.rulesets.find(({ folder }) => file.startsWith(`${folder}/`));
    return ruleset && at % every === 0 ? [[file, ruleset.id]] : [];
  });

  test.each(pages)('%s can be reworded, and its tables cut short', (file, id) => {
    const { fields, type, bench } = benchOn(book, id, file);
    const { texts = [], tables = [] } = Object.groupBy(
      fields().filter(({ locked, excerpt, content }) => !locked && (excerpt || content.slice(2)[0]?.map)),
      ({ excerpt }) => (excerpt ? 'texts' : 'tables'),
    );
    const edits = [
      ...texts.slice(-1).map((field) => [field, `Our way.\n\n${field.content}`]),
      ...tables.slice(0, 1).map((field) => [field, field.content.slice(0, -1)]),
    ];
    for (const [field, content] of edits) {
      type(field, content);
      if (field.excerpt) {
        expect(bench.view().view.preview.html).toContain('Our way.');
        expect(bench.review().remarks.filter(({ severity }) => severity !== 'note')).toEqual([]);
      } else expect(fields().find((one) => one.id === field.id).content).toEqual(content);
    }
    expect(bench.view().view.changes.length).toBeGreaterThanOrEqual(edits.length);
  });
});
