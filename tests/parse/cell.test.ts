import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { notationFor } from '../../src/model/quantity.ts';
import { divide, fractionText } from '../../src/model/rational.ts';
import { readCell, readKey } from '../../src/parse/cell.ts';

const units = new Map([
  ['gp', { value: 1, unit: 'gp' }],
  ['sp', { value: divide(1, 10), unit: 'gp' }],
]);
const [english, german] = [notationFor('en', units), notationFor('de', units)];

function value(text, notation = english) {
  const cell = readCell(text, notation);
  return cell.kind === 'quantity' ? `${fractionText(cell.value)} ${cell.unit ?? ''}`.trim() : cell.kind;
}

/** In interval notation. */
function key(text, notation = english, options = {}) {
  const reading = readKey(text, notation, options);
  if (reading.kind !== 'numbers') return reading.code ?? reading.kind;
  const end = (number) => (number === undefined ? '' : fractionText(number));
  const shown = reading.intervals.map(
    ({ min, max, above, below }) =>
      `${min === undefined ? '(' : '['}${end(min ?? above)},${end(max ?? below)}${max === undefined ? ')' : ']'}`,
  );
  return shown.join(' ') + (reading.unit ?? '');
}

const each = (cases) => Object.entries(cases).flatMap(([expected, texts]) => texts.map((text) => [text, expected]));

describe('readCell', () => {
  test.each(
    each({
      empty: ['', ' ', '-', '--', '—', '–*'],
      '-1': ['-1', '–1', '−1'],
      2: ['+2', '02', '2*', '2\\*', '2†', '2[^1]', '2¹', '2 **'],
      '3/2': ['1½', '1 1/2', '3/2', '1.5'],
      '9/8': ['1.125'],
      8000: ['8,000', '8 000', '8\u00a0000'],
      '1/2 %': ['50%', '50 %'],
      '2500 gp': ['2,500gp', '2500 Gp'],
      '1/2 gp': ['5 SP'],
      'yes-or-no': ['Yes', 'no'],
      dice: [
        '2D6',
        '1d4−1',
        '2d8 × 10',
        '2d8 x 10',
        '2d8x10',
        '2D6 × 10 gp',
        'd%',
        '4d6kh3',
        '(1d4 + 1) × 1,000 gp',
        '1W6',
      ],
      ambiguous: ['1.200', '1.200 gp', '2,5', '1.000.000'],
      text: ['2d6 sharks', 'Add 1d4', 'd6 d6', '3-4', '30 feet', 'x'],
    }),
  )('%j is %s', (text, expected) => expect(value(text)).toBe(expected));

  test('the language decides the marks', () => {
    expect(['4.000', '2,5', '2.5', '1,200'].map((text) => value(text, german))).toEqual([
      '4000',
      '5/2',
      'ambiguous',
      'ambiguous',
    ]);
  });

  test('footnote marks are no part of dice or text', () => {
    expect([readCell('2d6*', english).formula, readCell('Sloop †', english).text]).toEqual(['2d6', 'Sloop']);
  });
});

describe('readKey', () => {
  test.each(
    each({
      '[3,4]': [
        '3-4',
        '3–4',
        '3‒4',
        '3 - 4',
        '3 to 4',
        '03–04',
        '3rd-4th',
        '3–4 feet',
        '3--4',
        '3..4',
        '3 bis 4',
        'de 3 à 4',
        '3-4*',
        '3.–4.',
      ],
      '[-7,-1]': ['-7 - -1', '−7–−1', '-7--1', '-7 to -1'],
      '[3,5]': ['+3 to +5'],
      '[1,1] [8,8] [16,16]': ['1, 8, 16', '1,8,16', '1, 8 or 16', '1; 8; 16'],
      '[1,2] [5,)': ['1-2, 5+'],
      '[1000,2000] [3000,3000]': ['1,000–2,000, 3,000'],
      '[20,)': [
        '20+',
        '≥20',
        '>= 20',
        '20 or more',
        '20 and up',
        'At least 20',
        '20 o más',
        '20 oder mehr',
        '20 ou plus',
        '20 и более',
        '20+ feet',
        '20 feet or more',
        '20–25+',
      ],
      '(,3]': ['3 or less', '<=3', '≤ 3', 'up to 3', '3 o menos', 'bis 3', '3-', '3 or fewer'],
      '(,2)': ['Less than 2', '<2', 'under 2'],
      '(15,)': ['over 15', 'more than 15', '>15'],
      '(15,50]': ['over 15 to 50', '15+ to 50'],
      '(,1)gp': ['under 1 gp'],
      '[1,3)gp': ['1 gp to under 3 gp'],
      '[1/2,2]gp': ['5 sp–2 gp', '5–20 sp'],
      '[1/2,)%': ['at least 50%', '50%+', '50+%'],
      '[1/8,1/4]': ['1/8–1/4'],
      '[96,100]': ['96–00'],
      '[0,0]': ['0', '00'],
      empty: ['', '—'],
      any: ['any', 'Any'],
      names: ['Sloop', '6 pounder', '1st mate', '2d6', '12 ή παραπάνω', '1 hour to 2 days', '3-4-5'],
      'backwards-range': ['33-28', 'over 5 to 5', '1, 9-3'],
      'mixed-units': ['5 gp–50%'],
      'ambiguous-number': ['1.200', '1.200–1.500'],
    }),
  )('%j is %s', (text, expected) => expect(key(text)).toBe(expected));

  test('a closing zero is the top face', () => {
    const onDie = (text, dieSides) => key(text, english, { dieSides });
    expect([onDie('00', 100), onDie('99-0', 100), onDie('0', 10), onDie('00-05', 100), onDie('0', 6)]).toEqual([
      '[100,100]',
      '[99,100]',
      '[10,10]',
      '[0,5]',
      '[0,0]',
    ]);
  });

  test('a comma is a decimal mark in German, except on a die', () => {
    expect([key('2,5', german), key('2,5', german, { dieSides: 6 })]).toEqual(['[5/2,5/2]', '[2,2] [5,5]']);
  });

  test('names are split at commas', () => {
    expect(readKey('Sloop*, Brig', english).names).toEqual(['Sloop', 'Brig']);
  });
});

test('any text gets a reading', async () => {
  const piece = fc.constantFrom(...'0 1 25 000 , . - – + / ½ % d gp to or under x ( * < ='.split(' '), ' ');
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 12 }), (text) => {
      expect([readCell(text, english).kind, readKey(text, german, { dieSides: 100 }).kind]).not.toContain(undefined);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('wide digits are a number', () => {
  expect(readCell('１２', notationFor())).toEqual({ kind: 'quantity', value: 12 });
});
