// The Boatswain, played on its sheets. The tally is kept a second time here, from the original's numbers alone.
import { expect, test } from 'vitest';
import boatswain from '../../generated/boatswain/index.js';
import { gameOf, storedByFirstRelease } from './game.ts';

const moods = ['Surrendered', 'Frightened', 'Ready', 'Brave'];
const total = (dice) => dice.reduce((a, b) => a + b, 0);

test.each([false, true])('twenty fights, following each result to the next; last check: %s', (lastCheck) => {
  const { play, pick, edit, sheets, takeSample } = gameOf(boatswain);
  takeSample();
  edit('ship', { last_check: lastCheck, inspiration: 5 });
  const seen = new Set();
  let [crew, inspiration] = [64, 5];
  let mood, banked;

  function drop(before) {
    const dropped = before.follow('morale-drop');
    const isChecked = lastCheck && mood === 1;
    expect(dropped.dice).toHaveLength(isChecked ? 1 + banked : 0);
    if (isChecked) banked = 0;
    if (isChecked && total(dropped.dice) + 6 >= 25) seen.add('held');
    else mood--;
    return dropped;
  }

  function rally(before) {
    const pool = Math.floor(crew / 10);
    const [wager, inspired] = [Math.min(pool, pick([0, 2, 4])), inspiration > 0 && pick([true, false])];
    const speech = before.follow('rally', { wager, inspired });
    const isHeard = total(speech.dice) + 6 >= (mood === 1 ? 25 : 15);
    let dice = isHeard ? pool - wager : 0;
    [mood, inspiration, banked] = [mood + Number(isHeard), inspiration - Number(inspired), 0];
    expect(() => play('rally', { wager: 0 })).toThrow('You have rallied in this turn');
    if (dice >= 2) {
      expect(speech.follow('given-dice', { dice: 1 }).dice).toHaveLength(mood === 3 ? 2 : 1);
      play('bank-dice', { dice: 1 });
      [dice, banked] = [dice - 2, 1];
    }
    expect(sheets().battle).toMatchObject({ morale: moods[mood], dice, banked, inspired });
    return speech;
  }

  for (let fight = 0; fight < 20; fight++) {
    const enemies = [pick([20, 30, 45]), 25].map((hands) => ({ crew: hands, guns: pick([5, 6, 7]) }));
    let [enemy, hasFallen] = [enemies[0].crew + 25, false];
    let last = play('new-fight', { enemies });
    [mood, banked] = [2, 0];
    for (let turn = 1; turn <= 6 && mood > 0; turn++) {
      last = last.follow('outmatched');
      if (crew < enemy || enemies[0].guns + enemies[1].guns > 12) last = drop(last);
      else [mood, banked] = [Math.min(mood, 2), 0];
      if (mood === 0) break;
      const [losses, enemyLosses, falls] = [pick([0, 5, 10]), pick([5, 12]), pick([true, false, false, false])];
      last = rally(last).follow('take-losses', { losses, enemy_losses: enemyLosses, captain_falls: falls });
      const shocks = Number(crew >= 32 && crew - losses < 32) + Number(falls && !hasFallen);
      [crew, enemy, hasFallen] = [crew - losses, Math.max(0, enemy - enemyLosses), hasFallen || falls];
      if (shocks > 0) expect(() => play('outmatched')).toThrow('Morale has to drop first.');
      for (let left = shocks; left > 0 && mood > 0; left--) last = drop(last);
      seen.add(`${shocks} shocks`);
      expect(sheets()).toMatchObject({
        ship: { crew, inspiration },
        battle: { turn, morale: moods[mood], enemy_crew: enemy },
      });
    }
    expect(sheets().battle.morale).toBe(moods[mood]);
    if (mood === 0) expect(() => play('rally', { wager: 0 })).toThrow('The crew has surrendered.');
    seen.add(mood === 0 ? 'lost' : 'stood');
    play('make-good', { joined: 64 - crew });
    crew = 64;
  }
  expect([...seen]).toEqual(expect.arrayContaining(['lost', 'stood', '1 shocks', ...(lastCheck ? ['held'] : [])]));
});

test("the bonus that release 0.1 remembered is on the ship's sheet, and counts in a rally", () => {
  const { play, sheets, leftOver } = gameOf(boatswain, {
    moves: storedByFirstRelease({ boatswain: [['bonus', '9']] }),
  });
  play('rally', { wager: 0 }, [6]);
  expect(sheets()).toMatchObject({ ship: { bonus: 9 }, battle: { morale: 'Brave', dice: 6 } });
  expect(leftOver()).toEqual([]);
});
