import { expect, test } from 'vitest';
import { renderSite } from '../../src/render/render-site.ts';
import type { ProsePage } from '../../src/render/site.ts';
import { compilePages } from '../support/rules.ts';

const book = (groups: string, more = {}) =>
  compilePages({
    'index.md': '# Rules',
    'sea/index.md': `---\nruleset: { title: Sea }\npage_groups:\n${groups}\n---\n`,
    'sea/about.md': '# About',
    'sea/cannon.md': '# Cannon',
    'sea/port-dues.md': '# Port dues',
    'sea/ramming.md': '---\norder: 1\n---\n# Ramming',
    'sea/ships/sloop.md': '# Sloop',
    'sea/kraken.md': '---\npublish: no\n---\n# Kraken',
    ...more,
  });

const pageAt = ({ rulebook }, address) =>
  renderSite(rulebook).site.pages.find((page) => page.address === address) as ProsePage;
const listed = (groups) => groups.map(({ title, items }) => [title, ...items.map(({ href }) => href)]);

const groups = '  In a fight: [cannon.md, ramming]\n  Monsters: kraken\n  1720: [ships/, Port dues]';

test('groups order the menu, the front page and the turning of pages, and change no address', () => {
  const expected = [
    [undefined, '/sea/about/'],
    ['In a fight', '/sea/cannon/', '/sea/ramming/'],
    ['1720', '/sea/ships/', '/sea/port-dues/'],
  ];
  expect(book(groups).check()).toEqual([]);
  expect(listed(pageAt(book(groups), 'sea/').cards)).toEqual(expected);
  const { frame, previous, next } = pageAt(book(groups), 'sea/cannon/');
  expect(listed(frame.navigation.groups)).toEqual(expected);
  expect([previous?.title, next?.title]).toEqual(['About', 'Ramming']);
});

test('house rules inherit the groups, and may put their base in one of their own', () => {
  const ours = book(groups, {
    'ours/index.md': '---\nruleset: { extends: sea }\npage_groups: { As printed: sea }\n---',
  });
  expect(ours.check()).toEqual([]);
  expect(listed(pageAt(ours, 'ours/').cards)).toEqual([['As printed', '/ours/sea/']]);
  expect(listed(pageAt(ours, 'ours/sea/').cards)[1]).toEqual(['In a fight', '/ours/sea/cannon/', '/ours/sea/ramming/']);
});

test('a misspelt page and a page in two groups are reported', () => {
  const faulty = book('  Guns: [canon, ramming]\n  Hulls: [ramming]');
  expect(faulty.check()).toMatchObject([
    { code: 'broken-link', message: '"canon" is not a page of this folder.', hint: 'Did you mean "cannon"?' },
    { code: 'defined-twice', message: '"ramming" is already in the group "Guns".' },
  ]);
  expect(listed(pageAt(faulty, 'sea/').cards).at(-1)).toEqual(['Guns', '/sea/ramming/']);
});
