import * as fc from 'fast-check';
import { toString } from 'mdast-util-to-string';
import { describe, expect, test } from 'vitest';
import { chanceOf, compile, harbour, overlay, page, table } from './support.ts';

const house = (front, body = '') => compile(harbour, overlay('house', 'harbour', front, body));
const rowsOf = (book, name) =>
  book
    .ruleset('house')
    .complete.tables.find((one) => one.name === name)
    .rows.map(({ cells }) => Object.values(cells).join(' '));
const stepsOf = (book) => book.ruleset('house').complete.rules[0].steps.map(({ name }) => name);
const edit = (rule) => ({ rules: { 'make-port': { change: 'steps', ...rule } } });

describe('values', () => {
  test('a value is replaced in the house rules alone, in formulas and in prose', () => {
    const book = house({ values: { bribe_dc: 12 } });
    expect(book.findings).toEqual([]);
    expect(chanceOf(book.rules('house').odds('make-port', {}, 'bribed'), true)).toBe('11/20');
    expect(chanceOf(book.rules('harbour').odds('make-port', {}, 'bribed'), true)).toBe('2/5');
    expect(['house', 'harbour'].map((id) => [...book.ruleset(id).calculated.values()])).toEqual([['12'], ['15']]);
    expect(book.ruleset('house').published.changes).toMatchObject([
      { kind: 'value', action: 'changed', name: 'bribe_dc', before: '15', after: '12', ruleset: 'house' },
    ]);
  });

  test('a new value is one that a formula uses, or that says so', () => {
    const book = house({
      values: { tip: '1 gp', tide: { add: 6 }, curfew: { change: 'remove' } },
      ...edit({ steps: { fee: 'tip' } }),
    });
    expect(book.errors).toEqual([]);
    expect(book.ruleset('house').complete.values.map(({ name }) => name)).toEqual(['bribe_dc', 'tip', 'tide']);
  });
});

describe('tables', () => {
  test('only the cells given change, however the key is spelt', () => {
    const book = house(
      { tables: { search: { change: 'rows' }, dues: { change: 'rows', expect: [] } } },
      table('Search', 'Roll | Outcome', '13-19 | Fined') + table('Dues', 'Ship | Weekly | Daily', 'brig | | 3 gp'),
    );
    expect(book.errors).toEqual([]);
    expect(rowsOf(book, 'search')).toEqual(['12 or less Waved on', '13–19 Fined', '20+ Seized']);
    expect(rowsOf(book, 'dues')).toEqual(['Sloop 0.5 3', 'Brig 3 12']);
  });

  test('"by" moves a range, and a new range falls into order', () => {
    const book = house(
      { tables: { search: { change: 'rows', by: 'Outcome', add: ['Fined'] } } },
      table('Search', 'Roll | Outcome', '16–19 | Searched', '13–15 | Fined'),
    );
    expect(book.errors).toEqual([]);
    expect(rowsOf(book, 'search')).toEqual(['12 or less Waved on', '13–15 Fined', '16–19 Searched', '20+ Seized']);
  });

  test('rows and columns are added and removed, and the choices follow', () => {
    const book = house(
      { tables: { dues: { change: 'rows', add: ['Cutter', 'Berth'], remove: 'Sloop' } } },
      table('Dues', 'Ship | Daily | Weekly | Berth', 'Cutter | 1 gp | 6 gp | Inner', 'Brig | | | Outer'),
    );
    expect(book.errors).toEqual([]);
    expect(rowsOf(book, 'dues')).toEqual(['Cutter 1 6 Inner', 'Brig 2 12 Outer']);
    expect(book.ruleset('house').complete.rules[0].inputs[0].type.choices).toEqual(['Cutter', 'Brig']);
  });

  test('a replaced table keeps its keys and conditions', () => {
    const replaced = (last) =>
      house({ tables: { search: { change: 'all' } } }, table('Search', 'Roll | Outcome', '0–10 | Waved on', last));
    expect(rowsOf(replaced('11+ | Sunk'), 'search')).toEqual(['0–10 Waved on', '11+ Sunk']);
    expect(replaced('11–21 | Sunk').errors).toMatchObject([
      { code: 'gap', values: [22], place: { file: 'house/index.md' } },
    ]);
  });

  test('changing cells gives what editing the base would', async () => {
    const names = ['Sloop', 'Brig', 'Ketch', 'Yawl'];
    const cells = fc.array(fc.option(fc.integer({ min: 0, max: 9 })), { minLength: 4, maxLength: 4 });
    const base = (rows) => ({
      'base/index.md': page(
        { ruleset: { title: 'Base' }, tables: { ships: {} } },
        table('Ships', 'Ship | A | B', ...rows),
      ),
    });
    const property = fc.property(cells, cells, fc.shuffledSubarray([0, 1, 2, 3], { minLength: 1 }), (a, b, listed) => {
      const patch = table(
        'Ships',
        'B | Ship | A',
        ...listed.map((at) => `${b[at] ?? ''} | ${names[at]} | ${a[at] ?? ''}`),
      );
      const merged = compile(
        base(names.map((name) => `${name} | 1 | 2`)),
        overlay('house', 'base', { tables: { ships: { change: 'rows' } } }, patch),
      );
      const edited = compile(
        base(
          names.map((name, at) =>
            listed.includes(at) ? `${name} | ${a[at] ?? 1} | ${b[at] ?? 2}` : `${name} | 1 | 2`,
          ),
        ),
      );
      for (const name of names) {
        expect(merged.rules('house').lookup('ships', [name])).toEqual(edited.rules('base').lookup('ships', [name]));
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 25 });
  });
});

describe('rules', () => {
  test('a replaced step keeps its label, and its explanation names the house rule', () => {
    const book = house({ title: 'Honest officials', ...edit({ steps: { bribed: 'no' } }) });
    const [fee, bribed] = book.rules('house').evaluate('make-port', {}, { seed: 1 }).trace;
    expect(bribed).toMatchObject({
      label: 'The bribe works',
      value: 'no',
      details: [{ kind: 'house-rule', title: 'Honest officials' }],
    });
    expect(fee.details.map(({ kind }) => kind)).toEqual(['rows']);
  });

  test('a new step stands where it says, or above its first use, or last', () => {
    const steps = {
      luck: 'd4',
      edge: 'luck + 1',
      bribed: 'd20 + edge >= bribe_dc',
      first: { before: 'fee', formula: '1' },
      last: '2',
    };
    const book = house(edit({ add: ['luck', 'edge', 'first', 'last'], steps }));
    expect(book.errors).toEqual([]);
    expect(stepsOf(book)).toEqual(['first', 'fee', 'luck', 'edge', 'bribed', 'found', 'last']);
  });

  test('inputs and steps are changed and removed', () => {
    const book = house(
      edit({ remove: ['bonus', 'bribed'], inputs: { days: { default: 7 } }, steps: { found: 'search(d20).outcome' } }),
    );
    expect(book.errors).toEqual([]);
    expect(book.rules('house').evaluate('make-port', {}, { dice: [20] }).values).toEqual({ fee: 14, found: 'Seized' });
  });

  test('one step inside a process is changed', () => {
    const rules = {
      race: {
        steps: { run: { start: { lead: 0 }, round: { gain: 1, lead: 'lead + gain' }, rounds: 3 }, end: 'run.lead' },
      },
    };
    const book = compile(
      { 'base/index.md': page({ ruleset: { title: 'Base' }, rules }) },
      overlay('house', 'base', { rules: { race: { change: 'steps', steps: { run: { round: { gain: 5 } } } } } }),
    );
    expect(book.rules('house').evaluate('race', {}).values.end).toBe(15);
    expect(book.ruleset('house').complete.changes).toMatchObject([{ part: 'run.gain', before: '1', after: '5' }]);
  });

  test('a rule is replaced under its old title, or removed', () => {
    expect(
      house({ rules: { 'make-port': { change: 'all', steps: { fee: '1 gp' } } } }).ruleset('house').complete.rules,
    ).toMatchObject([{ title: 'Make port', inputs: [] }]);
    expect(house({ rules: { 'make-port': { change: 'remove' } } }).ruleset('house').complete.rules).toEqual([]);
  });
});

describe('prose', () => {
  const blocksOf = (book, file = 'house/harbour/dues.md') =>
    book
      .ruleset('house')
      .pages.find((one) => one.file === file)
      ?.tree.children.map((block) => (block.type === 'table' ? 'TABLE' : toString(block)));

  test('sections are replaced, added and removed, and a declared table outlives its prose', () => {
    const sections = { Bribes: { change: 'remove' }, Dues: { change: 'all' }, Pilots: { after: 'Dues' } };
    const book = house({ sections }, 'Why.\n\n## Dues\n\nPay on leaving.\n\n## Pilots\n\nHire one.');
    expect(book.findings).toEqual([]);
    expect(blocksOf(book)).toEqual(['Dues', 'Pay on leaving.', 'TABLE', 'Pilots', 'Hire one.', 'Search', 'TABLE']);
    expect(blocksOf(book, 'house/index.md')).toEqual(['Why.', 'Dues', 'Pilots']);
  });

  test('new sections keep their order, and cannot follow one that is removed', () => {
    const sections = { One: { after: 'Dues' }, Two: { after: 'Dues' } };
    const body = '## One\n\n## Two';
    expect(blocksOf(house({ sections }, body)).slice(-4)).toEqual(['One', 'Two', 'Search', 'TABLE']);
    expect(house({ sections: { Dues: { change: 'remove' }, One: sections.One } }, body).errors).toHaveLength(1);
  });

  test('a page is removed', () => {
    expect(
      blocksOf(house({ sections: { 'harbour/index.md': { change: 'remove' } } }), 'house/harbour/index.md'),
    ).toBeUndefined();
  });

  test("another tool's sections are left alone", () => {
    expect(house({ sections: ['intro', 'outro'] }).findings).toEqual([]);
  });
});
