import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { Form } from '../../site/calculator/form.ts';
import { emptyState } from '../../src/campaign/state.ts';
import { fillIn } from '../../src/evaluate/inputs.ts';
import { Program } from '../../src/evaluate/program.ts';
import { compilePages, pageWith } from '../support/rules.ts';
import { garbled, mutated, oneOf, type Target } from './fuzzing.ts';
import { amounts, numbers } from './words.ts';

const choices = ['Sloop', 'Brig', 'Junk, large', 'None'];
const inputs = {
  n: { range: '0 to 9', default: 1, formerly: 'count' },
  fee: { range: '0 gp to n * 2 gp', step: '1 sp', default: '0 gp' },
  share: { range: '0% to 200%', step: 'any', default: '50%' },
  part: { range: '-1 or more', step: 'any', default: '1 / (n + 1)' },
  ship: { choices, default: 'Sloop', formerly_choices: { Brig: 'Snow' } },
  ships: { choices, many: 'yes' },
  armed: { default: 'no' },
  guns: { range: '1 to 4', default: 1, when: 'armed' },
  port: { type: 'text', default: 'Tortuga' },
};
const { ruleset } = compilePages(pageWith({ x: 'd6 + n' }, { rule: { inputs } }));
const [program, [rule]] = [new Program(ruleset.complete), ruleset.complete.rules];

const pair = (names: string[], texts: string[]) =>
  fc.tuple(oneOf(names), oneOf(texts)).map((parts) => String(new URLSearchParams([parts])));
const wellFormed = fc.array(
  fc.oneof(
    pair(['n', 'N', 'count', 'part', 'guns'], [...numbers, '-1']),
    pair(['fee', 'share'], [...numbers, ...amounts, '1/3%', '0.5 sp']),
    pair(['ship', 'ships'], [...choices, 'snow', 'junk-large', 'brig,sloop', 'Junk, large,Brig', '']),
    pair(['armed'], ['yes', 'no', 'true']),
    pair(['port', 'theme', 'utm_source'], ['', ' a ', 'a,b', '<b>', '龍']),
  ),
  { maxLength: 3 },
);
const slips = [...'-.,/+%&=', '%00', '%ff', 'e99', '&__proto__=', '&constructor=', '9'.repeat(400), 'a'.repeat(2001)];
const queries = mutated(
  wellFormed.map((pairs) => pairs.join('&')),
  slips,
);

function fillsOrSays(query: string): void {
  const form = new Form({ program, state: emptyState }, rule, [...new URLSearchParams(query)]);
  const problems = [...form.strays, ...form.fields.flatMap(({ problem }) => problem ?? [])];
  assert.equal(form.isReady, problems.length === 0);
  for (const { message, hint = '' } of problems) assert.doesNotMatch(message + hint, garbled);
  if (!form.isReady) return;
  const again = fillIn(program, rule, Object.fromEntries(new URLSearchParams(form.link())));
  const valuesOf = ({ fields }) => fields.map(({ value }) => value);
  assert.deepEqual(valuesOf(again), valuesOf(form), 'The link of the form does not lead back to it');
}

export const addressTargets: Target[] = [
  { name: 'calculator addresses', share: 5, property: fc.property(queries, fillsOrSays) },
];
