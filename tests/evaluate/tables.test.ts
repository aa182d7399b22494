import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chances, pageWith, rulesOf } from '../support/rules.ts';

function lookingUp(declaration, rows, formula, input = { range: '-100 to 100', step: 'any' }) {
  const [header, ...body] = rows;
  const table = [header, header.replace(/[^|]+/g, '-'), ...body].map((row) => `| ${row} |`).join('\n');
  const page = pageWith(
    { result: formula },
    { rule: { inputs: { key: input } }, front: { tables: { t: declaration } }, body: `## T\n\n${table}\n` },
  );
  const rules = rulesOf(page);
  return Object.assign((key) => rules.evaluate('r', { key }).values.result, { rules });
}

test('"one" reads numbers, ranges, open ends and lists', () => {
  const find = lookingUp(
    { keys: 'Roll' },
    ['Roll | Is', '0 or less | low', '1, 3 | odd', '2 | two', '4–6 | mid', 'over 6 | high'],
    't(key).is',
  );
  expect([-9, 0, 1, 2, 3, 4, 6, '6.5'].map(find)).toEqual(['low', 'low', 'odd', 'two', 'odd', 'mid', 'mid', 'high']);
  expect(() => find('3.5')).toThrow('"T" has no row for Roll 3.5.');
});

test('two rows under "one" are an error, not the first of them', () => {
  const find = lookingUp({ keys: 'Roll' }, ['Roll | Is', '1–5 | low', '5+ | high'], 't(key).is');
  expect(() => find(5)).toThrow('Roll 5 is in more than one row');
});

test('a domain refuses what lies outside it, even under an open end, and fractions', () => {
  const find = lookingUp({ keys: { Roll: '1 to 20' } }, ['Roll | Is', '1+ | yes'], 't(key).is');
  expect(find(20)).toBe(true);
  expect(() => find(21)).toThrow('Roll 21 is outside "T", which covers 1 to 20.');
  expect(() => find('1.5')).toThrow('needs a whole number');
});

test('a domain of amounts goes down to the smallest unit, unless its rows count whole ones', () => {
  const find = (...rows) =>
    lookingUp({ keys: { Wage: '0 gp or more' } }, ['Wage | Is', ...rows], 't(key).is', { range: '0 gp to 9 gp' });
  expect(find('under 1 gp | low', '1 gp+ | fair')('5 sp')).toBe('low');
  expect(() => find('0–2 gp | low', '3 gp+ | fair')('25 sp')).toThrow('needs a whole number');
});

test('"first" takes the first row that fits, over several keys', () => {
  const rows = ['Ship | Guns | Fee', 'Sloop, Brig | 10+ | 3', 'Sloop | any | 2', 'any | any | 1'];
  const fee = (ship) => lookingUp({ keys: ['Ship', 'Guns'], match: 'first' }, rows, `t("${ship}", key).fee`);
  expect([fee('brig')(10), fee('sloop')(9), fee('brig')(9), fee('junk')(50)]).toEqual([3, 2, 1, 1]);
});

test('"highest" takes the highest threshold reached, in whatever order they stand', () => {
  const find = lookingUp(
    { match: 'highest' },
    ['Score | Rank', '20+ | c', '0 | a', '10+ | b', 'over 20 | d'],
    't(key).rank',
  );
  expect([0, 9, 10, 20, 21].map(find)).toEqual(['a', 'a', 'b', 'c', 'd']);
  expect(() => find(-1)).toThrow('no row');
});

test('"all" stacks its rows', () => {
  const rows = ['Score | Bonus | Perk', '10+ | +1 | flag', '20+ | +2 | port', '30+ | — | crown'];
  const stacked = (formula) => [0, 10, 30].map(lookingUp({ match: 'all' }, rows, formula));
  expect(stacked('t(key).bonus')).toEqual([0, 1, 3]);
  expect(stacked('max(t(key).bonus) otherwise -1')).toEqual([-1, 1, 2]);
  expect(stacked('count(t(key))')).toEqual([0, 1, 3]);
  expect(stacked('port in t(key).perk')).toEqual([false, false, true]);
});

test('several choices look up several rows', () => {
  const rows = ['Item | Cost', 'Rope | 5 sp', 'Crossbow, light | 2 gp', 'Map | 1,000 gp'];
  const cost = lookingUp({ lists: 'no' }, rows, 't(key).cost', { from: 't', many: 'yes' });
  expect([undefined, 'none', 'rope, MAP', 'crossbow, light,rope', ['Map', 'map']].map(cost)).toEqual([
    0, 0, 1000.5, 2.5, 1000,
  ]);
});

test('an empty cell is an error, never zero', () => {
  const rows = ['Roll | Bonus', '1 | +1', '2 | -'];
  expect(() => lookingUp({ keys: 'Roll' }, rows, 't(key).bonus + 1')(2)).toThrow('"T" gives no Bonus for 2.');
  expect(lookingUp({ keys: 'Roll' }, rows, 't(key).bonus otherwise 7')(2)).toBe(7);
});

test('dice in a cell are rolled when it is read, with a printed unit over the whole', () => {
  const { rules } = lookingUp({ keys: 'Roll' }, ['Roll | Pay', '1 | 1d2+1 sp', '2 | 3 gp'], 't(d2).pay');
  expect(chances(rules.odds('r', { key: 0 }, 'result'))).toEqual({ 0.2: '1/4', 0.3: '1/4', 3: '1/2' });
});

test('a row can be found by another column, and a threshold read back', () => {
  const rows = ['Score | Title', '0+ | Nobody', '10+ | Old Salt'];
  expect(lookingUp({ match: 'highest' }, rows, 't(title = key).score', { from: 't.title' })('old-salt')).toBe(10);
});

test('a closing 00 is 100 on percentile dice', () => {
  expect(lookingUp({ keys: { Roll: 'd%' } }, ['Roll | Is', '01–95 | a', '96–00 | b'], 't(key).is')(100)).toBe('b');
});

test.each(['d100', '1d%', 'W100', 'Rzut k100'])('a closing 00 is 100 under the heading %s', (heading) => {
  expect(lookingUp({ match: 'one' }, [`${heading} | Is`, '01–99 | a', '00 | b'], 't(key).is')(100)).toBe('b');
});

test('the library looks rows up directly', () => {
  const { rules } = lookingUp({ keys: 'Ship' }, ['Ship | Fee | Share', 'Sloop | 5 sp | 12.5%'], 'key');
  expect(rules.lookup('t', ['sloop'])).toEqual([{ ship: 'Sloop', fee: 0.5, share: '12.5%' }]);
  expect(() => rules.lookup('t', ['slop'])).toThrow('must be one of its choices');
});

test('a long table gives the rows that trying each in turn gives', () => {
  const end = fc.integer({ min: -6, max: 6 });
  const guns = fc.oneof(
    fc.tuple(end, fc.nat(5)).map(([from, more]) => [`${from} to ${from + more}`, (n) => n >= from && n <= from + more]),
    end.map((low) => [`over ${low}`, (n) => n > low]),
    end.map((high) => [`under ${high}`, (n) => n < high]),
    fc.constant(['any', () => true]),
  );
  const row = fc.tuple(fc.constantFrom('Sloop', 'Brig', 'Sloop, Man-of-war', 'any'), guns);
  fc.assert(
    fc.property(fc.array(row, { minLength: 30, maxLength: 100, size: 'max' }), (rows) => {
      const lines = rows.map(([ships, [text]], at) => `${ships} | ${text} | ${at}`);
      const { rules } = lookingUp({ keys: ['Ship', 'Guns'], match: 'all' }, ['Ship | Guns | At', ...lines], 'key');
      for (const ship of ['Sloop', 'BRIG', 'man of war', 'Junk', 'Raft']) {
        const fits = (ships) =>
          ships === 'any' || ships.toLowerCase().replaceAll('-', ' ').includes(ship.toLowerCase());
        for (let n = -8; n <= 12; n += 0.5) {
          const expected = rows.flatMap(([ships, [, accepts]], at) => (fits(ships) && accepts(n) ? [at] : []));
          expect(rules.lookup('t', [ship, n]).map(({ at }) => at)).toEqual(expected);
        }
      }
    }),
    { seed: 7, numRuns: 12 },
  );
});
