import { describe, expect, test } from 'vitest';
import { compareRulesets } from '../../src/diff/compare.ts';
import { amendmentPage } from '../../src/overlay/amendment.ts';
import { renderSite } from '../../src/render/render-site.ts';
import { newCampaign } from '../../src/runtime.ts';
import { freebooters, frontWith, played } from '../campaign/support.ts';
import { compile, overlay, page } from './support.ts';

const base = {
  'base/index.md': page({
    ruleset: { units: { gp: 1 } },
    ...frontWith({
      sheets: {
        company: {
          ...freebooters.sheets.company,
          formerly: ['band'],
          groups: { Stores: ['gold', 'plunder'], Sums: ['worth'] },
        },
      },
      rules: { ram: { ...freebooters.rules.ram, then: { loot: { when: 'damage > 30', with: { points: 'damage' } } } } },
    }),
  }),
};
const navy = {
  'navy/index.md': page({
    ruleset: { units: { gp: 1 } },
    sheets: {
      crew: { fields: { gold: { range: '0 gp to 50 gp', default: '5 gp' } } },
      company: { fields: { marines: 20 } },
    },
    rules: { pay: { steps: { wage: '10 gp' }, apply: { 'crew.gold': 'crew.gold - wage' } } },
  }),
};
const sold = played(compile(base).rules('base'), [
  ['loot', { points: 4 }],
  ['sell', { points: 1 }],
]);
const ours = (front, parents = ['base']) => compile(base, navy, overlay('ours', parents, { title: 'Ours', ...front }));
const sheetIn = (book, id) => book.ruleset('ours').complete.sheets.find((sheet) => sheet.id === id);
const ruleIn = (book, id) => book.ruleset('ours').complete.rules.find((rule) => rule.id === id);

describe('a changed sheet, and rules that are changed line by line', () => {
  const book = ours({
    sheets: {
      company: {
        change: 'fields',
        add: ['rum', 'fame'],
        remove: ['worth'],
        formerly: ['gang'],
        fields: { rum: 10, fame: 0, plunder: { range: '0 to 9' } },
        groups: { Stores: ['rum'] },
      },
    },
    rules: {
      sell: { change: 'steps', remove: ['company.plunder'], apply: { 'company.rum': 'company.rum - 1' } },
      ram: {
        change: 'steps',
        sheets: { escort: 'ship' },
        then: { loot: { when: 'damage > 20' } },
        apply: { 'target.hull': { when: 'damage > 5' } },
      },
    },
  });

  test('carry a campaign on, with the lines that were left alone', () => {
    expect(book.errors).toEqual([]);
    const rules = book.rules('ours');
    expect(rules.sheets(played(rules, [['sell', { points: 2 }]], sold)).company).toEqual({
      gold: 1200,
      plunder: 3,
      rum: 9,
      fame: 0,
    });
    expect(sheetIn(book, 'company').keptAs).toEqual({ rulesets: ['base'], names: ['company', 'band', 'gang'] });
  });

  test('show each part under a heading', () => {
    expect(sheetIn(book, 'company').groups).toEqual([
      { title: 'Stores', parts: ['gold', 'plunder', 'rum'] },
      { title: 'House rules', parts: ['fame'] },
    ]);
  });

  test('keep the keys that are not given, and name the house rule', () => {
    const { roles, sequels, apply } = ruleIn(book, 'ram');
    expect(roles.map(({ role }) => role)).toEqual(['rammer', 'target', 'escort']);
    expect(sequels).toMatchObject([{ when: { text: 'damage > 20' }, inputs: [{ name: 'points' }] }]);
    expect(apply.writes).toMatchObject([
      { step: { when: { houseRule: 'Ours' }, formula: { text: 'max(0, target.hull - damage)' } } },
    ]);
  });

  test('are listed on the site, which offers a comparison only where a result can differ', () => {
    const { site } = renderSite(book.rulebook);
    const { html } = site.pages.find(({ address }) => address === 'ours/all-house-rules/');
    expect([...html.matchAll(/<li>(.*?)<\/li>/g)].map(([, item]) => item.replace(/<[^>]*>/g, ''))).toEqual([
      'Sell: the change to “Company: Rum” is new.',
      'Sell: the change to “Company: Plunder” is removed. It was aboard - points.',
      'Ram: the choice of “Escort” is new.',
      'Ram: the change to “Target: Hull” is now when: damage > 5.',
      'Ram: the offer of “Loot” is now when: damage > 20, and was when: damage > 30.',
      'Company: the field “Plunder” is now range: 0 to 9, and was range: 0 or more.',
      'Company: the field “Rum” is new.',
      'Company: the field “Fame” is new.',
      'Company: the step “Worth” is removed. It was gold + plunder * plunder_value.',
    ]);
    const compared = site.calculators.filter(({ json }) => JSON.parse(json).original);
    expect(compared.map(({ ruleId }) => ruleId)).toEqual(['sell']);
  });
});

test('two bases share a purse, and each keeps its sheet of the same name', () => {
  const book = ours(
    {
      sheets: {
        crew: { change: 'fields', fields: { gold: { field: 'base_company.gold' } } },
        navy_company: { change: 'fields', fields: { marines: { default: 30 } } },
      },
      rules: { loot: { change: 'steps', apply: { 'company.gold': 'company.gold + 1 gp' } } },
    },
    ['base', 'navy'],
  );
  expect(book.errors).toEqual([]);
  const rules = book.rules('ours');
  expect(
    rules.sheets(
      played(
        rules,
        [
          ['pay', {}],
          ['loot', { points: 1 }],
        ],
        sold,
      ),
    ),
  ).toMatchObject({ base_company: { gold: 391, plunder: 4 }, crew: { gold: 391 }, navy_company: { marines: 30 } });
});

test('a replaced sheet is still the one that a campaign has', () => {
  const book = ours({
    sheets: { ship: { change: 'all', fields: { hull: { range: '0 to 500', default: 200 }, guns: 4 } } },
  });
  const rammed = played(compile(base).rules('base'), [['ram', { target: 'Gull' }, [1, 1]]], newCampaign());
  expect([book.errors, book.rules('ours').sheets(rammed).ship]).toEqual([[], { Gull: { hull: 298, guns: 4 } }]);
});

test.each([
  ['a sheet with no "change"', { sheets: { ship: { fields: { guns: 4 } } } }, ['defined-twice']],
  ['a misspelt field', { sheets: { ship: { change: 'fields', fields: { hul: 4 } } } }, ['unknown-target']],
  ['a removed sheet that a rule needs', { sheets: { ship: { change: 'remove' } } }, ['removed']],
  [
    'a replaced rule that forgets its "apply"',
    { rules: { loot: { change: 'all', inputs: { points: '1 to 100' }, steps: { won: 1 } } } },
    ['bad-change'],
  ],
  [
    'one that drops it',
    { rules: { loot: { change: 'all', inputs: { points: '1 to 100' }, steps: { won: 1 }, apply: {} } } },
    [],
  ],
])('%s gives %j', (_, front, codes) => {
  expect([...new Set(ours(front).errors.map(({ code }) => code))]).toEqual(codes);
});

test('one sheet under two names in a rule is refused', () => {
  const book = ours({ rules: { loot: { change: 'steps', apply: { 'base_company.plunder': 0 } } } }, ['base', 'navy']);
  expect(book.errors).toMatchObject([{ code: 'ambiguous-name', place: { file: 'ours/index.md' } }]);
});

test.each(['company', 'ram'])('an amendment of %s changes nothing as it is written', (name) => {
  const text = amendmentPage(compile(base).ruleset('base'), { name, calledThere: (_, own) => own, secret: false });
  const book = compile(base, overlay('ours', 'base'), { 'ours/it.md': text });
  expect(text).toMatch(/ plunder:|target\.hull:/);
  expect([book.errors, compareRulesets(book.ruleset('base'), book.ruleset('ours')).differences]).toEqual([[], []]);
});
