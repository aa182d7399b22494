import { expect, test } from 'vitest';
import { completionsAt } from '../../src/language/completion/complete.ts';
import { book, typing } from './book.ts';

function offered(path, old, typed, files = book) {
  const { workspace, position } = typing(path, old, typed, files);
  const before = workspace.review();
  const texts = completionsAt(workspace, path, position).map(({ textEdit }) => textEdit!.newText);
  expect(workspace.review()).toBe(before);
  return texts;
}

const [dues, voyage, fees] = ['port/dues.md', 'port/voyage.md', 'house/fees.md'];
const total = 'total: berth + pilot\n';

test.each([
  ['a word of the schema', dues, 'keys: [Ship]', 'match: ‸', ['one', 'first', 'highest', 'all']],
  ['yes or no', voyage, '    show: [planks', '    many: ‸\n    show: [planks', ['yes', 'no']],
  ['columns', dues, total, 'total: dues(hull).‸\n', ['ship', 'daily', 'deposit']],
  ['columns in an open bracket', dues, total, 'total: max(1 gp, (dues(hull).d‸\n', ['ship', 'daily', 'deposit']],
  ['columns in half an "if"', dues, total, 'total: if piloted then dues(hull).‸\n', ['ship', 'daily', 'deposit']],
  [
    'columns on a second line',
    dues,
    total,
    'total: >-\n        berth +\n        dues(hull).‸\n',
    ['ship', 'daily', 'deposit'],
  ],
  ['columns in quotes', dues, total, 'total: "berth + dues(hull).‸\n', ['ship', 'daily', 'deposit']],
  ['columns in a span', dues, '`calc: pilot_fee`', '`calc: wares(rope).‸`', ['ware', 'price']],
  ['columns in an open span', dues, 'Pay on arrival.', 'Pay `calc: wares(rope).‸', ['ware', 'price']],
  ['columns in a cell', dues, '`calc: double_fee`', '`calc: wares(tar).‸`', ['ware', 'price']],
  ['headings', dues, 'rising: [Daily]', 'rising: [‸', ['Ship', 'Daily', 'Deposit']],
  ['tables', dues, 'from: dues', 'from: ‸', ['dues', 'wares', 'weather']],
  ['steps to show', dues, 'show: [total, berth]', 'show: [total, ‸]', ['berth', 'pilot', 'total']],
  ['steps of a call', voyage, 'days = 2).total', 'days = 2).‸', ['berth', 'pilot', 'total']],
  [
    'inputs of a call',
    voyage,
    'hull = Sloop, days = 2).total',
    'hull = Sloop, ‸',
    ['hull = ', 'days = ', 'piloted = '],
  ],
  ['the state of a process', voyage, 'work.open', 'work.‸', ['open', 'rounds']],
  ['fields of a record', voyage, 'hand.skill for', 'hand.‸ for', ['skill']],
  ['fields of a sheet', voyage, 'field: ship.planks', 'field: ship.‸', ['planks', 'purse', 'sound', 'stay']],
  ['fields to apply', voyage, 'ship.planks: left', 'ship.p‸', ['planks', 'purse', 'sound', 'stay']],
  ['fields to read', voyage, 'ship.planks: left', 'ship.planks: ship.‸', ['planks', 'purse', 'sound', 'stay']],
  ['sheets to apply to', voyage, 'ship.planks: left', 's‸', ['ship']],
  [
    'rules to lead to',
    voyage,
    'mend: { when: damage > 0, with: { holes: damage } }',
    '‸',
    ['make-port', 'sail', 'mend'],
  ],
  ['inputs of an example', dues, 'hull: Sloop, days: 4 }', 'hull: Sloop, ‸ }', ['days', 'piloted']],
  ['choices of an example', dues, 'hull: Sloop, days', 'hull: ‸, days', ['Sloop', 'Galleon']],
  ['an input of half a decision', voyage, '{ input: care, aim: left }', '{ input: ‸', ['timber', 'care', 'hands']],
  ['bases', 'house/index.md', 'extends: port', 'extends: ‸', ['port']],
  ['inherited values', fees, 'pilot_fee: 4 gp', 'p‸', ['pilot_fee', 'double_fee']],
  ['inherited steps', fees, '      berth: dues(hull).daily * days', '      b‸', ['berth', 'pilot']],
  ['inherited rows', fees, '| Galleon | 3 gp  |', '| S‸ | 3 gp |', ['Sloop', 'Galleon']],
  ['headings in a link', 'index.md', 'dues.md#dues', 'dues.md#‸', ['harbour', 'dues', 'make-port']],
  ['nothing in prose', dues, 'Pay on arrival.', 'Pay on ‸', []],
  ['nothing in a comment', dues, total, 'total: berth # dues(hull).‸\n', []],
  ['nothing in a number', dues, total, 'total: 1.5‸\n', []],
])('it offers %s', (_, path, old, typed, expected) => {
  expect(offered(path, old, typed)).toEqual(expected);
});

test.each([
  ['at the top', dues, 'values:', '‸\nvalues:', ['sheets: ', 'title: '], ['values: ', 'rules: ']],
  ['of a rule', dues, '    show:', '    d‸\n    show:', ['decision: ', 'description: '], ['steps: ', 'keys: ']],
  ['of an input', dues, '{ from: dues }', '{ from: dues, ‸ }', ['default: ', 'label: '], ['from: ']],
  ['of an example', dues, '        expect:', '        ‸\n        expect:', ['dice: '], ['given: ', 'expect: ']],
  ['of a new example', dues, '      - given', '      - ‸\n      - given', ['given: '], ['steps: ']],
  [
    'and names above',
    dues,
    'then pilot_fee else 0',
    'then ‸',
    ['berth', 'days', 'pilot_fee', 'dues', 'mend', 'floor'],
    ['total', 'make_port'],
  ],
  ['and choices in a lookup', dues, total, 'total: dues(‸\n', ['sloop', 'galleon', 'hull'], []],
  ['and choices in a comparison', dues, total, 'total: if hull = ‸\n', ['sloop', 'galleon'], []],
  ['and choices in quotes', dues, total, 'total: if hull = "‸\n', ['Sloop', 'Galleon'], ['days']],
  ['and names in a call that lacks arguments', dues, total, 'total: clamp(‸\n', ['berth'], []],
  [
    'and names in a rule with no steps',
    voyage,
    '  mend:\n',
    '  new:\n    inputs:\n      a: 1 to 3\n      b: { range: 1 to ‸ }\n  mend:\n',
    ['a'],
    ['b'],
  ],
  [
    'and names in half a process',
    voyage,
    '      leaks:',
    '      more:\n        start:\n          left: ‸\n      leaks:',
    ['holes'],
    [],
  ],
  ['and columns in a condition', dues, 'daily <= deposit', 'daily <= ‸', ['deposit', 'pilot_fee'], []],
  ['and no names of an heir', dues, total, 'total: ‸\n', ['pilot'], ['tip', 'bribe']],
  ['and the names of a house rule', fees, 'berth + pilot + tip', 'berth + ‸', ['tip', 'pilot', 'weather'], []],
])('it offers keys %s', (_, path, old, typed, wanted, unwanted) => {
  const texts = offered(path, old, typed);
  expect(texts).toEqual(expect.arrayContaining(wanted));
  expect(texts.filter((text) => unwanted.includes(text))).toEqual([]);
});

test.each([
  ['an open bracket', 'show: [total, berth]', 'show: [total, '],
  ['an open quote', 'double_fee: 2 * pilot_fee', 'double_fee: 6 gp\n  motto: "Pay'],
  ['a half-typed key', '      piloted: no\n', '      piloted: no\n      tow\n'],
  ['a tab', '    show:', '\tshow:'],
  ['a key with no value', '      piloted: no\n', '      piloted:\n'],
  ['a faulty step', 'dues(hull).daily * days', 'dues(hull).dally * ('],
  ['CRLF', /\n/g, '\r\n'],
])('it works in a rule with %s elsewhere', (_, old, slip) => {
  const files = { ...book, [dues]: book[dues].replace(old, slip) };
  expect(offered(dues, 'berth + pilot', 'dues(hull).‸', files)).toEqual(['ship', 'daily', 'deposit']);
});

test('it works before the frontmatter is closed', () => {
  const files = { ...book, 'port/new.md': '---\nvalues:\n  x: …\n\n# New\n' };
  expect(offered('port/new.md', '…', 'dues(sloop).‸', files)).toEqual(['ship', 'daily', 'deposit']);
});
