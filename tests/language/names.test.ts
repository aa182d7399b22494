import { expect, test } from 'vitest';
import { FileText } from '../../src/language/file-text.ts';
import { hoverAt } from '../../src/language/hover/hover.ts';
import { definitionsAt, referencesAt } from '../../src/language/navigation.ts';
import { book, pointing, typing } from './book.ts';

const [dues, voyage, fees] = ['port/dues.md', 'port/voyage.md', 'house/fees.md'];

const linesAt = (places) =>
  places.map(({ file, line }) => `${file} ${new FileText(book[file]).lines[line - 1].trim()}`);
const hoverOf = ({ workspace, path, position }) => hoverAt(workspace, path, position)?.contents.value;

test.each([
  [dues, 'then pilot_‸fee', [`${dues} pilot_fee: 3 gp`]],
  ['house/secret/plot.md', '5 * ‸pilot_fee', [`${fees} pilot_fee: 4 gp`, `${dues} pilot_fee: 3 gp`]],
  [dues, 'wares(rope).price‸', ['port/wares.csv Ware,Price']],
  [voyage, ').to‸tal', [`${dues} total: berth + pilot`]],
  [voyage, '(h‸ull = Sloop', [`${dues} hull: { from: dues }`]],
  [voyage, 'field: ship.pl‸anks', [`${voyage} planks: { range: 0 to 20, default: 20 }`]],
  [voyage, 'hand.sk‸ill', [`${voyage} each: { skill: 0 to 3 }`]],
  [voyage, 'with: { ho‸les', [`${voyage} holes: { range: 0 to 4, default: 1 }`]],
  [fees, 'berth: dues(hull).daily * da‸ys', [`${dues} days: 1 to 30`]],
  ['index.md', '[du‸es](port', [`${dues} ## Dues`]],
  [dues, 'Pay on arr‸ival', []],
])('in %s, %s is defined', (path, marked, expected) => {
  const { workspace, position } = pointing(path, marked);
  expect(linesAt(definitionsAt(workspace, path, position))).toEqual(expected);
});

test.each(['pilot_fee', 'planks', 'holes', 'damage', 'berth', 'skill', 'piloted'])(
  'the uses of %s are all that a search finds',
  (name) => {
    const found = Object.entries(book).flatMap(([file, text]) =>
      text
        .split('\n')
        .flatMap((line, at) =>
          [...line.matchAll(new RegExp(`\\b${name}\\b`, 'g'))].map(({ index }) => ({
            file,
            line: at + 1,
            column: index + 1,
            length: name.length,
          })),
        ),
    );
    const { workspace } = pointing(dues, '‸values');
    for (const { file, line, column } of found) {
      const uses = referencesAt(workspace, file, { line: line - 1, character: column });
      expect(new Set(uses)).toEqual(new Set(found));
    }
  },
);

test.each([
  [dues, '`calc: double‸_fee`', ['2 * pilot_fee', '**6 gp**']],
  ['house/secret/plot.md', '5 * ‸pilot_fee', ['4 gp', 'house rule']],
  [voyage, 'wea‸ther(die)', ['weather(roll)', '| 4–5 | 2 |']],
  [fees, 'dues(hull).dai‸ly', ['| Galleon | 3 gp |']],
  [voyage, 'timber - dam‸age', ['care = 0', '| 0 | 50% |', '| 2 | 33.33% |', '| 4 | 16.67% |', '1.33']],
  [voyage, 'lea‸ks: work', ['holes = 1', '| 0 | 87.5% |']],
  [dues, 'tot‸al: berth', ['hull = Sloop, days = 4', '**2 gp**']],
  [dues, '* d‸ays', ['1 to 30']],
  [voyage, 'make‸_port(', ['| hull | Sloop or Galleon |']],
  [voyage, 'ma‸x(0, weather', ['largest']],
  [voyage, 'sum(ha‸nd.', ['record']],
  [dues, 'ris‸ing:', ['never fall']],
])('in %s, %s is explained', (path, marked, parts) => {
  const shown = hoverOf(pointing(path, marked));
  for (const part of parts) expect(shown).toContain(part);
});

test("an author's words stay text in a hover", () => {
  const files = {
    ...book,
    [voyage]: book[voyage].replace('  mend:\n', '  mend:\n    description: "![x](http://a.example/b) <b>"\n'),
  };
  expect(hoverOf(pointing(voyage, '      me‸nd: {', files))).toContain(String.raw`\!\[x\](http\://a.example/b) \<b\>`);
});

test('the sound steps of a faulty rule have their odds', () => {
  const { files } = typing(voyage, 'left: max(0, timber - damage)', 'left: max(0, timber - ');
  expect(hoverOf(pointing(voyage, 'dam‸age: max', files))).toContain('| 4 | 16.67% |');
});

test('odds that are too much work are not waited for', () => {
  expect(hoverOf(typing(voyage, 'die: d6', 'die: d6\n      ma‸ny: 900d1000'))).toContain('too much work');
});
