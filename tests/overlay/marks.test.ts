import rehypeRaw from 'rehype-raw';
import { describe, expect, test } from 'vitest';
import { compareRulesets } from '../../src/diff/compare.ts';
import { elementsIn, hasClass, textOf } from '../../src/render/elements.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { compile, harbour, overlay, page, table } from './support.ts';

const base = {
  ...harbour,
  'harbour/lore.md': `# Lore\n\nSee the [stocks](dues.md#getting-caught) and the [map](map.md).\n\n## Winds\n${table('Winds', 'd2 | Wind', '1 | [Calm](map.md)', '2 | Gale')}`,
  'harbour/map.md': '# Map\n\n![The roads](roads.png)',
  'harbour/roads.png': 'png',
  'harbour/reefs.png': 'png',
};

const treeOf = (value) => rehypeRaw()({ type: 'root', children: [{ type: 'raw', value }] });

function built(...groups) {
  const book = compile(base, ...groups);
  const { site, searchRecords } = renderSite(book.rulebook, { findings: book.findings });
  const found = (address, wanted) => elementsIn(treeOf(site.pages.find((one) => one.address === address).html), wanted);
  return {
    ...book,
    site,
    searchRecords,
    texts: (address, className) => found(address, (element) => hasClass(element, className)).map(textOf),
    listed: (id) => found(`${id}/all-house-rules/`, ({ tagName }) => tagName === 'li' || tagName === 'h2').map(textOf),
    /** The sentences of each note, after its title. */
    notes: (address) =>
      found(address, ({ properties }) => properties.dataKind === 'house-rule')
        .filter(({ tagName }) => tagName === 'details')
        .map((note) => elementsIn(note, ({ tagName }) => tagName === 'summary' || tagName === 'li').map(textOf)),
  };
}

describe('house rules of every kind', () => {
  const book = built({
    'house/index.md': page({ ruleset: { title: 'Ours', extends: 'harbour', units: { sp: '0.05 gp' } } }),
    'house/graft.md': page({ title: 'Graft', values: { bribe_dc: 12, curfew: 9 } }),
    'house/raids.md': page(
      { title: 'Raids', tables: { search: { change: 'all' }, dues: { change: 'rows', expect: [], add: ['Galleon'] } } },
      table('Search', 'Roll | Outcome', '12 or less | Waved on', '13+ | Burnt') +
        table('Dues', 'Ship | Daily | Weekly', 'Galleon | 3 gp | 18 gp'),
    ),
    'house/mercy.md': page({
      title: 'Mercy',
      rules: { 'make-port': { change: 'steps', steps: { fee: 'dues(ship).daily' } } },
      sections: { 'Getting caught': { change: 'remove' }, 'harbour/map.md': { change: 'remove' } },
    }),
    'house/gallows.md': '# Gallows\n\nRope.',
  });

  test('are listed, each under its own name', () => {
    expect(book.listed('house')).toEqual([
      'Ours',
      'One sp is now 0.05 gp, and was 0.1 gp.',
      'Graft',
      'Bribe dc is now 12, and was 15.',
      'Curfew is now 9, and was 10.',
      'Raids',
      'Dues: the row “Galleon” is new.',
      'Search: the row “13+” is new.',
      'Search: the row “13–19” is removed. It was 13–19 | Searched.',
      'Search: the row “20+” is removed. It was 20+ | Seized.',
      'Mercy',
      'Make port: the step “Fee” is now dues(ship).daily, and was dues(ship).daily * days.',
      'The section “Getting caught” is removed.',
      'The page “Map” is removed.',
      'New pages',
      'The page “Gallows” is new.',
    ]);
  });

  test('are as many as diff finds, and each is marked on a page', () => {
    const { differences } = compareRulesets(book.ruleset('harbour'), book.ruleset('house'));
    const sentences = book.listed('house').filter((line) => line.endsWith('.'));
    expect(sentences).toHaveLength(differences.length);
    const noted = ['house/', 'house/harbour/dues/'].flatMap(book.notes).flat();
    expect(sentences.filter((sentence) => !noted.includes(sentence))).toEqual(['The page “Gallows” is new.']);
    expect(book.texts('house/gallows/', 'overruled')).toEqual(['House rules This page is new.']);
  });

  test('name the subject of a changed number, under the house rule that changed it', () => {
    expect(book.notes('house/harbour/dues/')).toContainEqual([
      'House rule Graft',
      'Bribe dc is now 12, and was 15.',
      'In “A bribe takes a DC 12 check”, the 12 was 15.',
    ]);
  });

  test('are marked on the cheat sheet', () => {
    expect(book.texts('house/cheat-sheet/', 'overruled')).toEqual(['House rule Raids', 'House rule Raids']);
    expect(book.texts('house/cheat-sheet/', 'changed')).toEqual(['Galleon', '3 gp', '18 gp', '13+', 'Burnt']);
  });

  test('leave a note on a page that they remove, and in search', () => {
    expect(book.texts('harbour/map/', 'overruled')).toEqual(['House rules This page is removed in Ours.']);
    expect(book.searchRecords.find(({ url }) => url.startsWith('/harbour/map/')).html).toContain('changed in Ours');
  });

  test('are told of the links that they leave dead', () => {
    expect(book.errors.map(({ code, place, related }) => [code, book.lineAt(place), related[0].place.file])).toEqual([
      ['broken-anchor', 'house/mercy.md: Getting caught:', 'harbour/lore.md'],
      ['broken-link', 'house/mercy.md: harbour/map.md:', 'harbour/lore.md'],
    ]);
  });
});

test('a unit with a new worth gives a comparison to the calculators that it reaches, and to no other', () => {
  const book = built(
    { 'harbour/flag.md': page({ rules: { hail: { steps: { heard: 'd6 > 2' } } } }) },
    {
      'house/index.md': page({
        ruleset: { extends: 'harbour', units: { sp: '0.05 gp' } },
        tables: { dues: { change: 'rows', expect: [] } },
      }),
    },
  );
  const originalOf = (id) =>
    JSON.parse(book.site.calculators.find(({ rulesetId, ruleId }) => rulesetId === 'house' && ruleId === id).json)
      .original;
  expect(originalOf('make-port').tables.find(({ name }) => name === 'dues').rows[0].cells.daily).toBe(0.5);
  expect(originalOf('hail')).toBeUndefined();
});

test('a chain lists what it comes to, under the house rule that had the last word', () => {
  const book = built(
    overlay(
      'mid',
      'harbour',
      { title: 'Mid', values: { bribe_dc: 12, tide: { add: 6 } }, sections: { Bribes: { change: 'all' } } },
      '## Bribes\n\nNone.\n\n### Getting caught\n\nA fine.',
    ),
    overlay('top', 'mid', { title: 'Top', values: { bribe_dc: 9, tide: 7 } }),
  );
  expect(book.errors).toEqual([]);
  expect(book.listed('top')).toEqual([
    'Top',
    'Bribe dc is now 9, and was 15.',
    'Tide is now 7, and was 6.',
    'Mid',
    'The section “Bribes” is replaced.',
    'The section “Getting caught” is replaced.',
    'Tide is new: 6.',
  ]);
});

test.each([
  ['a link', 'harbour/lore.md', '[map](map.md)', '[map](dues.md)', { kind: 'section', part: 'Lore' }],
  ['a picture', 'harbour/map.md', 'roads.png', 'reefs.png', { kind: 'section', part: 'Map' }],
  [
    'a link in a cell',
    'harbour/lore.md',
    '[Calm](map.md)',
    '[Calm](dues.md)',
    { before: 'Calm (map.md)', after: 'Calm (dues.md)' },
  ],
  [
    'a link in a declared table',
    'harbour/dues.md',
    '| Seized',
    '| [Seized](map.md)',
    { before: 'Seized', after: 'Seized (map.md)' },
  ],
])('diff finds a new target of %s', (_, file, old, current, difference) => {
  const [before, after] = [base, { ...base, [file]: base[file].replace(old, current) }].map((files) =>
    compile(files).ruleset('harbour'),
  );
  expect(compareRulesets(before, after).differences).toMatchObject([difference]);
});

test('diff finds a new address behind a reference', () => {
  const [before, after] = ['map', 'dues'].map((name) =>
    compile(base, { 'harbour/see.md': `See [it].\n\n[it]: ${name}.md` }).ruleset('harbour'),
  );
  expect(compareRulesets(before, after).differences).toMatchObject([{ kind: 'section', action: 'changed' }]);
});
