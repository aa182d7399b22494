import { describe, expect, test } from 'vitest';
import { compile, harbour, overlay, page, table } from './support.ts';

const dc = (id, parent, value) => overlay(id, parent, { values: { bribe_dc: value } });
const valueIn = (book, id, name) => book.ruleset(id).complete.values.find((value) => value.name === name)?.value;
const search = (id, row, more = {}) =>
  overlay(
    id,
    'harbour',
    { tables: { search: { change: 'rows', ...more } } },
    table('Search', 'Roll | Outcome', ...[row].flat()),
  );

test('the last link of a chain has the last word', () => {
  const book = compile(harbour, dc('z', 'harbour', 12), dc('a', 'z', 9));
  expect([book.findings, valueIn(book, 'a', 'bribe_dc'), valueIn(book, 'z', 'bribe_dc')]).toEqual([[], 9, 12]);
});

test.each([[['left', 'right']], [['right', 'left', 'harbour']]])(
  'a diamond takes the changes of both sides: %s',
  (parents) => {
    const moved = search('left', ['10 or less | Waved on', '11–19 | Searched'], { by: 'Outcome' });
    const book = compile(harbour, moved, search('right', '13–19 | Fined'), overlay('both', parents));
    expect(book.findings).toEqual([]);
    expect(book.rules('both').lookup('search', [11])).toEqual([{ roll: '11–19', outcome: 'Fined' }]);
  },
);

describe('two parents that change one thing', () => {
  test.each([
    ['a value', dc('left', 'harbour', 12), dc('right', 'harbour', 18)],
    ['a cell', search('left', '20+ | Sunk'), search('right', '20+ | Burnt')],
    ['a cell and its table', search('left', '20+ | Sunk'), search('right', 'any | Burnt', { change: 'all' })],
    [
      'a section and its subsection',
      overlay('left', 'harbour', { sections: { Bribes: { change: 'remove' } } }),
      overlay('right', 'harbour', { sections: { 'Getting caught': { change: 'remove' } } }),
    ],
  ])('%s is one error that shows both', (_, left, right) => {
    const { errors } = compile(harbour, left, right, overlay('both', ['left', 'right']), overlay('heir', 'both'));
    expect(errors).toMatchObject([{ code: 'conflict' }]);
    const files = [errors[0], ...errors[0].related].map(({ place }) => place.file);
    expect(files.sort()).toEqual(['both/index.md', 'left/index.md', 'right/index.md']);
  });

  test.each([12, 18, 1])('the campaign settles it by saying %i', (value) => {
    const book = compile(
      harbour,
      dc('left', 'harbour', 12),
      dc('right', 'harbour', 18),
      dc('both', ['left', 'right'], value),
    );
    expect([book.findings, valueIn(book, 'both', 'bribe_dc')]).toEqual([[], value]);
  });

  test('nor do two pages of one ruleset have a winner', () => {
    const { errors } = compile(harbour, overlay('house', 'harbour'), {
      'house/a.md': page({ values: { bribe_dc: 1 } }),
      'house/b.md': page({ values: { 'harbour/bribe_dc': 2 } }),
    });
    expect(errors).toMatchObject([{ code: 'defined-twice', related: [{ place: { file: 'house/a.md' } }] }]);
  });
});

describe('unrelated parents', () => {
  const game = (id, morale, settings = {}, more = {}) => ({
    [`${id}/index.md`]: page(
      {
        ruleset: { title: id, ...settings },
        values: { morale, ...more },
        tables: { moods: {} },
        rules: {
          mutiny: {
            inputs: { mood: { from: 'moods', default: 'Calm' } },
            steps: { row: 'moods(mood)', nerve: 'if mood = calm then morale + row.bonus else 0' },
          },
        },
      },
      table('Moods', 'Mood | Bonus', `Calm | ${morale}`),
    ),
  });
  const games = [game('navy', 10), game('pirates', 1, {}, { calm: 3 })];
  games[1]['pirates/index.md'] = games[1]['pirates/index.md'].replace('mood = calm', 'mood = "Calm"');
  const campaign = (front) => compile(...games, overlay('camp', ['navy', 'pirates'], front));

  test('each keeps its own meaning, and the campaign can name either', () => {
    const book = campaign({
      values: { pirates_morale: 2 },
      rules: { both: { steps: { sum: 'navy_mutiny().nerve + pirates_mutiny().nerve + navy_morale' } } },
    });
    expect(book.findings).toEqual([]);
    expect(book.ruleset('camp').complete.rules.map(({ id }) => id)).toEqual(['navy-mutiny', 'pirates-mutiny', 'both']);
    expect(book.rules('camp').evaluate('both', {}).values.sum).toBe(20 + 3 + 10);
    expect(book.ruleset('camp').pages.map(({ file }) => file)).toEqual([
      'camp/navy/index.md',
      'camp/pirates/index.md',
      'camp/index.md',
    ]);
  });

  test.each([{ values: { morale: 2 } }, { rules: { r: { steps: { a: 'morale + 1' } } } }])(
    'a shared name is an error only where it is used',
    (front) => {
      expect(campaign(front).findings).toMatchObject([
        { code: 'ambiguous-name', hint: 'Write navy_morale or pirates_morale.', related: [{}, {}] },
      ]);
    },
  );

  test.each(['agold', 'zgold'])('an amount rounds alike whichever parent comes first: %s', (name) => {
    const gold = { [`${name}/index.md`]: page({ ruleset: { units: { gp: 1, sp: '0.1 gp' } } }) };
    const silver = { 'silver/index.md': page({ ruleset: { units: { sp: 1, gp: '10 sp' } } }) };
    const camp = overlay('camp', [name, 'silver'], { values: { share: { add: 'floor(25 sp / 2) / 1 sp' } } });
    expect(valueIn(compile(gold, silver, camp), 'camp', 'share')).toBe(12);
  });

  test('they may count in different units and languages, but not disagree on a rate', () => {
    const ruleset = (id, settings, values) => ({ [`${id}/index.md`]: page({ ruleset: settings, values }) });
    const gold = ruleset('gold', { units: { gp: 1, sp: '0.1 gp' } }, { fee: '1,500 gp' });
    const silver = (rate) => ruleset('silver', { language: 'de', units: { sp: 1, gp: rate } }, { toll: '2,5 sp' });
    const camp = overlay('camp', ['silver', 'gold'], { values: { total: { add: 'fee + toll' } } });
    expect(valueIn(compile(gold, silver('10 sp'), camp), 'camp', 'total')).toBe(15002.5);
    expect(compile(gold, silver('20 sp'), camp).findings).toMatchObject([{ code: 'conflict' }]);
  });
});
