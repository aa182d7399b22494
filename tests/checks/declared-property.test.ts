import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { decisionTable } from '../../scripts/bench/decision-table.ts';
import { declaredTables } from '../../src/checks/tables/check-declared-tables.ts';
import { declaredTable } from '../../src/checks/tables/keyed-table.ts';
import { surveyTable } from '../../src/checks/tables/survey.ts';
import { Program } from '../../src/evaluate/program.ts';
import { contains } from '../../src/model/interval.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
import { outcomeOf } from './brute-force.ts';
import { product, rulebookOf, span, table } from './declared-support.ts';

const ships = ['Sloop', 'Brig', 'Junk'];
const number = fc.integer({ min: -1, max: 7 });
const numberCell = fc.oneof(
  fc.constant('any'),
  fc.tuple(number, number).map(([a, b]) => `${Math.min(a, b)} to ${Math.max(a, b)}`),
  fc
    .tuple(fc.constantFrom('#', '#+', '# or less', 'over #', 'under #'), number)
    .map(([form, n]) => form.replace('#', n)),
  fc.tuple(fc.nat(2), fc.nat(3)).map(([a, b]) => `${a}, ${a + b + 2}`),
);
const kinds = [
  { domain: '0 to 6', values: span(0, 6), cell: numberCell },
  { domain: '2d3', values: span(2, 6), cell: numberCell },
  { domain: '"0, 1, 4, 6"', values: [0, 1, 4, 6], cell: numberCell },
  {
    domain: `[${ships}]`,
    values: ships,
    cell: fc.oneof(
      fc.constant('any'),
      fc.subarray(ships, { minLength: 1 }).map((some) => some.join(', ')),
    ),
  },
];
const tables = fc
  .array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 3 })
  .chain((keys) =>
    fc.record({
      keys: fc.constant(keys),
      match: fc.constantFrom('one', 'first', 'highest'),
      rows: fc.array(fc.tuple(...keys.map(({ cell }) => cell)), { minLength: 1, maxLength: 7 }),
    }),
  );

test('gaps, overlaps and rows that never apply are just those that looking up every input finds', async () => {
  await fc.assert(
    fc.asyncProperty(tables, async ({ keys, match, rows }) => {
      const domains = keys.map(({ domain }, key) => `      K${key}: ${domain}`).join('\n');
      const body = table(keys.map((_, key) => `K${key}`).join(' | '), ...rows.map((row) => row.join(' | ')));
      const rulebook = rulebookOf(`tables:\n  t:\n    match: ${match}\n    keys:\n${domains}`, `## T\n\n${body}`);
      expect(rulebook.findings).toEqual([]);
      const [ruleset] = rulebook.rulesets;
      const index = new Program(ruleset.complete).table('t');
      const survey = surveyTable(declaredTable(ruleset.declaredTables[0]), ruleset.notation);

      const holds = (axis, runs, value) =>
        runs.some(({ min: low, max: high }) =>
          axis.slices
            .slice(low, high + 1)
            .some((slice) => (axis.kind === 'names' ? slice === value : contains(slice, value))),
        );
      const naming = (faults, input) =>
        faults.filter(({ regions }) =>
          regions.some((region) => input.every((value, key) => holds(survey.axes[key], region[key], value))),
        );
      const inputs = product(keys.map(({ values }) => values));
      const outcomes = inputs.map((input) => outcomeOf(index, input));
      inputs.forEach((input, at) => {
        expect(naming(survey.gaps, input).length, `gap at ${input}`).toBe(Number(outcomes[at] === 'no-row'));
        expect(naming(survey.overlaps, input).length, `overlap at ${input}`).toBe(Number(outcomes[at] === 'overlap'));
      });

      const findings = declaredTables(rulebook);
      const valuesOf = (wanted) =>
        findings
          .filter(({ code }) => code === wanted)
          .flatMap(({ values }) => values)
          .sort();
      if (keys.length === 1 && keys[0].values !== ships) {
        expect(valuesOf('gap')).toEqual(inputs.flat().filter((_, at) => outcomes[at] === 'no-row'));
        expect(valuesOf('overlap')).toEqual(inputs.flat().filter((_, at) => outcomes[at] === 'overlap'));
      }
      if (outcomes.includes('overlap')) return;
      const lost = findings
        .filter(({ code, severity }) => severity === 'error' && code !== 'gap')
        .map(({ place }) => place.line);
      const unused = index.table.rows.filter((_, row) => !outcomes.includes(row)).map(({ place }) => place.line);
      expect(new Set(lost)).toEqual(new Set(unused));
    }),
    { seed: 4, numRuns: 400 },
  );
}, 60_000);

test('a table split like a decision tree is sound until some rows are spoilt', () => {
  const codesWith = (faulty) => {
    const files = [decisionTable({ rows: 200, keys: 7, seed: 1, faulty })];
    return new Set(declaredTables(compileRulebook({ name: 'tree', files })).map(({ code }) => code));
  };
  expect(codesWith(0)).toEqual(new Set());
  expect(codesWith(0.1)).toEqual(new Set(['gap', 'overlap']));
});
