// Crew Quality, played on its sheets. The books are kept a second time here, day by day, from the original's numbers.
import { expect, test } from 'vitest';
import crewQuality from '../../generated/crew-quality/index.js';
import { gameOf, storedByFirstRelease } from './game.ts';

const portions = { Double: 2, Normal: 1, Half: 0.5, None: 0 };
const onScale = (cq) => Math.max(-10, Math.min(10, cq));

/** The sample ship. Dates are days of the voyage, where the sheets count down. */
class Books {
  day = 1;
  gold = 400;
  meals = 960;
  cups = 992;
  hands = 24;
  lasting = 2;
  wage = 3;
  food = 'Normal';
  drink = 'Normal';
  maximum = 120;
  atSea = 0;
  ashore = 0;
  dry = 0;
  dockDays = 0;
  paydays = 0;
  monthsPaid = 0;
  monthsSettled = 0;
  lootedOn = -Infinity;
  drills = [];

  get months() {
    return Math.floor((this.day - 1) / 30);
  }

  get owed() {
    return (this.months - this.monthsPaid) * 30 + this.dockDays * 2;
  }

  pass(days, isAshore) {
    let lost = 0;
    for (let left = days; left > 0; left--) {
      this.day++;
      this.meals -= this.hands * portions[this.food];
      this.cups -= this.hands * portions[this.drink];
      [this.atSea, this.ashore] = isAshore ? [0, this.ashore + 1] : [this.atSea + 1, 0];
      this.dry = this.drink === 'None' ? this.dry + 1 : 0;
      if (isAshore) this.dockDays++;
      if (isAshore && this.ashore % 4 === 0 && this.lasting < 3) this.lasting++;
      if (this.atSea > 30 && (this.atSea - 30) % 7 === 0) lost++;
      if (this.dry > 0 && this.dry % 7 === 0) lost++;
      if (this.food === 'None') lost++;
    }
    this.lasting = onScale(this.lasting - lost);
  }

  get sheets() {
    const drills = new Set(
      this.drills.filter(({ on }) => this.day >= on + 3 && this.day < on + 10).map(({ drill }) => drill),
    );
    const wage = { 2: -1, 3: 0, 6: 1, 9: 2 }[this.wage];
    const rations = { Double: 1, Half: -1 }[this.food] ?? 0;
    const rum = { Double: 1, Half: -1, None: -1 }[this.drink] ?? 0;
    // Charisma 12 is the last point.
    const cq = onScale(this.lasting + wage + rations + rum + drills.size + (this.day < this.lootedOn + 30 ? 3 : 0) + 1);
    return {
      crew: {
        hands: this.hands,
        lasting: this.lasting,
        cq,
        may_mutiny: cq <= 0,
        hp: Math.floor((this.hands * 10 + cq * 5) / 3),
      },
      ship: { maximum_hp: this.maximum, owed: this.owed },
      voyage: { day: this.day, gold: this.gold, meals: this.meals, cups: this.cups },
    };
  }
}

test('two years of cruising', { timeout: 60_000 }, () => {
  const { play, pick, edit, sheets, takeSample } = gameOf(crewQuality);
  const books = new Books();
  const seen = new Set();
  takeSample();

  function serve(values) {
    edit('crew', values);
    Object.assign(books, values);
  }

  function pass(days, ashore) {
    for (const [ration, store] of [
      ['food', 'meals'],
      ['drink', 'cups'],
    ]) {
      if (books.hands * days * portions[books[ration]] <= books[store]) continue;
      expect(() => play('week', { days, ashore })).toThrow('does not last so long');
      serve({ [ration]: 'None' });
      seen.add(`no ${ration}`);
    }
    let last = play('week', { days, ashore });
    books.pass(days, ashore);
    expect(last.leads.includes('payday')).toBe(books.paydays < books.months);
    if (books.paydays < books.months) {
      const paid = books.gold >= books.hands * books.wage && books.paydays % 7 !== 6;
      last = last.follow('payday', { paid });
      books.paydays++;
      if (paid) books.gold -= books.hands * books.wage;
      else books.lasting = onScale(books.lasting - 2);
      seen.add(paid ? 'paid' : 'unpaid');
    }
    if (ashore && books.gold >= books.owed) {
      play('upkeep');
      Object.assign(books, { gold: books.gold - books.owed, dockDays: 0, maximum: 120 });
      books.monthsPaid = books.monthsSettled = books.months;
    } else if (books.monthsSettled < books.months) {
      const [one, other] = (ashore ? play('neglect') : last.follow('neglect')).dice;
      books.maximum = Math.max(0, books.maximum - one - other);
      books.monthsSettled++;
      seen.add('neglect');
    }
    expect(sheets()).toMatchObject(books.sheets);
  }

  function takePrize() {
    const [loot, part] = [pick([80, 400, 900]), pick([0.25, 0.5, 0.5])];
    const dead = pick([0, 1, 3]);
    play('after-the-fight', { dead });
    books.hands -= dead;
    play('loot-share', { loot, shared: loot * part });
    books.gold += loot * (1 - part);
    if (part < 0.5) books.lasting = onScale(books.lasting - 3);
    else if ((loot * part) / books.hands > 2) books.lootedOn = books.day;
  }

  function makePort() {
    serve({ food: 'Normal', drink: 'Normal', wage: pick([2, 3, 3, 6, 9]) });
    play('muster', { joined: 30 - books.hands });
    books.hands = 30;
    // Thirty hands eat 3 gp a day, and 1,500 cups take four barrels.
    if (books.gold >= 174) {
      play('provisions', { days: 50 });
      Object.assign(books, { gold: books.gold - 174, meals: books.meals + 1500, cups: books.cups + 4 * 496 });
    }
    for (const days of [pick([2, 5]), pick([3, 9])]) pass(days, true);
  }

  while (books.day < 720) {
    for (let weeks = pick([3, 6, 9]); weeks > 0; weeks--) {
      const event = pick(['prize', 'drill', 'rations', 'nothing']);
      if (event === 'prize') takePrize();
      if (event === 'rations') serve({ food: pick(['Double', 'Half']), drink: pick(Object.keys(portions)) });
      if (event === 'drill') {
        const drill = pick(['Training', 'Skilling']);
        play('drill', { drill });
        books.drills.push({ drill, on: books.day });
      }
      pass(pick([3, 7, 7]), false);
    }
    makePort();
  }
  expect([...seen]).toEqual(expect.arrayContaining(['paid', 'unpaid', 'neglect', 'no food']));
});

test('a boarding and a fire, carried from roll to roll', () => {
  const { play, sheets, takeSample } = gameOf(crewQuality);
  takeSample();
  play('rally', { bonus: 7, dc: 15 }, [8]);
  expect(() => play('rally')).toThrow('rallied in this fight already');
  // CQ 3 and the rally make 5: (240 + 25) / 3 hit points, and resistance 10.
  play('crew-damage', { damage: 30 });
  expect(sheets().crew).toMatchObject({ fighting_cq: 5, hp: 68 });
  play('fire', { radius: 5, rounds: 1 }, [2, 6]);
  play('fire', { rounds: 2, doused: true }, [4, 8, 1, 2, 3]);
  play('after-the-fight', { dead: 3 });
  expect(sheets()).toMatchObject({
    crew: { fighting_cq: 3, hp: 75 },
    ship: { hp: 104, ablaze: false, fire_level: 'Medium' },
  });
});

test('what release 0.1 stored is on the sheets, and the voyage goes on with no stores', () => {
  const remembered = Object.entries({ crew: '45', cq: '6', charisma: '16', fortitude: '11' });
  const { play, sheets, leftOver } = gameOf(crewQuality, {
    moves: storedByFirstRelease({ 'crew-quality': remembered }),
  });
  expect(sheets()).toMatchObject({
    crew: { hands: 45, lasting: 1, days_at_sea: 21, cq: 3 },
    ship: { maximum_hp: 82, charisma: 16, fortitude: 11 },
  });
  expect(leftOver()).toEqual([]);
  play('week', { days: 16 });
  expect(sheets().crew).toMatchObject({ days_at_sea: 37, lasting: 0 });
});
