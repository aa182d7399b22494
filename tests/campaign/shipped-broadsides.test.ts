// Broadsides, played on its sheets. The ships are kept a second time here, from the original's numbers alone.
import { describe, expect, test } from 'vitest';
import bySize from '../../generated/broadsides-by-size/index.js';
import broadsides from '../../generated/broadsides/index.js';
import { load } from '../../src/runtime.ts';
import { gameOf, storedByFirstRelease } from './game.ts';

const results = ['Hurt', 'Wounded', 'Disabled', 'Dying', 'Dead'];
const grades = ['Rabble', 'Poor', 'Average', 'Superior', 'Expert'];
const sides = ['Port', 'Starboard'];
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Results and grades are positions in the two lists above. */
class Ship {
  constructor(built) {
    Object.assign(this, built);
    this.refit();
  }

  refit() {
    Object.assign(this, { crew: this.complement, worst: 0, Hull: [], Rigging: [], leaks: new Set(), struck: false });
    this.guns = { Port: this.mounted, Starboard: this.mounted };
    this.wait = { Port: 0, Starboard: 0 };
  }

  get rank() {
    return this.worst === 4 ? -1 : this.quality - [0, 0, 1, 2][this.worst];
  }

  get toughness() {
    return (
      this.sound - total(this.Hull.map((at) => [0, 1, 1, 1, 0][at])) - this.Rigging.filter((at) => at === 1).length
    );
  }

  get isOut() {
    return this.struck || this.Hull.includes(4) || this.Rigging.includes(4);
  }

  firing(side) {
    return this.rank < 0 || this.struck
      ? 0
      : Math.min(this.guns[side], Math.floor(Math.max(0, this.crew - 10) / this.gunners));
  }

  /** The result of a save, or -1 if she is unharmed. */
  save(die, dc, modifier = 0) {
    const missed = dc - die - this.toughness - modifier;
    return missed <= 0 ? -1 : die === 20 ? 0 : Math.min(3, Math.floor(missed / 5));
  }

  mark(part, result) {
    while (this[part].filter((at) => at === result).length === (result === 0 ? 3 : 1)) result++;
    this[part].push(result);
    return result;
  }

  suffer({ part, result, side, isFlooding, die }) {
    const [percent, will] =
      part === 'Hull'
        ? [
            [0, 10, 25, 50, 90],
            [0, 0, 15, 20, 0],
          ]
        : [
            [0, 0, 10, 25, 50],
            [0, 0, 15, 15, 0],
          ];
    if (will[result] > 0 && die + this.will < will[result]) this.struck = true;
    if (!isFlooding) this.crew -= Math.floor((this.crew * percent[result]) / 100);
    if (part === 'Rigging') return;
    if (result === 2 || result === 3) this.leaks.add(result === 2 ? 'Minor' : 'Major');
    if (isFlooding) return;
    this.worst = Math.max(this.worst, result);
    this.guns[side] -= Math.floor(this.guns[side] * [0, 0, 0.5, 1, 1][result]);
  }

  get sheet() {
    const lost = total([
      ...this.Hull.map((at) => [0, 0, 2, 4, 0][at]),
      ...this.Rigging.map((at) => [0, 2, 4, 6, 0][at]),
    ]);
    const marks = (part) => this[part].map((at) => ({ result: results[at] }));
    return {
      crew: this.crew,
      toughness: this.toughness,
      maneuver: this.maneuver - lost,
      serves_as: grades[Math.max(0, this.rank)],
      hull_marks: marks('Hull'),
      rigging_marks: marks('Rigging'),
      leaks: [...this.leaks].sort(),
      struck: this.struck,
      batteries: sides.map((arc) => ({ arc, lost: this.mounted - this.guns[arc], wait: this.wait[arc] })),
    };
  }
}

test('twenty fights and refits, following each result to the next', { timeout: 60_000 }, () => {
  const { play, pick, edit, sheets } = gameOf(broadsides);
  const ships = [
    new Ship({
      name: 'Wasp',
      sound: 12,
      commander: 3,
      quality: 3,
      complement: 40,
      will: 6,
      maneuver: 3,
      mounted: 7,
      damage: 12,
      gunners: 3,
    }),
    new Ship({
      name: 'Heron',
      sound: 10,
      commander: 1,
      quality: 2,
      complement: 90,
      will: 12,
      maneuver: 2,
      mounted: 8,
      damage: 8,
      gunners: 2,
    }),
  ];
  const batteries = sides.map((arc) => ({ arc, gun: 'Medium Cannon', mounted: 7 }));
  edit(
    'ship',
    { hull: 'Thick', commander: 3, quality: 'Superior', complement: 40, will: 6, full_maneuver: 3, batteries },
    'Wasp',
  );
  edit('ship', { commander: 1, complement: 90, will: 12 }, 'Heron');
  const seen = new Set();

  function take(ship, before, blow) {
    expect(before.leads).toEqual(blow.result < 0 ? [] : ['damage-track']);
    if (blow.result < 0) return;
    const [track, result] = [before.follow('damage-track'), ship.mark(blow.part, blow.result)];
    seen.add(`${blow.isFlooding ? 'Flooding' : blow.part} ${results[result]}`);
    if (result === 0) return expect(track.leads).toEqual([]);
    const side = pick(sides);
    const hit = blow.part === 'Hull' ? track.follow('hull-hit', { side }) : track.follow('rigging-hit');
    ship.suffer({ ...blow, result, side, die: hit.dice[0] });
  }

  function fire(ship, target, arc) {
    const [raking, part] = [pick([true, false]), pick(['Hull', 'Hull', 'Rigging'])];
    const shoot = () =>
      play('volley', { ship: ship.name, target: target.name, arc, raking, at_rigging: part === 'Rigging' });
    if (ship.firing(arc) === 0) return expect(shoot).toThrow('No gun there can fire.');
    if (ship.wait[arc] > 0) return expect(shoot).toThrow('still being loaded');
    const shot = shoot();
    const [die, saveDie] = shot.dice;
    const attack = Math.floor(ship.firing(arc) / 2) + ship.rank - 2 + ship.commander - (ship.worst === 3 ? 2 : 0);
    const margin = die + attack - 5 - target.commander;
    const dc = 10 + ship.damage + Math.floor(Math.max(0, margin) / 2);
    const isHit = die === 20 || (die > 1 && margin >= 0);
    ship.wait[arc] = [15, 12, 10, 8, 6][ship.rank];
    take(target, shot, { part, result: isHit ? target.save(saveDie, dc, raking ? -2 : 0) : -1 });
  }

  const isOver = () => ships.some((ship) => ship.isOut);
  for (let fight = 0; fight < 20; fight++) {
    for (let turn = 0; turn < 30 && !isOver(); turn++) {
      for (const [ship, target] of [ships, ships.toReversed()]) if (!isOver()) fire(ship, target, pick(sides));
      for (const ship of ships.filter(({ leaks, isOut }) => leaks.size > 0 && !isOut)) {
        const save = play('leak', { ship: ship.name });
        take(ship, save, {
          part: 'Hull',
          isFlooding: true,
          result: ship.save(save.dice[0], ship.leaks.has('Major') ? 25 : 15),
        });
      }
      const rounds = ships.some(({ leaks }) => leaks.size > 0) ? 1 : 5;
      play('pass-rounds', { rounds });
      for (const ship of ships) for (const side of sides) ship.wait[side] = Math.max(0, ship.wait[side] - rounds);
      expect(sheets().ship).toMatchObject({ Wasp: ships[0].sheet, Heron: ships[1].sheet });
    }
    play('end-fight');
    for (const ship of ships) {
      play('refit', { ship: ship.name });
      ship.refit();
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Hull Dying', 'Hull Disabled', 'Rigging Dying', 'Flooding Dead']));
});

function sample(ruleset = broadsides) {
  const game = gameOf(ruleset);
  game.takeSample();
  return { ...game, ship: (name) => game.sheets().ship[name] };
}

test('two ships on the damage track each keep their own, and so do hull and rigging', () => {
  const { play, ship } = sample();
  for (const name of ['Fat Heron', 'Sea Wasp', 'Fat Heron']) play('damage-track', { ship: name, result: 'Dying' });
  play('damage-track', { ship: 'Sea Wasp', result: 'Dying', part: 'Rigging' });
  expect(ship('Fat Heron')).toMatchObject({ status: 'Sunk', rigging_state: 'Sound', speed: 0 });
  expect(ship('Sea Wasp')).toMatchObject({
    status: 'Afloat',
    hull_state: 'Dying',
    rigging_state: 'Dying',
    maneuver: -7,
  });
  expect(() => play('damage-track', { ship: 'Fat Heron', result: 'Hurt' })).toThrow('That track is full.');
});

test("counts in an old link neither hide nor double a ship's marks", () => {
  const { play, ship } = sample();
  for (const wounded of [0, 0, 1]) {
    play('damage-track', { name: 'Sea Wasp', result: 'Wounded', wounded_marks: wounded });
  }
  expect(ship('Sea Wasp').hull_marks.map(({ result }) => result)).toEqual(['Wounded', 'Disabled', 'Dying']);
});

test("the enemy's crew losses are kept apart from your own", () => {
  const { play, ship } = sample();
  play('crew-losses', { ship: 'Fat Heron', result: 'Dying' });
  play('crew-losses', { ship: 'Sea Wasp', result: 'Wounded' });
  expect(ship('Fat Heron')).toMatchObject({ crew: 12, worst: 'Dying', serves_as: 'Rabble', penalty: -2 });
  expect(ship('Sea Wasp')).toMatchObject({ crew: 54, worst: 'Wounded', serves_as: 'Superior', penalty: 0 });
});

test.each([
  ['Wounded', -1, 0],
  ['Disabled', -1, -2],
  ['Dying', -1, -4],
])('a %s hull loses Toughness and Maneuver', (result, toughness, maneuver) => {
  expect(load(broadsides).evaluate('hull-hit', { result }).values).toMatchObject({ toughness, maneuver });
});

test('speeches and laid guns last as long as the rules say', () => {
  const { play, ship } = sample();
  const speak = (die) => play('speech', { ship: 'Fat Heron', oratory: 10 }, [die]);
  for (const die of [15, 14, 15, 15]) speak(die);
  expect(ship('Fat Heron')).toMatchObject({ serves_as: 'Superior', reload_rounds: 10 });
  speak(15);
  play('pass-rounds', { rounds: 4 });
  // Two for four guns, one each for quality and the captain, and two for the laying make a 2 hit Defense 8.
  const shot = play('lay-guns', { ship: 'Fat Heron', science: 5 }, [10]).follow(
    'volley',
    { target: 'Sea Wasp' },
    [2, 1],
  );
  expect(shot.leads).toEqual(['damage-track']);
  play('pass-rounds');
  expect(ship('Fat Heron')).toMatchObject({
    serves_as: 'Average',
    laid: false,
    reload_rounds: 10,
    batteries: [{ wait: 7 }, { wait: 0 }],
  });
});

test('a ramming leads to both hulls, and a bad tack to the rigging', () => {
  const { play, ship } = sample();
  // Two Huge ships head on save against 25.
  const ram = play('ram', { rammer: 'Sea Wasp', target: 'Fat Heron', angle: 'Head on' }, [5, 12]);
  for (const whose of ['target', 'rammer']) ram.follow(`Mark the ${whose}'s hull`);
  expect([ship('Fat Heron').hull_state, ship('Sea Wasp').hull_state]).toEqual(['Disabled', 'Hurt']);
  play('tack', { ship: 'Fat Heron' }, [2]).follow('toughness-save', {}, [4]).follow('damage-track');
  expect(ship('Fat Heron')).toMatchObject({ rigging_state: 'Wounded', failed_tacks: 1 });
});

test('by size, the sheet and a volley agree on what a small warship can take', () => {
  const { play, edit, ship } = sample(bySize);
  edit('ship', { size: 'Large', hull: 'Warship' }, 'Fat Heron');
  expect([ship('Sea Wasp').toughness, ship('Fat Heron').toughness]).toEqual([11, 7]);
  // A hit by 4 is DC 24, which 12 + 7 misses by 5.
  play('volley', { ship: 'Sea Wasp', target: 'Fat Heron' }, [3, 12]).follow('damage-track');
  expect(ship('Fat Heron')).toMatchObject({ hull_state: 'Wounded', toughness: 6 });
});

describe('what release 0.1 stored', () => {
  const moves = storedByFirstRelease({ broadsides: [['commander', '5']] });

  test("puts the crew and the commander on a ship's sheet, and leaves nothing over", () => {
    const { sheets, leftOver } = gameOf(broadsides, { moves });
    expect(sheets().ship).toMatchObject({ Ship: { crew: 90, worst: 'Wounded', defense: 10 } });
    expect(leftOver()).toEqual([]);
  });

  test('keeps each track until it is given to a ship', () => {
    const { play, sheets } = gameOf(broadsides, { moves });
    play('move-track', { loose_track: 'Sea Wasp hull', ship: 'Sea Wasp' });
    play('move-track', { loose_track: 'Gull rigging', ship: 'Gull', part: 'Rigging' });
    play('damage-track', { ship: 'Sea Wasp', result: 'Wounded' });
    expect(sheets().ship).toMatchObject({
      'Sea Wasp': { hull_state: 'Dying', toughness: 7, crew: 100 },
      Gull: { hull_state: 'Sound', rigging_state: 'Hurt' },
    });
  });
});
