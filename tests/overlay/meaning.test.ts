// Merges that could pass every check and still give a wrong answer.
import { describe, expect, test } from 'vitest';
import { compile, harbour, overlay, page, table } from './support.ts';

const base = (front, body = '', ruleset = {}, id = 'base') => ({
  [`${id}/index.md`]: page({ ruleset: { title: id, ...ruleset }, ...front }, body),
});
const makePort = (changes) => ({ rules: { 'make-port': { change: 'steps', ...changes } } });
const valuesOf = (book, id, rule = 'r', given = {}) => book.rules(id).evaluate(rule, given).values;

describe('settling two parents', () => {
  const campaign = (left, right, own) =>
    compile(
      harbour,
      overlay('left', 'harbour', makePort(left)),
      overlay('right', 'harbour', makePort(right)),
      overlay('both', ['left', 'right'], makePort(own)),
    );
  const fee = (step) => ({ steps: { fee: step } });
  const days = (input) => ({ inputs: { days: input } });

  test.each([
    [fee('1 gp'), fee('2 gp'), fee({ label: 'Dues' })],
    [days({ default: 1 }), days({ default: 2 }), days({ range: '1 to 5' })],
  ])('takes the key that they dispute: %j', (left, right, own) => {
    expect(campaign(left, right, own).errors).toMatchObject([{ code: 'conflict' }]);
  });

  test.each([1, 2, 3])('and takes no other: %i gp', (gold) => {
    const book = campaign(fee({ formula: '1 gp', label: 'Dues' }), fee('2 gp'), fee(`${gold} gp`));
    expect([book.errors, valuesOf(book, 'both', 'make-port').fee]).toEqual([[], gold]);
  });

  test('a table that is replaced keeps its settings, so those are still to be settled', () => {
    const rows = table('T', 'Roll | Bonus', '2+ | 2', '1+ | 1');
    const campaign = (own) =>
      compile(
        base({ tables: { t: { match: 'all' } } }, rows),
        overlay('left', 'base', { tables: { t: { change: 'rows', match: 'first' } } }),
        overlay('right', 'base', { tables: { t: { change: 'rows', match: 'highest' } } }),
        overlay('both', ['left', 'right'], { tables: { t: { change: 'all', ...own } } }, rows),
      );
    expect(campaign({}).errors).toMatchObject([{ code: 'conflict' }]);
    expect(campaign({ match: 'first' }).errors).toEqual([]);
  });
});

describe('tables', () => {
  test('a cell goes to its own column, though another has a like heading', () => {
    const book = compile(
      base({ tables: { t: { columns: { share: 'Cost (%)' } } } }, table('T', 'Ship | Cost | Cost (%)', 'Brig | 1 | 2')),
      overlay('house', 'base', { tables: { t: { change: 'rows' } } }, table('T', 'Ship | Cost (%)', 'Brig | 9')),
    );
    expect(book.rules('house').lookup('t', ['Brig'])).toEqual([{ ship: 'Brig', cost: 1, share: 9 }]);
  });

  test.each([
    [{ language: 'de' }, '2,5 gp', 2.5],
    [{ units: { pp: '10 gp' } }, '5 pp', 50],
  ])('a new key is read as its own page writes: %j', (writing, key, gold) => {
    const book = compile(
      base({ tables: { t: { match: 'highest' } } }, table('T', 'Price | Tax', '0 gp | 1'), { units: { gp: 1 } }),
      base(
        { tables: { t: { change: 'rows', add: [key] } } },
        table('T', 'Price | Tax', `${key} | 9`),
        { extends: 'base', ...writing },
        'house',
      ),
    );
    const taxAt = (price) => book.rules('house').lookup('t', [price])[0].tax;
    expect([book.errors, taxAt(gold - 0.5), taxAt(gold), taxAt(gold + 1)]).toEqual([[], 1, 9, 9]);
  });

  test('rows under the wrong heading are not dropped in silence', () => {
    const front = { tables: { dues: { change: 'rows', expect: [] } } };
    const found = (body) => compile(harbour, overlay('house', 'harbour', front, body)).errors;
    expect(found(table('Our dues', 'Ship | Daily', 'Brig | 9 gp'))).toMatchObject([
      { code: 'bad-change', hint: 'Put the line "Table: dues" above it.' },
    ]);
    expect(found(table('Our ships', 'Ship | Captain', 'Brig | Anne'))).toEqual([]);
  });
});

describe('names', () => {
  test('a new value does not replace one whose longer name it happens to have', () => {
    const rules = { r: { steps: { ours: 'harbour_curfew', theirs: 'curfew' } } };
    const house = (value) =>
      compile(harbour, overlay('house', 'harbour', { values: { harbour_curfew: value }, rules }));
    expect(house(3).errors).toMatchObject([{ code: 'ambiguous-name' }]);
    expect(valuesOf(house({ change: 3 }), 'house')).toEqual({ ours: 3, theirs: 3 });
  });

  test('a step called "title" uses a value like any other', () => {
    const book = compile(
      harbour,
      overlay('house', 'harbour', { values: { n: 3 }, rules: { r: { steps: { title: 'n' } } } }),
    );
    expect([book.errors, valuesOf(book, 'house')]).toEqual([[], { title: 3 }]);
  });

  const asking = (name) => overlay('left', 'harbour', makePort({ add: [name], inputs: { [name]: { default: 7 } } }));

  test("one parent's input does not stand in for the other's value", () => {
    const right = overlay('right', 'harbour', { values: { tip: 2 }, ...makePort({ steps: { fee: 'tip * 1 gp' } }) });
    const { errors } = compile(harbour, asking('tip'), right, overlay('both', ['left', 'right']));
    expect(errors).toMatchObject([{ code: 'ambiguous-name' }]);
  });

  test('but it may for a value of their base', () => {
    const right = overlay('right', 'harbour', makePort({ steps: { fee: 'curfew * 1 gp' } }));
    const book = compile(harbour, asking('curfew'), right, overlay('both', ['left', 'right']));
    expect([book.errors, valuesOf(book, 'both', 'make-port').fee]).toEqual([[], 7]);
  });
});

test('an input that becomes a free name loses its choices', () => {
  const book = compile(
    base({ rules: { r: { inputs: { port: { choices: ['Nassau'] } }, steps: { at: 'port' } } } }),
    overlay('house', 'base', { rules: { r: { change: 'inputs', inputs: { port: { type: 'text' } } } } }),
  );
  expect(valuesOf(book, 'house', 'r', { port: 'Tortuga' })).toEqual({ at: 'Tortuga' });
});

describe('a parent that counts in silver, beside one that counts in gold', () => {
  const silver = base(
    {
      tables: { tolls: { keys: { Cargo: '0 sp to 20 sp' } } },
      rules: { r: { steps: { down: 'floor(7 sp / 2)', up: 'ceil(7 sp / 2)', die: 'round(d2 * 1 sp / 3)' } } },
    },
    table('Tolls', 'Cargo | Toll', '0–10 sp | 1', '11–20 sp | 2'),
    { units: { sp: 1, gp: '10 sp', cp: '0.1 sp' } },
    'silver',
  );
  const book = compile(
    base({}, '', { units: { gp: 1, sp: '0.1 gp' } }, 'gold'),
    silver,
    overlay('both', ['gold', 'silver']),
  );

  test('still has rows of whole silver', () => {
    expect(book.findings).toEqual([]);
  });

  test('still rounds to its own smallest coin', () => {
    expect(book.rules('both').evaluate('r', {}, { dice: [2] }).values).toEqual({ down: 3.5, up: 3.5, die: 0.7 });
  });
});

test('of the units on a secret page, only those that published rules count in are published', () => {
  const book = compile(base({ publish: 'no' }, '', { units: { souls: 1, gp: 1, sp: '0.1 gp' } }), {
    'kid/index.md': page({ ruleset: { extends: 'base' }, values: { fee: { add: '5 sp' } } }),
  });
  expect(book.ruleset('kid').published.units.map(({ name }) => name)).toEqual(['gp', 'sp']);
});
