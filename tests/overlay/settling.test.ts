import { describe, expect, test } from 'vitest';
import { shownText } from '../../src/emit/published.ts';
import { compile, overlay, page, table } from './support.ts';

const base = {
  'base/index.md': page(
    {
      ruleset: { title: 'Base' },
      values: { toll: 5 },
      tables: { fees: {} },
      rules: { pay: { steps: { tip: 1, fee: 2 }, show: ['fee', 'tip'] } },
    },
    `## Tides\n\nTwice a day.\n\n## Prices\n${table('Fees', 'Ship | Fee', 'Sloop | 1', 'Brig | 2')}`,
  ),
};

const brig = (fee) => [{ tables: { fees: { change: 'rows' } } }, table('Fees', 'Ship | Fee', `Brig | ${fee}`)];
const tip = (formula) => [{ rules: { pay: { change: 'steps', steps: { tip: formula } } } }];
const tides = (text) => [{ sections: { Tides: { change: 'all' } } }, `## Tides\n\n${text}`];
const noTides = [{ sections: { Tides: { change: 'remove' } } }];
const brigFee = ({ complete }) => complete.tables[0]?.rows.find(({ label }) => label === 'Brig')?.cells.fee;
const tipShown = ({ complete: { rules } }) =>
  rules[0]?.steps.find(({ name }) => name === 'tip' && rules[0].show.includes(name))?.formula.text;
const tidesOf = ({ overlay: { inherited } }) =>
  /Tide \d/.exec(shownText([...inherited].find(([, original]) => original.file === 'base/index.md')[0].tree))?.[0];

describe.each([
  [
    'a value',
    [{ values: { toll: { change: 'remove' } } }],
    (to) => [{ values: { toll: { change: to } } }],
    ({ complete }) => complete.values[0]?.value,
  ],
  ['a table', [{ tables: { fees: { change: 'remove' } } }], brig, brigFee],
  ['a row', [{ tables: { fees: { change: 'rows', remove: ['Brig'] } } }], brig, brigFee],
  ['a rule', [{ rules: { pay: { change: 'remove' } } }], tip, tipShown],
  ['a step', [{ rules: { pay: { change: 'steps', remove: ['tip'] } } }], tip, tipShown],
  ['a section', noTides, (to) => tides(`Tide ${to}`), tidesOf],
])('%s that one parent removes and another changes', (_, removal, change, read) => {
  const family = (remover, ...word) =>
    compile(
      base,
      overlay(remover, 'base', ...removal),
      overlay('m', 'base', ...change(7)),
      overlay('kid', [remover, 'm'], ...word),
    );

  describe.each(['a', 'z'])('where the first is called %s', (remover) => {
    test('is a conflict', () => {
      expect(family(remover).errors).toMatchObject([{ code: 'conflict' }]);
    });

    test.each([7, 9])('stays if the child says %i', (to) => {
      const book = family(remover, ...change(to));
      expect(book.errors).toEqual([]);
      expect(String(read(book.ruleset('kid')))).toContain(to);
      expect(book.ruleset('kid').complete.changes.map(({ action }) => action)).not.toContain('removed');
    });

    test('goes if the child removes it', () => {
      const book = family(remover, ...removal);
      expect([book.errors, read(book.ruleset('kid'))]).toEqual([[], undefined]);
    });
  });

  test('is no conflict if both remove it', () => {
    const book = compile(
      base,
      overlay('a', 'base', ...removal),
      overlay('b', 'base', ...removal),
      overlay('kid', ['a', 'b']),
    );
    expect([book.errors, read(book.ruleset('kid'))]).toEqual([[], undefined]);
  });
});

test.each([[noTides], [tides('Tide 1')]])('the child settles a new section after a removed one: %j', (word) => {
  const added = overlay('b', 'base', { sections: { Fog: { after: 'Tides' } } }, '## Fog\n\nThick.');
  const book = compile(base, overlay('a', 'base', ...noTides), added, overlay('kid', ['a', 'b'], ...word));
  expect(book.errors).toEqual([]);
  expect(shownText(book.ruleset('kid').pages[0].tree)).toContain('Thick.');
});

describe.each(['agold', 'zgold'])('parents that count in silver and in gold, called %s', (gold) => {
  const family = (rate, units?) =>
    compile({
      [`${gold}/index.md`]: page({ ruleset: { units: { gp: 1, sp: '0.1 gp' } } }),
      'silver/index.md': page({ ruleset: { units: { sp: 1, gp: rate } } }),
      'kid/index.md': page(
        { ruleset: { extends: [gold, 'silver'], units } },
        '`calc: floor(25 sp / 2)` `calc: 1 gp / 1 sp`',
      ),
    });
  const shown = (book) => [book.errors, ...book.ruleset('kid').calculated.values()];

  test('give a child that counts in the smaller coin', () => {
    expect(shown(family('10 sp'))).toEqual([[], '12 sp', '10']);
  });

  test.each([{ gp: '20 sp' }, { sp: '0.05 gp' }])('are settled by either way to give the rate: %j', (units) => {
    expect(family('20 sp').errors).toMatchObject([{ code: 'conflict' }]);
    expect(shown(family('20 sp', units))).toEqual([[], '12 sp', '20']);
  });
});

test('a house rule can give the base coin a new worth', () => {
  const book = compile({
    'base/index.md': page({ ruleset: { units: { gp: 1, sp: '0.1 gp' } } }),
    'kid/index.md': page({ ruleset: { extends: 'base', units: { gp: '20 sp' } } }, '`calc: 1 gp / 1 sp`'),
  });
  expect([book.errors, ...book.ruleset('kid').calculated.values()]).toEqual([[], '20']);
});

describe('a new value counts as used', () => {
  const codes = (formula) =>
    compile(
      base,
      overlay('kid', 'base', { values: { fee: 3 }, rules: { own: { steps: { total: formula } } } }),
    ).errors.map(({ code }) => code);

  test('by a formula that names it', () => expect(codes('fee + 1')).toEqual([]));
  test('by a text that quotes it', () => expect(codes({ text: 'Pay `calc: fee` now' })).toEqual([]));
  test('by one with a slip in it', () => expect(codes('fee +')).toEqual(['bad-formula']));
  test.each(['"fee"', 'fees(brig).fee'])('but not by %s', (formula) =>
    expect(codes(formula)).toEqual(['unknown-target']),
  );
});
