import { expect, test } from 'vitest';
import { explanationLines } from '../../src/explain/lines.ts';
import { pageWith, rulesOf } from '../support/rules.ts';

test('an explanation fills in the values, and names the dice, the rows and the reasons', () => {
  const steps = {
    total: '(2d6 + bonus) * 2',
    pay: 'if total >= dc then wages(total).pay + 5 sp else 0',
    tip: { when: 'pay = 0', formula: 'd4' },
    taxed: 'tax(on = pay).due',
  };
  const front = {
    values: { dc: 10 },
    tables: { wages: { keys: 'Total' } },
    rules: { tax: { inputs: { on: { range: '0 gp or more' } }, steps: { due: '10% of on' } } },
  };
  const body = '## Wages\n\n| Total | Pay |\n|-|-|\n| 10+ | 2 gp |\n';
  const rules = rulesOf(pageWith(steps, { rule: { inputs: { bonus: { default: -1 } } }, front, body }));
  const { trace } = rules.evaluate('r', {}, { dice: [3, 5] });
  expect(explanationLines(trace).join('\n')).toMatchInlineSnapshot(`
    "Total: 14
        (2d6 + bonus) * 2  →  (8 + (-1)) * 2
        2d6 rolled 3, 5
    Pay: 2.5 gp
        if total >= dc then wages(total).pay + 5 sp else 0  →  2 gp + 5 sp
        Wages, for Total 14: row 10+ (page.md:30)
        total >= dc? Yes: 14 >= 10
    Tip: does not apply
        pay = 0? No: 2.5 gp = 0
    Taxed: 0.25 gp
        Tax
            Due: 0.25 gp
                10% of on  →  10% of 2.5 gp"
  `);
  expect(trace[1].details[0].rows[0].anchor).toMatch(/10/);
});

test('every roll of a long step is told, and each lookup once', () => {
  const front = { tables: { wages: { keys: 'Total' } } };
  const body = '## Wages\n\n| Total | Pay |\n|-|-|\n| 1–2 | 2 |\n';
  const rules = rulesOf(pageWith({ pay: 'repeat(1000, repeat(20, wages(d2).pay))' }, { front, body }));
  const told = Object.groupBy(rules.evaluate('r', {}, { seed: 1 }).trace[0].details, ({ kind }) => kind);
  expect(told.dice).toHaveLength(20_000);
  expect(told.rows.map(({ asked }) => asked).sort()).toEqual(['Total 1', 'Total 2']);
});
