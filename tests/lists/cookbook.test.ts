// Each page in docs/cookbook.md, against the same mechanic worked out in plain JavaScript or by hand.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { enumerate } from '../support/enumerate.ts';
import { projectRoot } from '../support/files.ts';
import { chances, compilePages, rulesOf } from '../support/rules.ts';

const cookbook = readFileSync(join(projectRoot, 'docs/cookbook.md'), 'utf8');
const pages = new Map(
  [...cookbook.matchAll(/^````markdown\n(.*?)^````/gms)].map(([, page]) => [/^rules:\n {2}(.+):/m.exec(page)[1], page]),
);

const dice = (roll, count, sides) => Array.from({ length: count }, () => roll(1, sides));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const tally = (items, test) => items.filter(test).length;
const deal = (roll, cards, count) => Array.from({ length: count }, () => cards.splice(roll(1, cards.length) - 1, 1)[0]);
const pile = (...kinds) => kinds.flatMap(([card, copies]) => new Array(copies).fill(card));
const choose = (n, k) => (k === 0 ? new Fraction(1) : choose(n - 1, k - 1).mul(n, k));
const text = ({ n, d }) => `${n}/${d}`;
const binomial = (tries, chance) =>
  Object.fromEntries(
    Array.from({ length: tries + 1 }, (_, hits) => [
      hits,
      text(
        choose(tries, hits)
          .mul(chance.pow(hits))
          .mul(
            chance
              .neg()
              .add(1)
              .pow(tries - hits),
          ),
      ),
    ]),
  );
const lands = [2, 3, 4]
  .map((n) =>
    choose(24, n)
      .mul(choose(36, 7 - n))
      .div(choose(60, 7)),
  )
  .reduce((a, b) => a.add(b));

/** A rule, its inputs and a step; then how to play it, or else its odds. */
const odds = [
  ['hits-and-glitches', { pool: 4 }, 'glitch', (roll) => tally(dice(roll, 4, 6), (die) => die === 1) >= 3],
  ['hits-and-glitches', { pool: 6 }, 'hits', binomial(6, new Fraction(1, 3))],
  [
    'roll-under',
    { dice: 2, target: 11, focus: 3 },
    'successes',
    (roll) => sum(dice(roll, 2, 20).map((die) => (die <= 3 ? 2 : die <= 11 ? 1 : 0))),
  ],
  ['boons-and-banes', { boons: 1, banes: 3 }, 'total', (roll) => roll(1, 20) - Math.max(...dice(roll, 2, 6))],
  ['boons-and-banes', { boons: 2, banes: 2 }, 'total', (roll) => roll(1, 20)],
  [
    'dominance',
    { calm: 2, madness: 2 },
    'mood',
    (roll) => (Math.max(...dice(roll, 2, 6)) > Math.max(...dice(roll, 2, 6)) ? 'Madness' : 'Calm'),
  ],
  ['volley', { attacks: 5, skill: 3, wound: 4, armour: 5 }, 'slain', binomial(5, new Fraction(4 * 3 * 4, 216))],
  // Of the 1,296 rolls of 4d6, the best three make 15 or more in 131 + 94 + 54 + 21.
  ['ability-scores', {}, 'strong', binomial(6, new Fraction(300, 1296))],
  [
    'action-roll',
    { stat: 2 },
    'outcome',
    (roll) => {
      const score = roll(1, 6) + 2;
      return ['Miss', 'Weak hit', 'Strong hit'][tally(dice(roll, 2, 10), (die) => die < score)];
    },
  ],
  ['action-roll', { stat: 0 }, 'twist', { false: '9/10', true: '1/10' }],
  [
    'stunts',
    { target: 11 },
    'points',
    (roll) => {
      const [a, b, c] = dice(roll, 3, 6);
      return a + b + c >= 11 && (a === b || b === c || a === c) ? c : 0;
    },
  ],
  [
    'bonus-die',
    { skill: 45, bonus: 1 },
    'success',
    (roll) => {
      const units = roll(0, 9);
      return [roll(0, 9), roll(0, 9)].some((tens) => (10 * tens + units || 100) <= 45);
    },
  ],
  [
    'melee',
    { attack: 2, defence: 2 },
    'wounds',
    (roll) =>
      Math.max(0, tally(dice(roll, 2, 6), (die) => die < 4) - tally(dice(roll, 2, 6), (die) => die === 4 || die === 5)),
  ],
  // Of 7,776 rolls, 6 are five alike, 300 a full house and 240 a straight.
  ['yacht', {}, 'hand', { Yacht: '1/1296', 'Full house': '25/648', Straight: '5/162', Nothing: '1205/1296' }],
  [
    'farkle',
    { dice: 4 },
    'score',
    (roll) => {
      const seen = [0, 0, 0, 0, 0, 0, 0];
      let score = 0;
      for (const die of dice(roll, 4, 6)) {
        const single = { 1: 100, 5: 50 }[die] ?? 0;
        score += ++seen[die] === 3 ? (die === 1 ? 1000 : die * 100) - 2 * single : single;
      }
      return score;
    },
  ],
  ['bid', { mine: [1, 4, 5], hidden: 3, face: 4, bid: 4 }, 'holds', { false: '20/27', true: '7/27' }],
  ['three-throws', { dice: 3 }, 'sixes', binomial(3, new Fraction(216 - 125, 216))],
  ['opening-hand', {}, 'keep', { false: text(lands.neg().add(1)), true: text(lands) }],
  [
    'modifier-deck',
    { attack: 3 },
    'damage',
    (roll) => Math.max(...deal(roll, pile([0, 1], [2, 5], [3, 6], [4, 5], [6, 1]), 2)),
  ],
  [
    'twenty-one',
    {},
    'ahead',
    (roll) => {
      const [a, b, shown] = deal(roll, pile([1, 4], [5, 4], [8, 4], [10, 12]), 3);
      return a + b + (a === 1 || b === 1 ? 10 : 0) > shown + 10;
    },
  ],
  ['salvo', { rack: 4 }, 'hits', { 1: '1/6', 3: '5/9', 4: '5/18' }],
  [
    'tavern',
    {},
    'rumour',
    Object.fromEntries(
      ['rats and the tithe', 'rats and a ghost', 'the tithe and a ghost'].map((both) => [
        `The landlord complains of ${both}.`,
        '1/3',
      ]),
    ),
  ],
  [
    'blast',
    { targets: 'Imp, 2, 6' },
    'down',
    (roll) => Number(sum(dice(roll, 3, 6)) >> (roll(1, 20) >= 11 ? 1 : 0) >= 6),
  ],
  ['initiative', { party: 'Ann, 0; Bo, 2' }, 'leader', (roll) => (roll(1, 6) >= roll(1, 6) + 2 ? 'Ann' : 'Bo')],
];

/** A rule, its inputs and the faces rolled; then what its steps come to. */
const rolls = [
  ['roll-and-keep', { rolled: 4, kept: 2 }, [3, 10, 4, 9, 7], { total: 23 }],
  ['wild-die', { trait: 8 }, [5, 6, 6, 1], { fumble: false, degrees: 3 }],
  ['wild-die', { trait: 4 }, [1, 1], { fumble: true, degrees: 0 }],
  ['wandering', {}, [2, 4, 5], { meeting: '5 wolves, asleep' }],
  ['blast', { targets: 'Imp, 2, 6; Ogre, 0, 30' }, [4, 4, 3, 11, 12], { after: [{ hp: 1 }, { hp: 19 }] }],
  ['cargo', {}, [], { tons: 12.5 }],
];

test.each(odds)('%s with %j has the right odds of %s', (id, inputs, step, answer) => {
  expect(chances(rulesOf(pages.get(id)).odds(id, inputs, step))).toEqual(
    typeof answer === 'function' ? enumerate(answer) : answer,
  );
});

test.each(rolls)('%s with %j and the faces %j', (id, inputs, faces, values) => {
  expect(rulesOf(pages.get(id)).evaluate(id, inputs, { dice: faces }).values).toMatchObject(values);
});

test('every page is tested, and the checker finds no fault in any', () => {
  expect(new Set([...odds, ...rolls].map(([id]) => id))).toEqual(new Set(pages.keys()));
  for (const [id, page] of pages) {
    expect(
      compilePages(page)
        .check()
        .filter(({ severity }) => severity !== 'note'),
      id,
    ).toEqual([]);
  }
});
