import { expect, test } from 'vitest';
import { FileText } from '../../src/language/file-text.ts';
import { quickFixes } from '../../src/language/quick-fixes.ts';
import { book, typing } from './book.ts';

const [dues, voyage, fees] = ['port/dues.md', 'port/voyage.md', 'house/fees.md'];

/** The texts that the fixes of the slip's findings lead to. */
function fixed(path, old, slip, ending = '\n') {
  const { workspace, files } = typing(path, old, `${slip}‸`);
  const file = new FileText(files[path].replaceAll('\n', ending));
  workspace.set(path, file.text);
  const fixes = workspace
    .review()
    .findings.filter(({ place }) => place.file === path)
    .flatMap((one) => quickFixes(one, file));
  return { workspace, texts: fixes.map(({ edits }) => file.with(edits)) };
}

test.each([
  [dues, 'berth + pilot', 'berth + pilto'],
  [dues, '.daily *', '.dialy *'],
  [dues, 'dues(hull)', 'deus(hull)'],
  [dues, '2 * pilot_fee', '2 * pilot-fee'],
  [dues, 'from: dues', 'from: duse'],
  [dues, '    steps:', '    stesp:'],
  [dues, 'rules:', 'rulse:'],
  [dues, '[total, berth]', '[totl, berth]'],
  [dues, '[Daily]', '[Dialy]'],
  [dues, 'hull: Sloop', 'hull: Slop'],
  [dues, 'days: 4', 'dyas: 4'],
  [dues, 'wares.csv', 'ware.csv'],
  [dues, '      pilot:', '       pilot:'],
  [dues, '  make-port:', '\tmake-port:'],
  [dues, 'total: berth', 'total:berth'],
  [dues, '  make-port:', '  Make port:'],
  [dues, '## Dues\n', '## Dues\n<!-- sealawyer-accept gap: It is meant. -->\n'],
  [voyage, 'ship.planks: left', 'ship.plank: left'],
  [voyage, '      mend: {', '      mnd: {'],
  [voyage, '| 4–5  |', '| 3–5  |'],
  [voyage, '| 6    |', '| 5–6    |'],
  [voyage, '| 3–4 |', '| 4 |'],
  [voyage, 'die: d6', 'die: /r d6'],
  [voyage, 'dues.md#dues', 'dues.md#deus'],
  ['index.md', '(house/fees.md)', '(fees.md)'],
  ['house/index.md', 'extends: port', 'extends: prot'],
  [fees, 'pilot_fee: 4', 'pilot_fe: 4'],
  [fees, '| Galleon', '| Galeon'],
  [fees, '{ change: rows }', '{}'],
  [fees, '    change: steps\n    add', '    change: step\n    add'],
])('in %s, a fix puts %j back for %j', (path, old, slip) => {
  expect(fixed(path, old, slip).texts).toContain(book[path]);
  expect(fixed(path, old, slip, '\r\n').texts).toContain(book[path].replaceAll('\n', '\r\n'));
});

test.each([
  [dues, '    show:', '    title: Pay: or sink\n    show:'],
  [dues, 'pilot_fee: 3 gp', 'pilot_fee: 3 gp\n  fine: 1.000 gp'],
  [dues, '    show:', '    title: Berth #2\n    show:'],
  [voyage, 'die: d6', 'die: d6\n      find: flotsam(2).find'],
  [voyage, 'tables:\n', 'tables:\n  flotsam:\n'],
  [voyage, 'die: d6', 'die: d6\n      pair: [1, 2] + [3]'],
  [fees, '    add: [tip]\n', ''],
  [fees, 'tables:\n  dues: { change: rows }\n', ''],
])('in %s, with %j written as %j, a fix leaves no finding', (path, old, slip) => {
  const { workspace, texts } = fixed(path, old, slip);
  const left = texts.map((text) => workspace.trying(new Map([[path, text]]), () => workspace.review().findings));
  expect(left).toContainEqual([]);
});

test('a fault that a house rule causes in inherited text offers no fix for the wrong file', () => {
  const { workspace } = typing(fees, '    add: [tip]\n', '    add: [tip]\n    remove: [piloted]\n');
  const moved = workspace.review().findings.filter(({ related }) => related?.[0].label === 'In the inherited rules');
  expect(moved.length).toBeGreaterThan(0);
  expect(moved.flatMap(({ fixes = [] }) => fixes)).toEqual([]);
});
