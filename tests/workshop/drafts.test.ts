import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Bench } from '../../src/workshop/bench.ts';
import { largest, ownDraft, readDraft } from '../../src/workshop/draft.ts';
import { merged } from '../../src/workshop/fit.ts';
import { newPage, recipesIn } from '../../src/workshop/new-page.ts';
import { projectRoot } from '../support/files.ts';
import { bookOf, compiled, harbour } from './support.ts';

const house = { format: 1, kind: 'house', title: 'Ours', base: 'harbour', folder: 'ours', files: {} };

test.each([
  ['cut short', '{"format":1,', /not whole JSON/],
  ['no draft', '[]', /not house rules from a workshop/],
  ['newer', JSON.stringify({ ...house, format: 2 }), /newer Sealawyer/],
  ['huge', ' '.repeat(largest.draft + 1), /limit of 12 MB/],
  ['outside its folder', JSON.stringify({ ...house, files: { 'harbour/dues.md': '' } }), /is no page of it/],
  ['climbing out', JSON.stringify({ ...house, files: { 'ours/../../a.md': '' } }), /is no page of it/],
  ['not Markdown', JSON.stringify({ ...house, files: { 'ours/run.sh': '' } }), /is no page of it/],
])('a draft that is %s is refused', (_, text, message) => {
  expect(() => readDraft(text)).toThrow(message);
});

test.each([
  ['A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
  ['A\nb\nc\n', 'a\nB\nc\n', 'A\nB\nc\n'],
  ['a\nc\n', 'a\nb\nc\nd\n', 'a\nc\nd\n'],
  ['x\na\nb\nc\n', 'a\nb\ny\nc\n', 'x\na\nb\ny\nc\n'],
  ['A\nb\nc\n', 'Z\nb\nc\n', undefined],
  [null, 'A\nb\nc\n', undefined],
])('edits of one text to %j and %j give %j', (mine, theirs, both) => {
  expect(merged('a\nb\nc\n', mine, theirs)).toBe(both);
  expect(merged('a\nb\nc\n', theirs, mine)).toBe(both);
});

const cookbook = readFileSync(join(projectRoot, 'docs/cookbook.md'), 'utf8');

test('every recipe of the cookbook starts a page that works', () => {
  const recipes = recipesIn(cookbook);
  expect(recipes).toHaveLength(cookbook.match(/^````markdown/gm).length);
  const book = bookOf(compiled(harbour));
  for (const recipe of recipes) {
    const { text } = newPage({ kind: 'recipe', title: recipe.title, recipe });
    const bench = new Bench(book, '/');
    bench.show(ownDraft('mine', 'Mine', { 'index.md': '---\nruleset: { title: Mine }\n---\n', 'a.md': text }), 'a.md');
    expect(
      bench.review().remarks.filter(({ severity }) => severity !== 'note'),
      recipe.title,
    ).toEqual([]);
    expect(bench.view().view.preview.html, recipe.title).toMatch(/calculator-holder|roller/);
  }
});

test('cells from a spreadsheet become a table', () => {
  const { text } = newPage({ kind: 'table', title: 'Sky', pasted: 'd4\tSky\r\n1-2\tFair | dry\r\n3-4\tRain\r\n' });
  expect(text).toContain('| d4  | Sky         |\n| --- | ----------- |\n| 1-2 | Fair \\| dry |\n| 3-4 | Rain        |');
  expect(() => newPage({ kind: 'table', title: 'Sky', pasted: 'Rain' })).toThrow('No table was found');
});
