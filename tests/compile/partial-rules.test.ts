import { expect, test } from 'vitest';
import { compilePages } from '../support/rules.ts';

const page = `---
rules:
  haul:
    inputs:
      hands: 1 to 4
      rope: { range: 1 to 3, default: 1 }
    steps:
      pull: d6 + hands
      strain: pull * rope
      share: 12 / hands
    show: [strain, share]
    decision: { input: rope, aim: strain }
    examples:
      - { given: { hands: 1 }, dice: [3], expect: { strain: 4 } }
  hoist:
    steps:
      height: haul(hands = 2, rope = 2).strain
      each: haul(hands = 3).share
    examples:
      - { dice: [1, 1], expect: { height: 6 } }
---
`;

function found(...edits) {
  const compiled = compilePages(edits.reduce((text, [old, slip]) => text.replace(old, slip), page));
  return { ...compiled, findings: compiled.check().map(({ code, place }) => `${place.line} ${code}`) };
}

const slips = [
  [['d6 + hands', 'd6 + hnds'], '8 unknown-name'],
  [['d6 + hands', 'd6 + ('], '8 bad-formula'],
  [[' d6 + hands', ''], '8 missing-value'],
  [['range: 1 to 3', 'range: 3 to 1'], '6 backwards-range'],
  [['{ range: 1 to 3, default: 1 }', 'long'], '6 wrong-shape'],
];

const further = [
  [['hands: 1 to 4', 'hands: 0 to 4'], '10 division-by-zero'],
  [['[strain, share]', '[strain, shore]'], '11 unknown-step'],
  [['input: rope', 'input: rop'], '12 unknown-input'],
  [['3).share', '3).shore'], '18 unknown-step'],
  [['hands = 3', 'hands = 3 gp'], '18 mixed-units'],
];

test.each(slips)('%j is one finding, and hides no other', (slip, finding) => {
  expect(found(slip).findings).toEqual([finding]);
  for (const [other, another] of further) expect(found(slip, other).findings).toEqual([finding, another]);
});

test('a rule with a fault, and those that call it, keep their sound steps but are not published', () => {
  const { complete, published } = found(slips[0][0]).ruleset;
  expect(complete.rules.map(({ steps }) => steps.map(({ name }) => name))).toEqual([['share'], ['each']]);
  expect(published.rules).toEqual([]);
  expect(found().ruleset.published.rules).toHaveLength(2);
});
