import { expect, test } from 'vitest';
import { exportedTables } from '../../src/emit/export/export-files.ts';
import { show } from './support.ts';

const tides = {
  'sea/tides.md':
    '---\nvalues: { hours: 6 }\n---\n# Tides\n\nThey turn in `calc: hours` hours. ^turn\n\n## Spring\n\nHigh, at [the quay](quay.md).\n\n### Why\n\nThe moon.\n\n' +
    '## Neap\n\n- Low ^low\n- Slack\n\n| Day | Feet |\n|---|---|\n| One | Two |\n\n^heights\n\n## GM only\n\nKraken.',
  'sea/quay.md': '',
  'plot.md': '---\npublish: no\n---\nKraken. ^one',
};

test.each([
  ['tides#^turn', 'They turn in 6 hours.'],
  ['tides#^low', 'Low'],
  ['tides#^heights', 'Day Feet One Two From Tides'],
  ['tides#Spring', 'Spring High, at the quay . Why The moon. From Tides'],
  ['tides', expect.stringMatching(/^They turn.*Spring.*Two From Tides$/)],
  ...['plot', 'plot#^one', 'tides#GM only', 'nowhere'].map((secret) => [secret, '']),
])('![[%s]]', (target, words) => {
  expect(show({ ...tides, 'a.md': `![[${target}]]` }).words).toEqual(words);
});

test('an embed keeps its links, and brings no id, heading or search record', () => {
  const { html, searchRecords } = show({ ...tides, 'a.md': 'See ![[tides#Spring]]' });
  expect(html).toMatch(/^<div>See <div class="embed">.*href="\/sea\/quay\/".*href="\/sea\/tides\/#spring"/s);
  expect(html).not.toMatch(/ id=|<h\d/);
  expect(searchRecords.filter((record) => JSON.stringify(record).includes('The moon'))).toHaveLength(1);
});

test('a cell shows and exports what it embeds', () => {
  const { words, rulebook } = show({
    ...tides,
    'a.md': '| d2 | Is |\n|---|---|\n| 1 | ![[tides#^turn]] |\n| 2 | Calm ![[plot]] |',
  });
  const [, { rows, roll }] = exportedTables(rulebook, []).find(([name]) => name.startsWith('a/'));
  expect(words).toContain('They turn in 6 hours.');
  expect(rows.map(([, text]) => text)).toEqual(['They turn in 6 hours.', 'Calm']);
  expect(roll.parts[0].entries[0].results[0].text).toBe('They turn in 6 hours.');
});

test('a circle ends in a link, and notes that double each other stay small', () => {
  expect(show({ 'a.md': 'One ![[b]]', 'b.md': 'Two ![[a]]' }).html).toBe('<p>One Two <a href="/a/">a</a></p>');
  expect(show('# A\n\n## S\n\nOnce ![[#S]]').words.match(/Once/g)).toHaveLength(2);
  const chain = Object.fromEntries(
    [...'abcdef'].map((name, at) => [`${name}.md`, `Go ${`![[${'bcdefa'[at]}]]`.repeat(20)}`]),
  );
  expect(show(chain).words.match(/Go/g).length).toBeLessThan(600);
});
