// Months of play, beside a ledger that is kept by hand from the numbers of the printed rules.
import { describe, expect, test } from 'vitest';
import blackFlag from '../../generated/black-flag/index.js';
import pirateLife from '../../generated/pirate-life/index.js';
import { seededDice } from '../../src/dice/source.ts';
import { load, newCampaign, undo } from '../../src/runtime.ts';

function tableFor(ruleset, sheets = []) {
  const rules = load(ruleset);
  let campaign = sheets.reduce((before, edit) => rules.edit(before, ...edit), newCampaign());
  return {
    play(rule, inputs = {}, dice = undefined) {
      const result = rules.record(campaign, rule, inputs, dice ? { dice } : { seed: 1 });
      campaign = result.campaign;
      return result.values;
    },
    ask: (rule, inputs = {}, dice = []) => rules.evaluate(rule, inputs, { campaign, dice }).values,
    undo: () => (campaign = undo(campaign)),
    sheets: () => rules.sheets(campaign),
  };
}

const rankOf = (infamy) => [10, 20, 30, 40, 55].filter((least) => infamy >= least).length;
const favorBonuses = [[], [2], [2], [4, 2], [4, 2], [6, 4, 2]];
const favors = ['first', 'second', 'third'];
const markets = [
  { name: 'Quent', size: 'Large City', base: 900, ask: 110, dc: 30 },
  { name: 'Gannet Quay', size: 'Village', base: 300, ask: 35, dc: 15 },
  { name: 'Port Peril', size: 'Metropolis', base: 1000, ask: 110, dc: 20 },
  { name: 'Drenchport', size: 'Small Town', base: 400, ask: 50, dc: 20 },
];

describe.each([
  ['pirate-life', pirateLife],
  ['black-flag', blackFlag],
])('%s', (id, ruleset) => {
  const hasCrew = id === 'black-flag';

  test.each([1, 2])('most of a year of prizes, sales and boasts adds up (seed %i)', { timeout: 60_000 }, (seed) => {
    const die = seededDice(seed);
    const d = (sides) => die(1, sides, `d${sides}`);
    const table = tableFor(ruleset, [
      ['company', { level: 4, gold: 2000 }],
      ['character', { boasting: 14, haggling: 11 }, 'Mags'],
      ...markets.map(({ name, size }) => ['port', { size }, name]),
    ]);
    const books = { day: 1, gold: 2000, plunder: 0, infamy: 0, disrepute: 0 };
    const ports = Object.fromEntries(markets.map(({ name }) => [name, { earned: 0, misses: 0, favor: 'none' }]));

    for (let week = 0; week < 45; week++) {
      const { name: port, base, ask, dc } = markets[week % markets.length];
      const here = ports[port];
      const rank = rankOf(books.infamy);
      table.play('hold', { taken: 4 });
      books.plunder += 4;

      const [pay, points, share] =
        hasCrew && week % 3 === 0 ? ['Double', 2, 1] : hasCrew ? ['Half', 1, 1.5] : [undefined, 1, 1];
      const haggle = d(20);
      table.play('sell-plunder', { port, ask: `${ask}%`, ...(pay && { pay }) }, [haggle]);
      books.gold += share * (haggle + 11 + (rank >= 4 ? 5 : 0) >= dc ? ask * 10 : base);
      books.plunder -= points;

      const boast = d(20);
      // The boast has a calculator of its own, and is an event of the tracker too.
      const brag = () => table.play(week % 3 === 0 ? 'reputation' : 'infamy-check', { port, plunder: 2 }, [boast]);
      if (here.misses === 2) {
        expect(() => table.play('infamy-check', { port }, [boast])).toThrow('Nobody in this port will listen');
        table.play('reputation', { event: 'reopen port', port });
        here.misses = 0;
      }
      brag();
      const margin = boast + 14 + 4 + (favorBonuses[rank][favors.indexOf(here.favor)] ?? 0) - 23;
      const gain = Math.min(5 - here.earned, margin >= 10 ? 3 : margin >= 5 ? 2 : margin >= 0 ? 1 : 0);
      here.misses = margin < 0 ? here.misses + 1 : 0;
      here.earned += gain;
      books.plunder -= 2;
      books.infamy += gain;
      books.disrepute += gain;

      const newRank = rankOf(books.infamy);
      if (newRank > rank) for (const each of Object.values(ports)) each.earned = 0;
      if (favorBonuses[newRank].length > favorBonuses[rank].length) {
        const favor = favors[favorBonuses[rank].length];
        const favorite = markets[favorBonuses[rank].length].name;
        table.play('favor-a-port', { favorite, favor });
        ports[favorite].favor = favor;
      }
      if (newRank >= 2) {
        const blood = d(3);
        table.play('sacrifice', {}, [blood]);
        books.disrepute = Math.min(books.infamy, books.disrepute + blood);
        const cost = newRank >= 4 ? 2 : 5;
        if (books.disrepute >= cost) {
          table.play('imposition-cost', { imposition: 'Lashings' });
          books.disrepute -= cost;
        }
      }

      if (hasCrew) {
        // Forty hands eat 5 sp a day each, whatever the mutiny check at the week's end brings.
        table.play('pass-days', { days: 7, in_port: true });
        books.gold -= 140;
      } else table.play('turn-the-calendar', { days: 7 });
      books.day += 7;
      expect(table.sheets(), `week ${week}`).toMatchObject({ company: { ...books, in_force: [] }, port: ports });
    }
    expect(rankOf(books.infamy)).toBe(5);
  });
});

describe('the company', () => {
  const vile = () =>
    tableFor(pirateLife, [
      ['company', { infamy: 55, disrepute: 55, plunder: 12 }],
      ...favors.map((favor, at) => ['port', { favor }, markets[at].name]),
      ['port', {}, 'Drenchport'],
    ]);
  const ladder = (table) =>
    Object.values(table.sheets().port).map(({ favor, boast_bonus }) => `${favor} ${boast_bonus}`);

  test('a port that is forced to buy trades places with the next, and the last is dropped', () => {
    const table = vile();
    const sale = { imposition: "You'll take it and like it", points: 4 };
    table.play('forced-sale', { ...sale, port: 'Quent' });
    expect(ladder(table)).toEqual(['second 4', 'first 6', 'third 2', 'none 0']);
    table.play('forced-sale', { ...sale, port: 'Port Peril' });
    table.play('favor-a-port', { favorite: 'Drenchport', favor: 'third' });
    expect(ladder(table)).toEqual(['second 4', 'first 6', 'none 0', 'third 2']);
    table.play('forced-sale', { points: 4 });
    expect(table.sheets().company).toMatchObject({ gold: 10_000, plunder: 0 });
    expect(() => table.play('forced-sale', { points: 1 })).toThrow('The hold has less plunder');
  });

  test('two ports never hold the same favor', () => {
    const table = vile();
    table.play('favor-a-port', { favorite: 'Drenchport', favor: 'first' });
    expect(ladder(table)).toEqual(['none 0', 'second 4', 'third 2', 'first 6']);
  });

  test('impositions last their day, and weekly ones wait seven', () => {
    const table = vile();
    const dogs = () => table.play('imposition-cost', { imposition: 'Get Up, You Dogs' });
    dogs();
    table.play('reputation', { event: 'spend', imposition: 'More lashings' });
    expect(table.ask('drive-the-crew').new_speed).toBe(120);
    table.play('turn-the-calendar', { days: 6 });
    expect(table.ask('drive-the-crew').new_speed).toBe(30);
    expect(dogs).toThrow('too soon');
    table.play('turn-the-calendar');
    dogs();
    expect(table.sheets().company.disrepute).toBe(55 - 5 - 10 - 5);
  });

  test('a title from the story opens every port again, and needs none named', () => {
    const table = tableFor(pirateLife, [
      ['port', { earned: 5 }, 'Quent'],
      ['port', { earned: 2 }, 'Drenchport'],
    ]);
    const earned = () => Object.values(table.sheets().port).map((port) => port.earned);
    table.play('reputation', { event: 'story', award: 10 });
    expect(earned()).toEqual([0, 0]);
    table.undo();
    expect(earned()).toEqual([5, 2]);
  });
});

test('a character loses a leg, wears the peg in for a year, and is made whole', () => {
  const table = tableFor(pirateLife, [
    ['character', { hp: 30 }, 'Tom'],
    ['character', { hp: 60 }, 'Mags'],
  ]);
  const tom = { character: 'Tom' };
  const speed = () => table.sheets().character.Tom.speed_now;
  expect(table.play('injury', { character: 'Mags', damage: 35 }).grievous).toBe(false);
  // The printed example: 35 damage to 30 hit points is DC 18, and +3 on the chart.
  table.play('injury', { ...tom, damage: 35, kind: 'piercing' }, [13, 14]);
  expect([speed(), table.ask('lasting-harm', tom).can_run]).toEqual([15, false]);
  table.play('turn-the-calendar', { days: 9 });
  table.play('fit-a-prosthesis', tom);
  table.play('turn-the-calendar', { days: 364 });
  expect([speed(), table.ask('lasting-harm', tom).can_run]).toEqual([15, true]);
  table.play('turn-the-calendar');
  expect(speed()).toBe(30);
  // The second leg is rerolled, and an eye goes.
  table.play('sailors-wounds', { ...tom, damage: 20, kind: 'piercing' }, [1, 17, 15]);
  expect(table.ask('first-impressions', tom).charisma).toBe(-1);
  table.play('fit-a-prosthesis', { ...tom, fitting: 'eye patch' });
  expect(table.ask('first-impressions', tom)).toMatchObject({ charisma: 0, diplomacy: 1 });
  table.play('sailors-wounds', { ...tom, regenerate: true });
  expect(table.sheets().character).toMatchObject({ Tom: { lost: [], regrown: true }, Mags: { regrown: false } });
});

test('under the black flag both rulesets read one Infamy, one hold and one crew', () => {
  const table = tableFor(blackFlag, [
    ['company', { infamy: 29 }],
    ['posts', { characters: 5 }],
  ]);
  table.play('reputation', { event: 'story', award: 1 });
  table.play('gain-or-spend', { plunder: 3, gold: 50 });
  table.play('pay-the-crew', { price: 600 });
  const { company, purse, crew } = table.sheets();
  expect(company).toMatchObject({ ...purse, gold: 650, plunder: 2, disrepute: 1 });
  expect([crew.morale, table.ask('vote', { against: 2 }).carried]).toEqual([3, true]);
});
