import { describe, expect, test } from 'vitest';
import { everyRoll } from '../../src/checks/every-roll.ts';
import { reach } from '../../src/checks/reach/check-reach.ts';
import { stopOf } from '../../src/checks/reach/scope.ts';
import { play } from '../../src/evaluate/play.ts';
import { Program } from '../../src/evaluate/program.ts';
import { compare, fractionText } from '../../src/model/rational.ts';
import { pageOf, randomSteps } from '../support/list-formulas.ts';
import { compilePages, pageWith } from '../support/rules.ts';

const body = [
  'Table: Harm\n\n| Roll | Hurt |\n|-|-|\n| 1–3 | 1 |\n| 4–6 | 2 |\n',
  'Table: Cards\n\n| Card | Pips | Copies |\n|-|-|-|\n| Low | 1 | 3 |\n| High | 2 | 2 |\n',
].join('\n');
const front = {
  tables: { harm: { keys: { Roll: 'd6' } }, cards: { keys: ['Card'], copies: 'Copies' } },
  rules: { judge: { inputs: { dice: { each: '1 to 6', rows: '1 to 8' } }, steps: { top: 'max(dice)' } } },
};
const inputs = {
  pool: '1 to 8',
  spare: '0 to 8',
  party: { each: { name: { type: 'text' }, most: '1 to 9', hp: '0 to most' }, rows: '0 to 6' },
};
const within = (range, formula) => ({ formula, range });

function findingsIn(page) {
  const { rulebook, shown } = compilePages(page);
  expect(shown(rulebook.findings)).toBe('');
  return reach(rulebook);
}
const check = (x, more = {}) =>
  findingsIn(
    pageWith({ rolled: 'faces(pool d6)', extra: 'faces(spare d6)', ...more, x }, { rule: { inputs }, front, body }),
  );

describe('with lists', () => {
  test.each([
    'harm(max(rolled)).hurt + harm(min(rolled + extra)).hurt',
    'sum(harm(die).hurt for die in extra)',
    'if count(extra) > 0 then sum(extra) / count(extra) else 0',
    'harm(max(rolled - extra) otherwise 1).hurt',
    'sum(harm(die - 3).hurt for die in rolled where die > 3)',
    'sum((max(rolled) - die)d4 for die in rolled)',
    '(pool - count(die in rolled where die >= 5))d6',
    'if any(die > 4 for die in extra) then max(die for die in extra where die > 4) else 0',
    'if 6 in extra then 1 / count(extra) else 0',
    'if pool > 1 then min(rolled - lowest(rolled, 1)) else 0',
    'harm(count(distinct(rolled))).hurt',
    'sum((pool - group.size)d4 + harm(group.value).hurt for group in sets(rolled))',
    'sum(harm(pair.second).hurt for pair in pairs(rolled, extra))',
    'sum((hero.most - hero.hp)d4 / hero.most for hero in party)',
    '6 / (first(hero in party where hero.hp > 0).hp otherwise 1)',
    'sum(item(rolled, place) for place in [1 to pool])',
    'if spare in [2, 4] then harm(spare).hurt else 0',
    'harm(draw(cards, 3).pips).hurt',
    'judge(dice = rolled).top',
    within('pool to 6 * pool', 'sum(rolled)'),
  ])('%j is proven', (x) => expect(check(x)).toEqual([]));

  test('a pool that a process carries is proven', () => {
    const game = { start: { kept: 'rolled' }, round: { kept: 'highest(kept + faces(2d6), 3)' }, rounds: '4' };
    expect(check('harm(max(game.kept)).hurt', { game })).toEqual([]);
  });

  test.each([
    ['max(extra)', 'no-value', 'spare = 0'],
    ['max(die for die in rolled where die > 1)', 'no-value', 'a roll of 1'],
    ['sum(harm(die + 1).hurt for die in rolled)', 'out-of-range', 'a roll of 6'],
    ['sum(6 / hero.hp for hero in party)', 'division-by-zero', 'Hp 0'],
    ['1 / (count(party) - 2)', 'division-by-zero', 'party = ['],
    ['draw(cards, pool).pips', 'out-of-range', 'pool = 6'],
    ['judge(dice = extra).top', 'out-of-range', '0 rows'],
    ['count(highest(rolled, spare - 1))', 'out-of-range', 'spare = 0'],
    ['item(rolled, 2)', 'no-value', 'pool = 1'],
  ])('%s is shown to fail', (x, code, words) => {
    expect(check(x)).toMatchObject([{ code, severity: 'error', message: expect.stringContaining(words) }]);
  });

  test('what is true but not known is not passed', () => {
    expect(check('(sum(rolled) - sum(highest(rolled, 2)))d4')).toMatchObject([{ code: 'not-proven' }]);
  });
});

const [first, runs] = [Number(process.env.FUZZ_SEED ?? 0), Number(process.env.FUZZ_RUNS ?? 25)];
const spot = ({ line, column, length }) => `${line}:${column}:${length}`;

/** The results of a rule and the places where it stops, for every input and the first few hundred rolls of each. */
function runsOf(page) {
  const program = new Program(compilePages(page).ruleset.complete);
  const [results, stops] = [[], new Set()];
  for (const n of [0, 1, 2]) {
    everyRoll((dice) => {
      const problem = stopOf(() => results.push(play(program, program.rule('r'), [n], dice).at(-1)));
      if (problem && problem.code !== 'too-much-work') stops.add(spot(problem.place));
      return false;
    }, 200);
  }
  return { results: results.sort(compare), stops };
}

test(
  'in random rules over lists, no stop and no result at either end is passed in silence',
  { timeout: 5000 * runs },
  () => {
    for (let seed = first; seed < first + runs; seed++) {
      const steps = randomSteps(seed, { isPlain: true });
      // Rerolling a row that is out has no last roll.
      if (JSON.stringify(steps).includes('draw(sides')) continue;
      const { results, stops } = runsOf(pageOf(steps));
      const ends = results.length > 0 ? [results[0], results.at(-1)] : [];
      const traps = Object.fromEntries(ends.map((end, at) => [`trap${at}`, `1 / (result - (${fractionText(end)}))`]));
      const findings = findingsIn(pageOf({ ...steps, ...traps }));
      const told = `seed ${seed}: ${JSON.stringify({ ...steps, ...traps }, null, 1)}`;
      const reported = new Set(findings.map(({ place }) => spot(place)));
      const lines = pageOf({ ...steps, ...traps }).split('\n');
      const trapped = findings.filter(({ place }) => lines[place.line - 1].includes('trap'));
      expect([...stops.difference(reported)], told).toEqual([]);
      expect(trapped.length, told).toBe(ends.length);
    }
  },
);
