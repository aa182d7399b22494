import { makesMoves, moveOf, playRule } from '../../src/campaign/record.ts';
import type { Filling } from '../../src/campaign/fill.ts';
import { onwardFrom, type Onward } from '../../src/campaign/sequels.ts';
import type { Standing } from '../../src/campaign/sheets.ts';
import type { Problem } from '../../src/diagnostics/rule-error.ts';
import { fixedDice } from '../../src/dice/source.ts';
import type { Rule } from '../../src/model/bundle.generated.ts';
import type { Move } from '../../src/model/campaign.generated.ts';
import { problemOf } from './question.ts';

/** What follows from a result: the move that recording it would make or why it cannot, and the rules that it leads on to. */
export interface Outlook {
  move?: Move;
  problem?: Problem;
  onward: Onward[];
}

export function outlookOf(standing: Standing, rule: Rule, filling: Filling, faces: readonly number[]): Outlook {
  const outlook: Outlook = { onward: [] };
  if (!makesMoves(rule) && !rule.sequels) return outlook;
  try {
    const dice = fixedDice(faces);
    const played = playRule(standing, rule, filling, dice.source);
    dice.finish();
    outlook.onward = onwardFrom(standing.program, played);
    if (makesMoves(rule)) outlook.move = moveOf(standing, played);
  } catch (caught) {
    outlook.problem = problemOf(caught);
    // What cannot have happened leads nowhere.
    if (outlook.problem.code === 'refused-move') outlook.onward = [];
  }
  return outlook;
}
