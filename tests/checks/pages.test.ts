import { expect, test } from 'vitest';
import { check, table } from './plain-support.ts';

test.each([
  [table('Ship | Crew', 'Sloop | 8 | fast'), 'dropped-cell', 3, '"fast" is not shown'],
  [table('Ship | Crew', '[[page|Sloop]] | 8'), 'split-cell', 3, 'wikilink'],
  [table('Ship | Crew | Guns', '`a|b` | 8'), 'split-cell', 3, 'code span'],
  [
    'Text\n| a | b | c |\n|---|---|\n| 1 | 2 | 3 |',
    'broken-table',
    2,
    'has 3 cells and the line of dashes under it has 2',
  ],
  ['> | a | b |\n> |---|\n', 'broken-table', 1, 'has 2 cells'],
  [`${table('Ship | Crew', 'Sloop | 8')}\n| Brig | 40 |`, 'broken-table', 5, 'no header'],
  [`<p></p>\n${table('Ship | Crew', 'Sloop | 8')}`, 'broken-table', 2, 'more of what stands above'],
  ['See [the guns](guns.md).', 'broken-link', 1, 'no page or file'],
  ['See [the guns][g].\n\n[g]: guns.md', 'broken-link', 1, 'guns.md'],
  ['See [[Guns]].', 'broken-link', 1, 'Guns'],
  ['See [it](../page.md).', 'broken-link', 1, 'out of the rulebook'],
  [
    '---\nrules: { fire: { steps: { a: d6 } } }\n---\n[Fire](#calc-fire)\n[Aim](#calc-aim)',
    'broken-anchor',
    5,
    'calc-aim',
  ],
  ['# Guns\n\n[up](#gnus)', 'broken-anchor', 3, 'no heading "#gnus"'],
  ['![](map.png)', 'missing-image', 1, 'map.png'],
  ['![[map.png]]', 'missing-image', 1, 'map.png'],
  ['<p>\n<img src="map.png">\n</p>', 'missing-image', 2, 'map.png'],
])('%j is one %s', (text, code, line, words) => {
  expect(check(text)).toMatchObject([
    { code, severity: 'warning', place: { line }, message: expect.stringContaining(words) },
  ]);
});

test.each([
  table('Ship | Crew', '[[page\\|Sloop]] | `a\\|b`'),
  table('Ship | Crew', 'Sloop | 8 | | '),
  table('Ship | Draught', 'Sloop | 8`', 'Brig | 12`'),
  table('Key | Or', 'Press \\` | or \\`', '\\[[ | ]]'),
  '```\n| a | b |\n|---|\n```',
  '|x| is the distance, and a | b is a choice.',
  '# Guns\n\n[a](#guns) [b](page#Guns) [[#Guns]] [c](#top) [d](https://example.org/x) [e](mailto:a@example.org)',
  'Roll [[2d6]], see [the map]({{site.baseurl}}/map) %%[[Secret]]%%',
])('%j is sound', (text) => {
  expect(check(text)).toEqual([]);
});

test('a long dropped cell is cut between characters', () => {
  const [{ message }] = check(`| Ship |\n|---|\n| Brig | ${'🦜'.repeat(30)} |\n`);
  expect(message).toContain(`"${'🦜'.repeat(19)}…"`);
});

test('a near anchor is suggested', () => {
  expect(check('# Long guns\n\n[up](#long-gun)')[0].hint).toBe('Did you mean "#long-guns"?');
});
