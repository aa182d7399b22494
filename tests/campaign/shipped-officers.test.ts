// Officers and crew, played on its sheets. Every total is worked out from the original's numbers, apart from the rules.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import officers from '../../generated/officers/index.js';
import { movesFrom } from '../../site/campaign/first-release.ts';
import { editSheets, startSamples } from '../../src/campaign/edit.ts';
import { fill } from '../../src/campaign/fill.ts';
import { leftovers } from '../../src/campaign/leftovers.ts';
import { playRule } from '../../src/campaign/record.ts';
import { onwardFrom } from '../../src/campaign/sequels.ts';
import { Program } from '../../src/evaluate/program.ts';
import { load, newCampaign, stateOf } from '../../src/runtime.ts';

const rules = load(officers);
const program = new Program(officers);
const standingOf = (campaign) => ({ program, state: stateOf(campaign) });

/** A group at the table. `next` follows a link from the last result, so nothing is carried by hand. */
function table(campaign = newCampaign()) {
  let onward = [];
  function play(rule, inputs = {}, dice = []) {
    const [standing, faces] = [standingOf(campaign), [...dice]];
    const asked = program.rule(rule);
    onward = onwardFrom(
      program,
      playRule(standing, asked, fill(standing, asked, inputs), () => faces.shift()),
    );
    const result = rules.record(campaign, rule, inputs, { dice });
    campaign = result.campaign;
    return result.values;
  }
  return {
    play,
    next: (rule, inputs, dice) => play(rule, { ...onward.find((link) => link.rule === rule).given, ...inputs }, dice),
    edit: (sheet, fields) => (campaign = rules.edit(campaign, sheet, fields)),
    sheets: () => rules.sheets(campaign),
  };
}

test('five months aboard the sample ship', () => {
  const fresh = newCampaign();
  const { play, next, edit, sheets } = table({ ...fresh, moves: [startSamples(standingOf(fresh))] });
  const fit = () => Object.fromEntries(sheets().crew.roster.map((row) => [row.type, row.fit]));
  // Captain 3, chaplain 1, navigator 2 and surgeon 1. Infamy 30 is Morale 3.
  expect(sheets().crew).toMatchObject({ hands: 50, loyalty: 7, morale: 3, daily_cost: 25 });

  // A total of 20 finds 41–50%, here 45% of 20. Of those 9, 40% are no better than seamen.
  play('recruit', { sought: 20 }, [10, 5, 10]);
  next('sign-on');
  next('pass-days');
  expect(fit()).toEqual({ Landsman: 10, Seaman: 27, Marine: 18, 'Able Seaman': 4 });
  let gold = 3000 - 59 * 0.5;

  play('pass-days', { days: 35 });
  gold -= 35 * 59 * 0.5;
  expect(sheets()).toMatchObject({ purse: { day: 37, gold }, crew: { days_out: 35, loyalty: 6 } });

  play('begin-battle', { enemy: 'Gull', sailor: 8, infamy: 20, hands: 40 });
  expect(next('ship-initiative', {}, [4]).initiative).toBe(4 + 10 + 2 + 1 + 2 + 1);
  expect(play('fire-cannon', { officer: 'Marisol', guns: 2 }, [5, 4])).toEqual({ attack: 10, hits: 1 });
  play('ship-hit', { part: 'Midships', number: 2, damage: 45 });
  next('crew-hit', { crew_type: 'Marine', hands: 8 });
  // The surgeon and her 6 medics save 4. Then a total of 25 sends one of the other 4 back.
  next('stabilize', {}, [7]);
  next('patch-up', {}, [17]);
  play('repairs', { officer: 'Dunstan', number: 2 }, [10, 3, 3, 3, 3, 3, 3]);
  expect(sheets()).toMatchObject({
    crew: { fit: 52, bleeding: 3, hurt: 7 },
    battle: { losses: 7, began: 59 },
    ship: { damage: 40 - 18 },
  });

  // Attack is 10, +3 for 32 spare hands, +1 for the ballad. Defense is 18, +2 for 20 spare hands.
  // We lose the first round with 19 against 20, then win with 23 against 22 and 21 against 20.
  play('bloodthirsty-ballad', {}, [9]);
  play('boost-morale', { bullying: true }, [13]);
  play('grapple-ship', { officer: 'Marisol' }, [11]);
  expect(next('boarding', {}, [5, 11, 7, 3, 2, 4])).toMatchObject({ winner: 'Attacker', length: 3 });
  expect(sheets().battle).toMatchObject({ losses: 7 + 3 + 6, enemy_hands: 40 - 6 - 12, morale: 4 - 1 + 1 });
  expect(next('prevent-rout')).toMatchObject({ dc: 0, fights_on: true });
  play('end-battle', { outcome: 'Victory' });
  next('bleeding-out', {}, [1, 1, 1, 1, 1]);
  // Of 3 landsmen and 3 marines, 10% + 26% pull through: 2 landsmen.
  next('recovery', {}, [18]);
  play('gain-or-spend', { plunder: 6, infamy: 12 });
  expect(sheets().crew).toMatchObject({ hands: 55, fallen: 0, loyalty: 6 + 2, morale: 4 - 1, counted: 1 });

  play('pass-days', { days: 29 });
  gold -= 29 * 55 * 0.5;
  expect(fit()).toEqual({ Landsman: 9, Seaman: 27, Marine: 15, 'Able Seaman': 4 });
  expect(sheets()).toMatchObject({ crew: { loyalty: 7 - 2 + 2 }, ship: { damage: 40 } });

  // In port the victory is a month old. Double pay takes two points for each sale.
  play('pass-days', { days: 4, in_port: true });
  play('pay-the-crew', { price: '900 gp', pay: 'Double', sales: 4 });
  play('buy-upgrades', { bought: ['Got Your Back'] });
  play('refit', { work: 'Mend everything', price: '100 gp' });
  gold += -4 * 55 * 0.5 + 4 * 900 - 2500 - 100;
  expect(sheets()).toMatchObject({ purse: { day: 70, gold, plunder: 2 }, crew: { loyalty: 9 }, ship: { damage: 0 } });

  // Three weeks end without a surgeon, on days 71, 78 and 85: 9, 7 and then 6 fall sick.
  edit('posts', { no_surgeon: true });
  edit('crew', { upkeep: 'Food and wages' });
  play('pass-days', { days: 20 });
  gold -= 20 * (27.5 + 0.9 + 8.1 + 4.5 + 4);
  expect(sheets()).toMatchObject({ purse: { gold }, crew: { sick: 22, fit: 33 } });
  edit('posts', { no_surgeon: false });
  play('move-hands', { hands: 22, were: 'Sick', become: 'Fit' });

  // Unpaid and on half rations, Loyalty is 7 − 6 − 2, and falls on days 100 and 130. At −3, 65% of 55 rise.
  play('pay-the-crew', { price: '500 gp', pay: 'None' });
  edit('crew', { rations: 'Half', upkeep: 'Food' });
  const weeks = [11, 11, 12, 12, 12, 12, 13, 13, 12];
  expect(play('pass-days', { days: 90 }, weeks)).toMatchObject({ passed: 58, mutineers: 35 });
  next('move-hands');
  gold += 1000 - 58 * 55 * 0.25;
  expect(sheets()).toMatchObject({ purse: { day: 148, gold, plunder: 1, infamy: 42 }, crew: { hands: 20 } });
  expect(fit()).toEqual({ Landsman: 0, Seaman: 1, Marine: 15, 'Able Seaman': 4 });
});

test('a voyage in one move ends as it does a day at a time', () => {
  const voyage = fc.record({
    days: fc.integer({ min: 1, max: 24 }),
    days_out: fc.nat(70),
    week_began: fc.integer({ min: 34, max: 40 }),
    fought: fc.integer({ min: 11, max: 40 }),
    captain: fc.integer({ min: -8, max: 0 }),
    no_surgeon: fc.boolean(),
    face: fc.integer({ min: 10, max: 17 }),
  });
  fc.assert(
    fc.property(voyage, ({ days, days_out, week_began, fought, captain, no_surgeon, face }) => {
      let [day, healthy, mutineers] = [40, 40, 0];
      while (day < 40 + days && mutineers === 0) {
        if ((++day - week_began) % 7 !== 0) continue;
        const months = Math.floor((days_out + day - 40) / 30);
        const loyalty = captain + (no_surgeon ? 2 : 3) - months + (day - fought < 30 ? 2 : 0);
        if (loyalty < 0 && face + loyalty < 10) mutineers = Math.min(40, 20 - 2 * loyalty);
        if (no_surgeon) healthy -= Math.floor(healthy / 6);
      }
      const values = {
        purse: { day: 40, gold: 1000 },
        posts: { captain, no_surgeon },
        crew: { days_out, week_began, battles: [{ fought }] },
      };
      const fresh = newCampaign();
      const edits = officers.sheets.flatMap((sheet) => (values[sheet.id] ? { sheet, values: values[sheet.id] } : []));
      const campaign = { ...fresh, moves: [editSheets(standingOf(fresh), edits)] };
      const standing = standingOf(campaign);
      const rule = program.rule('pass-days');
      const rolled = playRule(standing, rule, fill(standing, rule, { days }), () => face).dice;
      expect(rules.record(campaign, 'pass-days', { days }, { dice: rolled })).toMatchObject({
        values: { mutineers },
        sheets: { purse: { day, gold: 1000 - 20 * (day - 40) }, crew: { fit: healthy, sick: 40 - healthy } },
      });
    }),
    { seed: 1, numRuns: 60 },
  );
});

describe('what version 0.1 stored', () => {
  const path = new URL('../compatibility/fixtures/storage-0.1/local-storage.json', import.meta.url);
  const stored = Object.entries(JSON.parse(readFileSync(path, 'utf8')))
    .map(([key, text]) => [key.replace('sealawyer:/', ''), text])
    .filter(([key]) => key.startsWith('officers'));
  const campaignOf = (entries) => ({ ...newCampaign(), moves: movesFrom(new Map(entries), new Map()) });

  test('its trackers stand on the sheets, and play goes on from them', () => {
    const campaign = campaignOf(stored);
    expect(rules.sheets(campaign)).toMatchObject({
      crew: { counted: 4, gained: 0, days_out: 21, roster: [{ fit: 30, sick: 6 }] },
      ship: { water: 4583 },
    });
    expect(leftovers([officers], stateOf(campaign))).toEqual([]);
    expect(rules.record(campaign, 'sickness', {}).sheets.crew).toMatchObject({ fit: 25, sick: 11 });
  });

  test('each remembered number fills the calculators that it did, but for Loyalty, which is now worked out', () => {
    const asked = {
      'fire-cannon': ['mate_attack'],
      'take-unawares': ['captain_sailor'],
      'take-command': ['officer_sailor', 'officer_charisma', 'loyalty_modifier'],
      'extinguish-fire': ['reflex', 'firemaster'],
      'grapple-ship': ['mate_cmb'],
      'crossing-the-boards': ['navigator_bab', 'ship_strength'],
      'lead-boarding-party': ['officer_level'],
      loyalty: ['captain', 'chaplain', 'navigator', 'surgeon'],
      'siege-attack': ['siege_engineer'],
      'find-the-course': ['survival'],
      'evasive-maneuvers': ['pilot_sailor'],
      'ship-initiative': ['captain_initiative', 'mates_initiative'],
      'move-and-act': ['run_distance'],
      recruit: ['leadership'],
      'bloodthirsty-ballad': ['shantyman_perform'],
      stabilize: ['heal'],
      'assess-enemy': ['surgeon_perception'],
    };
    const remembered = Object.entries(asked).flatMap(([id, names]) =>
      names.map((name) => ({ id, name, value: ['firemaster', 'leadership'].includes(name) || 11 })),
    );
    const campaign = campaignOf([
      ['officers', JSON.stringify(remembered.map(({ name, value }) => [name, value === true ? 'yes' : '11']))],
    ]);
    const standing = standingOf(campaign);
    const lost = remembered.filter(({ id, name, value }) => fill(standing, program.rule(id), {}).given[name] !== value);
    expect([...new Set(lost.map(({ name }) => name))]).toEqual(['loyalty_modifier']);
    expect(leftovers([officers], standing.state)).toMatchObject([{ field: 'loyalty_modifier', value: '11' }]);
  });
});
