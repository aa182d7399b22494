import { readFileSync } from 'node:fs';
import { movesFrom } from '../../site/campaign/first-release.ts';
import { editSheets, startSamples } from '../../src/campaign/edit.ts';
import { fillWhole } from '../../src/campaign/fill.ts';
import { leftovers } from '../../src/campaign/leftovers.ts';
import { makesMoves, moveOf, playRule } from '../../src/campaign/record.ts';
import { onwardFrom } from '../../src/campaign/sequels.ts';
import { sheetsAnswer } from '../../src/campaign/sheets-answer.ts';
import { sheetCalled } from '../../src/campaign/sheets.ts';
import { applyMove, stateOf } from '../../src/campaign/state.ts';
import { fixedDice, seededDice } from '../../src/dice/source.ts';
import { Program } from '../../src/evaluate/program.ts';

/** A group that plays a ruleset. Each play is recorded, and gives the dice that fell and the links that it offers. */
export function gameOf(ruleset, { moves = [] } = {}) {
  const standing = { program: new Program(ruleset), state: stateOf({ moves }) };
  const random = seededDice(1);
  const make = (move) => void (move && (standing.state = applyMove(standing.state, move)));

  function play(id, inputs = {}, faces = undefined) {
    const rule = standing.program.rule(id);
    const source = faces ? fixedDice(faces).source : random;
    const played = playRule(standing, rule, fillWhole(standing, rule, inputs), source);
    if (makesMoves(rule)) make(moveOf(standing, played));
    const links = onwardFrom(standing.program, played);
    const follow = (to, more = {}, dice = undefined) => {
      const link = links.find(({ rule: next, title }) => to === next || to === title);
      return play(link.rule, { ...link.given, ...more }, dice);
    };
    return { dice: played.dice, leads: links.map(({ rule: next }) => next), follow };
  }
  return {
    play,
    pick: (options) => options[random(0, options.length - 1, '')],
    takeSample: () => make(startSamples(standing)),
    edit: (sheet, values, name = undefined) =>
      make(editSheets(standing, [{ sheet: sheetCalled(standing.program, sheet), name, values }])),
    sheets: () => sheetsAnswer(standing),
    leftOver: () => leftovers([ruleset], standing.state).filter((one) => one.ruleset === ruleset.id),
  };
}

/** The moves for what a browser stored with release 0.1, with more entries of its kind if need be. */
export function storedByFirstRelease(more = {}) {
  const path = new URL('../compatibility/fixtures/storage-0.1/local-storage.json', import.meta.url);
  const stored = Object.entries(JSON.parse(readFileSync(path, 'utf8'))).map(([key, text]) => [
    key.replace('sealawyer:/', ''),
    text,
  ]);
  const added = Object.entries(more).map(([key, value]) => [key, JSON.stringify(value)]);
  return movesFrom(new Map([...stored, ...added]), new Map());
}
