// Formulas put together at random, most of them nonsense. One that compiles must run, explain and store without a
// fault of ours, and give what its generated schema says.
import { Ajv } from 'ajv';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { signaturesOf } from '../../src/emit/data/signatures.ts';
import { Program } from '../../src/evaluate/program.ts';
import { explanationLines } from '../../src/explain/lines.ts';
import { load, RuleError } from '../../src/runtime.ts';
import { compilePages, pageWith } from '../support/rules.ts';

const body = 'Table: Bag\n\n| d3 | Hue | Pay | Odd |\n|-|-|-|-|\n| 1–2 | Red | d2 gp | yes |\n| 3 | Blue | – | no |\n';
const inputs = {
  crew: { each: { name: 'text', hp: '0 to 9' }, default: 'Ann, 1; Bo, 2' },
  hues: { from: 'bag.hue', many: 'yes', default: 'Red' },
};
const atoms = [
  '1',
  '1/3',
  'd2',
  '"Red"',
  'yes',
  '[]',
  'faces(2d3)',
  'crew',
  'hues',
  'roll(bag)',
  'draw(bag, 2)',
  'every(bag)',
  '"`calc: d2`!"',
  '[1 to 2]',
  'first(crew)',
];
const shapes = [
  ...'count sum min max any first distinct sets'.split(' ').map((name) => `${name}(A)`),
  ...'highest pairs ranked item'.split(' ').map((name) => `${name}(A, B)`),
  ...'+ - = in otherwise'.split(' ').map((sign) => `(A ${sign} B)`),
  ...'hp hue pay odd value first'.split(' ').map((field) => `(A).${field}`),
  '[A, B]',
  '[A]',
  '[B for it in A]',
  '[it for it in A where it = B]',
  '[[it, B] for it in A]',
  '(if d2 = 1 then A else B)',
  'record(hp = A, name = B)',
  '(A) with (hp = B)',
];
const formulaOf = (depth) =>
  depth === 0
    ? fc.constantFrom(...atoms)
    : fc
        .tuple(fc.constantFrom(...shapes), fc.oneof(formulaOf(depth - 1), formulaOf(0)), formulaOf(0))
        .map(([shape, A, B]) => shape.replace(/\b[AB]\b/g, (part) => ({ A, B })[part]));

test('what compiles, runs', async () => {
  const formulas = await fc.sample(formulaOf(3), {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? 400),
  });
  const rules = Object.fromEntries(
    formulas.map((x, at) => [`r${at}`, { inputs: structuredClone(inputs), steps: { x } }]),
  );
  const { published } = compilePages(pageWith({ x: '1' }, { front: { tables: { bag: {} }, rules }, body })).ruleset;
  const [runtime, ajv] = [load(published), new Ajv({ strict: false })];
  const schemas = signaturesOf(new Program(published)).properties.rules.properties;
  const faults = published.rules.flatMap(({ id, steps: [{ formula }] }) => {
    try {
      const { values, trace } = runtime.evaluate(id, {}, { seed: 1 });
      expect(explanationLines(trace).join()).not.toMatch(/undefined|object|NaN/);
      expect(ajv.validate(schemas[id].properties.outputs, values), JSON.stringify(values)).toBe(true);
      expect(runtime.odds(id, {}, 'x').outcomes.map(({ value }) => value)).toContainEqual(values.x);
      return [];
    } catch (caught) {
      return caught instanceof RuleError ? [] : `${formula.text}: ${caught.message}`;
    }
  });
  expect(faults).toEqual([]);
  expect(published.rules.length).toBeGreaterThan(formulas.length / 10);
});
