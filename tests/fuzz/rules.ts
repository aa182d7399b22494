// What the parsers accept goes on through the compiler, the checks and the evaluator.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { Budget } from '../../src/dice/budget.ts';
import { seededDice } from '../../src/dice/source.ts';
import { fillIn } from '../../src/evaluate/inputs.ts';
import { oddsOfStep } from '../../src/evaluate/odds/step-odds.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program } from '../../src/evaluate/program.ts';
import { oddsAnswer, resultAnswer } from '../../src/explain/answers.ts';
import { RuleError } from '../../src/runtime.ts';
import { compilePages, pageWith } from '../support/rules.ts';
import { cells } from './cells.ts';
import { formulas, ranges, wellFormed } from './formulas.ts';
import { assertInside, assertSound, garbled, oneOf, type Target } from './fuzzing.ts';
import { amounts, numbers } from './words.ts';

const inputs = {
  n: { range: '0 to 3', default: 1 },
  ship: { choices: ['Sloop', 'Brig'], default: 'Sloop' },
  ships: { choices: ['Sloop', 'Brig'], many: 'yes' },
};

function pageOf({ formula = 'row.fee', key = '4–6', cell = '2', domain = 'any', input = {} }) {
  const front = { tables: { t: { keys: { Roll: domain } } }, rules: { other: { inputs, steps: { roll: 'n d4' } } } };
  const steps = { row: 't(d6)', maybe: { when: 'd2 = 1', formula: 'd4' }, result: formula };
  return pageWith(steps, {
    front,
    rule: { inputs: { ...inputs, ...input } },
    body: `## T\n\n| Roll | Fee |\n|-|-|\n| 1–3 | 1 |\n| ${key} | ${cell} |\n`,
  });
}

function answersOrSays(page: string, job: () => unknown): void {
  try {
    assert.doesNotMatch(JSON.stringify(job()), garbled);
  } catch (caught) {
    if (!(caught instanceof RuleError)) throw caught;
    assertInside(caught.problems[0].place, page);
  }
}

function survives(page: string, given = {}): void {
  const { ruleset, check } = compilePages(page);
  const findings = check();
  assertSound(findings, { 'page.md': page });
  const rule = ruleset.complete.rules.find(({ id }) => id === 'r');
  if (!rule) return assert.notDeepEqual(findings, []);

  const program = new Program(JSON.parse(JSON.stringify(ruleset.complete)));
  const { fields, problems } = fillIn(program, rule, given);
  if (problems.length > 0) return assertInside(problems[0].place, page);
  const values = fields.map(({ value }) => value);
  const step = rule.steps.at(-1);
  answersOrSays(page, () => oddsAnswer(oddsOfStep(program, rule, values, step, new Budget(300_000)), step, program));
  answersOrSays(
    page,
    (trace = []) => (play(program, rule, values, seededDice(1), trace), resultAnswer(trace, program)),
  );
}

const text = fc.oneof(cells, oneOf([...numbers, ...amounts]), wellFormed);
const changes = fc.record({ key: cells, cell: cells, domain: cells }, { requiredKeys: [] });
const declared = fc.record({ range: fc.oneof(text, ranges), step: text, default: text }, { requiredKeys: [] });
const given = fc.dictionary(oneOf(['n', 'ships', 'extra', '__proto__']), text, { maxKeys: 1 });

export const ruleTargets: Target[] = [
  { name: 'formulas in a rule', property: fc.property(formulas, (formula) => survives(pageOf({ formula }))) },
  { name: 'cells, keys and domains in a rule', property: fc.property(changes, (change) => survives(pageOf(change))) },
  {
    name: 'inputs, as declared and as given',
    property: fc.property(declared, given, (extra, values) =>
      survives(pageOf({ formula: 'extra', input: { extra } }), values),
    ),
  },
];
