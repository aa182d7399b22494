import { expect, test } from 'vitest';
import { reachedBy } from '../../src/model/reached-by.ts';
import { compileRulebook } from '../../src/overlay/compile-rulebook.ts';

const text = `---
ruleset:
  title: Test
values:
  limit: least + 1
  least: 2
  usual: 2
  edge: 1
  goal: 4
  spare: 9
tables:
  guns:
    keys: [Gun]
  unused:
    keys: [Name]
rules:
  shot:
    steps:
      damage: guns(swivel).damage
  fight:
    inputs:
      start:
        range: 0 to limit
        default: usual
    steps:
      end:
        start:
          total: start
        round:
          total: total + shot().damage
        until: total >= goal
      length: end.rounds
  other:
    steps:
      value: spare
---

## Guns

| Gun    | Damage           |
| ------ | ---------------- |
| Swivel | \`calc: edge + 1\` |

## Unused

| Name | Size |
| ---- | ---- |
| A    | 1    |
`;

test('a rule reaches through inputs, processes, calls, cells and values, and no further', () => {
  const { rulesets, findings } = compileRulebook({ name: 'test', files: [{ path: 'index.md', text }] });
  expect(findings).toEqual([]);
  const { rules, tables, values } = reachedBy(rulesets[0].published, 'fight');
  expect(rules.map(({ id }) => id).sort()).toEqual(['fight', 'shot']);
  expect(tables.map(({ name }) => name)).toEqual(['guns']);
  expect(values.map(({ name }) => name).sort()).toEqual(['edge', 'goal', 'least', 'limit', 'usual']);
});
