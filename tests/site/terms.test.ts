import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { lexiconOf } from '../../site/search/lexicon.ts';
import { suggestionFor, summaryOf } from '../../site/search/summary.ts';
import { termsOf } from '../../site/search/terms.ts';
import { languageFiles } from '../../src/cli/site/search-language.ts';
import { stemmerPath, wordsOf } from '../../src/render/search/words.ts';

/** From the files that a site in this language gets. */
async function lexiconFor(language: string, text: string) {
  const files = await languageFiles(language);
  const { stemmer } = await import(`data:text/javascript,${encodeURIComponent(files.get(stemmerPath) as string)}`);
  const dictionaryAt = async (path: string) => String(gunzipSync(files.get(path)!)).split('\n');
  return lexiconOf({ language, words: wordsOf(text), sections: 1 }, stemmer, dictionaryAt);
}

const english = await lexiconFor(
  'en',
  `The crew’s cannon can fire in a mutiny. An épée deals 1d6 + 1, or 2d6, and costs 1,000 gp. Hire a cook or a bosun.
  Loot is lasting. Sneaking and begging fill the chest of the house. Initiative. A ship sunk.`,
);

const read = async (query: string, lexicon = english) =>
  (await termsOf(query, lexicon)).map(({ readings }) => readings.map(({ words }) => words.join(' ')));

test.each([
  ['bosn', [['bosun']]],
  ['cannonfire', [['cannon fire']]],
  ['Mutany', [['mutiny']]],
  ['mtuiny', [['mutiny']]],
  ['mutinying', [['mutiny']]],
  ['looting', [['loot']]],
  ['canon', [['cannon']]],
  ['fure', [['fire']]],
  ['co', [['co']]],
  ['EPEE', [['epee']]],
  ["crew's", [['crew']]],
  ['1000', [['1000']]],
  ['1001', [[]]],
  ['d6+1', [['1d6+1']]],
  ['2d8', [[]]],
  ['how do I hire a cook?', [['hire'], ['cook']]],
  ['how far does fire', [['fire']]],
  ['who goes first', [['initiative']]],
  ['the boat is sinking', [['ship'], ['sunk']]],
  ['the', [['the']]],
  ['"?"', []],
])('%j is read as %j', async (query, readings) => {
  expect(await read(query)).toEqual(readings);
});

test.each([
  ['stealing', 'sneaking'],
  ['bragging', 'begging'],
  ['cheat', 'chest'],
  ['horse', 'house'],
])('the real word %s is never taken for %s, which is only offered', async (word, near) => {
  const terms = await termsOf(`the ${word} crew`, english);
  expect(terms[0].readings).toEqual([]);
  expect(suggestionFor(`the ${word} crew`, { terms })).toBe(`the ${near} crew`);
});

test.each([
  ['de', 'Schiffes', 'Schiffe', 'schiffe'],
  ['fr', 'abordages', 'abordage', 'abordage'],
  ['es', 'cañones', 'cañón', 'canon'],
  ['ru', 'корабли', 'корабль', 'корабль'],
  ['nb', 'skipene', 'skip', 'skip'],
])('in %s, %s finds %s', async (language, typed, inBook, reading) => {
  expect(await read(typed, await lexiconFor(language, inBook))).toEqual([[reading]]);
});

test('every language that has a stemmer gets it, and any other is searched as it is typed', async () => {
  for (const language of 'ar bg da el fi ga hu hy id it lt ne nl pt ro sa sr sv ta tr uk'.split(' ')) {
    expect((await languageFiles(language)).get(stemmerPath), language).toContain('@orama/stemmers');
  }
  expect(await read('llong', await lexiconFor('cy', 'llong'))).toEqual([['llong']]);
});

test('without a list of the language’s words, a near spelling is only offered', async () => {
  expect(await termsOf('Rand', await lexiconFor('de', 'Wand'))).toEqual([
    { typed: 'rand', readings: [], suggestion: 'wand' },
  ]);
});

test.each([
  ['cannon', 5, true, '5 results.'],
  ['mutany', 2, true, '2 results for “mutiny”.'],
  ['cannon cost', 78, false, 'Nothing has all of these words. These come closest.'],
  ['cannon cost', 9, true, '9 results.'],
  ['cannon candelabra', 5, true, '5 results for “cannon”. Nothing for “candelabra”.'],
  ['candelabra', 0, true, 'Nothing in these rules for “candelabra”.'],
])('%s, with %i hits, one with every word (%s): %s', async (query, total, hasWhole, summary) => {
  expect(summaryOf({ terms: await termsOf(query, english), total, hasWhole })).toBe(summary);
});
