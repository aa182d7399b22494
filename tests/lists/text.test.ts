import { expect, test } from 'vitest';
import { chances, compilePages, pageWith, rulesOf } from '../support/rules.ts';

const body = `
Table: Meetings

| d4 | Meeting |
|----|---------|
| 1  | \`calc: 2d6\` **goblins**, carrying \`calc: roll(finds)\` |
| 2  | A tinker who asks \`calc: toll\` |
| 3  | Nobody |
| 4  | – |

Table: Finds

| d2 | Find |
|----|------|
| 1  | a brass key |
| 2  | a map |
`;
const front = { values: { toll: '5 sp' }, tables: { meetings: {}, finds: {} } };
const pageOf = (steps) => pageWith(steps, { front, body });

test.each([
  ['roll(meetings).meeting', [1, 3, 4, 1], '7 goblins, carrying a brass key'],
  ['meetings(2).meeting', [], 'A tinker who asks 0.5 gp'],
  ['meetings(3).meeting', [], 'Nobody'],
  ['meetings(4).meeting otherwise "Fog"', [], 'Fog'],
  ['if d2 = 1 then "Rain" else meetings(3).meeting', [1], 'Rain'],
  [{ text: 'At dusk: `calc: meetings(d2)`.' }, [1, 1, 1, 2], 'At dusk: 2 goblins, carrying a map.'],
  [{ text: 'You find `calc: draw(finds, 2)`.' }, [2, 1], 'You find a brass key and a map.'],
  [{ text: '`calc: d4` `calc: if yes then "rat" else "rats"`, 1,000 <b>' }, [1], '1 rat, 1,000 <b>'],
])('%j with the faces %j is "%s"', (x, dice, text) => {
  expect(rulesOf(pageOf({ x })).evaluate('r', {}, { dice }).values.x).toBe(text);
});

test('texts that would be one name stay apart in the odds', () => {
  const steps = { a: { text: 'Run!' }, b: { text: 'run' }, x: 'if d4 = 1 then a else b' };
  expect(chances(rulesOf(pageOf(steps)).odds('r', {}, 'x'))).toEqual({ 'Run!': '1/4', run: '3/4' });
});

test('the page shows what to roll', () => {
  expect([...compilePages(pageOf({ x: '1' })).ruleset.calculated.values()]).toEqual([
    '2d6',
    '[roll on Finds]',
    '0.5 gp',
  ]);
});

test.each([
  ['meetings(3).meeting = "Nobody"', 'cannot be compared'],
  [{ text: 'calc: d6 rats' }, 'lacks a backtick'],
  [{ text: 'Some `calc: rats`' }, 'Nothing is called "rats"'],
  [{ text: 'Rats', formula: '1' }, 'beside a formula'],
])('%j is refused', (x, words) => {
  expect(compilePages(pageOf({ x })).rulebook.findings).toMatchObject([{ message: expect.stringContaining(words) }]);
});

test('a fault in a cell is one finding, at its own word', () => {
  const page = pageOf({ x: '1' }).replace('roll(finds)', 'roll(fnds)');
  const lines = page.split('\n');
  const places = compilePages(page).rulebook.findings.map(({ place }) =>
    lines[place.line - 1].substr(place.column - 1, place.length),
  );
  expect(places).toEqual(['fnds']);
});

test('a note that reads its own table is no circle', () => {
  const notes = 'Table: Fees\n\n| Ship | Fee | Note |\n|-|-|-|\n| Brig | 2 | Twice is `calc: fees(brig).fee * 2`. |\n';
  const page = pageWith({ x: 'fees(brig).fee' }, { front: { tables: { fees: {} } }, body: notes });
  expect(rulesOf(page).evaluate('r', {}).values.x).toBe(2);
});
