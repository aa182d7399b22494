import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { parseFormula, parseRange } from '../../src/parse/formula/parser.ts';
import { RuleError } from '../../src/runtime.ts';
import { assertInside, filled, garbled, mutated, oneOf, soup, type Target } from './fuzzing.ts';
import { amounts, dice, notations, numbers } from './words.ts';

/** The rule in rules.ts declares these. */
const names = [
  ...['n', 'ship', 'ships', 'sloop', '"Brig"', 'yes', 'maybe', 'row', 'row.fee', 't(d6).fee'],
  ...['maybe otherwise 1', 'other(n = n).roll', 'constructor', '__proto__'],
];
const operators = ['+', '-', '*', '/', 'x', '×', 'of', '=', '!=', '<', '≥', 'in', 'not in', 'and', 'or', 'otherwise'];
const signs = [
  ...operators,
  ...'()[]{},.;%!?^&$"\'“” ',
  ...[' if ', ' then ', ' else ', ' not ', ' to ', ' keep ', ' reroll ', ' gp', ' rounded up', 'd', 'kh'],
  ...['('.repeat(41), '+1'.repeat(251)],
];
const shapes = [
  ...['floor(<f>)', 'max(<f>, <f>)', 'mod(<f>, <f>)', 'clamp(<f>, <f>, 9)', 'repeat(<f>, <f>)', 'count(<f>)'],
  ...['(<f>)d(<f>)', 't(<f>).fee', 't(<f>)', 'other(n = <f>).roll', '[<f>, <f>]', '-<f>', '(not <f>)', '(<f>)%'],
  ...['(<f>) gp', '(if <f> > 1 then <f> else <f>)', '(if <f> then 1 else if <f> then 2 else 3)'],
];

export const { wellFormed } = fc.letrec<{ wellFormed: string }>((tie) => {
  const parts = { f: tie('wellFormed'), operator: oneOf([...operators, '+', '-', '*']) };
  return {
    wellFormed: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(oneOf([...numbers, ...amounts]), oneOf(names), dice),
      filled(['(<f> <operator> <f>)', '<f> <operator> <f>'], parts),
      filled(shapes, parts),
    ),
  };
});

export const formulas = fc.oneof(wellFormed, mutated(wellFormed, signs), soup([...numbers, ...names, ...signs]));
export const ranges = mutated(filled(['<f> to <f>', '<f> or more', '<f> or less'], { f: wellFormed }), signs, 1);

function readsOrPoints(parse: typeof parseRange, texts: fc.Arbitrary<string>) {
  return fc.property(texts, notations, (written, notation) => {
    const text = written.replace(/[\r\n]/g, ' ');
    try {
      JSON.stringify(parse({ text, place: { file: 'formula', line: 1, column: 1 } }, notation), (key, value) => {
        if (key === 'span') assert(0 <= value[0] && value[0] <= value[1] && value[1] <= text.length);
        if (typeof value === 'number') assert(Number.isFinite(value));
        return typeof value === 'bigint' ? String(value) : value;
      });
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      assertInside(caught.problems[0].place, text);
      assert.doesNotMatch(`${caught.message} ${caught.problems[0].hint ?? ''}`, garbled);
    }
  });
}

export const formulaTargets: Target[] = [
  { name: 'formulas', share: 10, property: readsOrPoints(parseFormula, formulas) },
  { name: 'ranges', share: 3, property: readsOrPoints(parseRange, ranges) },
  { name: 'dice', share: 10, property: readsOrPoints(parseFormula, mutated(dice, [...numbers, ...signs])) },
];
