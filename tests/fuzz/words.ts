// What the generators of several languages share.
import * as fc from 'fast-check';
import { notationFor } from '../../src/model/quantity.ts';
import { filled, oneOf } from './fuzzing.ts';

const units = new Map([
  ['gp', { value: 10, unit: 'sp' }],
  ['sp', { value: 1, unit: 'sp' }],
  ['days', { value: 1, unit: 'days' }],
]);
export const notations = fc.constantFrom('en', 'de').map((language) => notationFor(language, units));

export const numbers = [
  ...['0', '1', '2', '3', '6', '08', '00', '20', '96', '100', '99999999999999999999'],
  ...['1.5', '2,5', '1/3', '1/0', '½', '1½', '1,000', '1.200', '1,125', '1.2.3'],
];
export const amounts = ['50%', '2 gp', '5 sp', '3 days'];

const small = oneOf(['0', '1', '1', '2', '2', '3', '6']);
const diceWords = filled(
  [
    ...[' with advantage', ' with disadvantage', ' keep highest <n>', ' drop lowest', ' reroll <n>'],
    ...[' reroll <n> to <n> once', ' exploding', ' exploding on <n> to <n> at most <n> times'],
  ],
  { n: small },
);

export const dice = filled(
  ['<count>d<sides>', '<count>d<sides><suffix>', '<count>d<sides><suffix><words>', '2W<sides>'],
  {
    count: oneOf(['', '', '', '0', '2', '3', '4']),
    sides: oneOf(['0', '1', '2', '4', '6', '6', '%', '00', '66', 'F', '99999999999999999999']),
    suffix: filled(['', 'k', 'kh<n>', 'kl<n>', 'dl<n>', 'dh', 'r<n>', 'ro<n>', '!', 'r<n>!', 'khkl'], { n: small }),
    words: diceWords,
  },
);
