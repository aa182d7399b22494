// Slips of the pen in the shipped tables. Each mutant's page is edited as text and compiled again.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { declaredTables } from '../../src/checks/tables/check-declared-tables.ts';
import { loadRulebook } from '../../src/cli/read/load.ts';
import { shippedRules } from '../../src/cli/read/shelf.ts';
import { RuleError } from '../../src/diagnostics/rule-error.ts';
import { Budget } from '../../src/dice/budget.ts';
import { seededDice } from '../../src/dice/source.ts';
import { Program } from '../../src/evaluate/program.ts';
import { stillFrame } from '../../src/evaluate/run-steps.ts';
import { slotsRead } from '../../src/model/expression.ts';
import { contains, restoreInterval } from '../../src/model/interval.ts';
import { add, compare, fractionText, multiply } from '../../src/model/rational.ts';
import { restoreNumber } from '../../src/model/stored.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';
import { parsePage } from '../../src/parse/parse-page.ts';
import { outcomeOf } from './brute-force.ts';
import { product, span } from './declared-support.ts';

const dice = seededDice(4);
const anyOf = (items) => items[dice(0, items.length - 1, '')];

/** Each gives the lines that replace a row's, or nothing where it does not apply. */
const slips = {
  'moved bound': (line, row, { table, markdown }) =>
    nudged(
      line,
      markdown.rows[row],
      table.keys
        .filter(({ type }) => type.kind === 'number')
        .map(({ column }) => table.columns.findIndex(({ name }) => name === column)),
    ),
  'dropped row': (_line, _row, { table }) => (table.rows.length > 1 ? [] : undefined),
  'doubled row': (line) => [line, line],
  'changed derived cell': (line, row, { table, markdown, conditions }) =>
    nudged(
      line,
      markdown.rows[row],
      [...slotsRead(conditions.map(({ root }) => root))].filter(
        (column) => !table.keys.some((key) => key.column === table.columns[column].name),
      ),
    ),
};

function nudged(line, { cells }, columns) {
  const numbers = columns.flatMap((column) => {
    const { text, place, calc } = cells[column];
    return calc
      ? []
      : [...text.matchAll(/\d+/g)].map(({ 0: digits, index }) => ({ digits, at: place.column - 1 + index }));
  });
  if (numbers.length === 0) return undefined;
  const { digits, at } = anyOf(numbers);
  return [
    line.slice(0, at) + (Number(digits) + (Number(digits) === 0 ? 1 : anyOf([-1, 1]))) + line.slice(at + digits.length),
  ];
}

/** What a key promises: its domain, near enough to the numbers that are written, or else all from its first row to its last. */
function valuesOf(key, cells) {
  if (key.type.kind === 'boolean') return [true, false];
  if (key.type.kind === 'text') return key.domain?.names ?? [...new Set(cells.flatMap(({ names = [] }) => names))];
  const step = key.domain?.step === undefined ? undefined : restoreNumber(key.domain.step);
  const written = cells.flatMap(({ ranges = [] }) => ranges.map(restoreInterval));
  const endsOf = (ranges) =>
    ranges
      .flatMap(Object.values)
      .filter((end) => end !== undefined)
      .sort(compare);
  const isList = written.every(({ min, max }) => min !== undefined && max !== undefined && compare(min, max) === 0);
  const declared = key.domain?.ranges.map(restoreInterval);
  const isBetweenRows = (value) =>
    written.some(({ min, above }) => contains({ min, above }, value)) &&
    written.some(({ max, below }) => contains({ max, below }, value));
  const allowed = declared ?? written;
  const ends = endsOf([...allowed, ...written]);
  const near = ends.flatMap((end) => span(-2, 2).map((by) => add(end, multiply(by, step ?? 1))));
  return [...new Map(near.map((value) => [fractionText(value), value])).values()]
    .filter(
      (value) => allowed.some((range) => contains(range, value)) || (!declared && !isList && isBetweenRows(value)),
    )
    .sort(compare);
}

function isContradictory({ table, conditions }, program) {
  const index = program.table(table.name);
  const inputs = product(
    table.keys.map((key, at) =>
      valuesOf(
        key,
        table.rows.map((row) => row.keys[at]),
      ),
    ),
  );
  const outcomes = inputs.map((input) => outcomeOf(index, input));
  if (outcomes.includes('no-row') || outcomes.includes('overlap')) return true;
  if (table.match !== 'all' && table.rows.some((_, row) => !outcomes.includes(row))) return true;
  return table.rows.some((stored, row) =>
    conditions.some((condition) => {
      const frame = { ...stillFrame([], new Budget()), dice };
      try {
        frame.slots = table.columns.map(({ name }) =>
          stored.formulas?.[name] ? program.runner(stored.formulas[name])(frame) : index.column(name)[row],
        );
        return program.runner(condition)(frame) === false;
      } catch (caught) {
        if (caught instanceof RuleError) return false;
        throw caught;
      }
    }),
  );
}

function* mutantsOf(root, tries) {
  const name = basename(root);
  const { rulebook } = loadRulebook(root);
  const [ruleset] = rulebook.rulesets;
  if (ruleset.overlay) return;
  const files = ruleset.pages.map(({ file }) => ({ path: file, text: readFileSync(join(root, file), 'utf8') }));
  const parsed = new Map(files.map((file) => [file.text, parsePage(file)]));
  const parse = (file) => parsed.get(file.text) ?? parsePage(file);

  for (const declared of ruleset.declaredTables) {
    for (const [slip, edit] of Object.entries(slips)) {
      for (let tried = 0; tried < tries * (slip === 'changed derived cell' ? 10 : 1); tried++) {
        const row = anyOf([...declared.table.rows.keys()]);
        const { file, line } = declared.table.rows[row].place;
        const lines = files.find(({ path }) => path === file).text.split('\n');
        const written = edit(lines[line - 1], row, declared);
        if (!written) continue;
        const text = lines.toSpliced(line - 1, 1, ...written).join('\n');
        const mutant = compileRulebook({
          name,
          files: files.map((other) => (other.path === file ? { path: file, text } : other)),
          parse,
        });
        yield {
          slip,
          mutant,
          name: declared.table.name,
          where: `${name}/${file}:${line} ${slip}: ${written.join(' ')}`,
        };
      }
    }
  }
}

test('every mutant that brute force shows to be contradictory is caught', () => {
  const counts = Object.fromEntries(
    Object.keys(slips).map((slip) => [slip, { mutants: 0, contradictory: 0, caught: 0, refused: 0, flaggedBeyond: 0 }]),
  );
  const shipped = readdirSync(shippedRules).flatMap((name) => (name.includes('.') ? [] : join(shippedRules, name)));
  // The shipped rules work out what can be derived instead of printing it, so those columns come from a fixture.
  for (const ruleset of [...shipped, join(import.meta.dirname, 'fixtures/sound')]) {
    for (const { slip, mutant, name, where } of mutantsOf(ruleset, Number(process.env.MUTANTS ?? 1))) {
      const tally = counts[slip];
      tally.mutants++;
      const [compiled] = mutant.rulesets;
      const declared = compiled.declaredTables.find(({ table }) => table.name === name);
      if (!declared) {
        expect(mutant.findings, where).not.toEqual([]);
        tally.refused++;
        continue;
      }
      const errors = declaredTables({ ...mutant, rulesets: [{ ...compiled, declaredTables: [declared] }] }).filter(
        ({ severity }) => severity === 'error',
      );
      if (!isContradictory(declared, new Program(compiled.complete))) {
        expect
          .soft(
            errors.filter(({ code }) => code === 'overlap' || code === 'unreachable-row'),
            where,
          )
          .toEqual([]);
        tally.flaggedBeyond += Number(errors.length > 0);
        continue;
      }
      tally.contradictory++;
      tally.caught += Number(errors.length > 0);
      expect.soft(errors, where).not.toEqual([]);
    }
  }
  if (process.env.MUTANTS) console.table(counts);
  for (const { contradictory } of Object.values(counts)) expect(contradictory).toBeGreaterThan(0);
}, 300_000);
