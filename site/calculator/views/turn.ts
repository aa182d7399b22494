import { box, button, h, type View } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import type { Turn } from '../turn.ts';
import { dieView } from './die.ts';
import { detailsIn, diceView, stepLine, stepsView } from './explanation.ts';
import { problemView } from './problem.ts';
import { roundsView } from './rounds.ts';

/** A result with its working or, while dice are missing, what is to be rolled next. */
export function turnView(turn: Turn, calculator: Calculator): View {
  const { steps, waiting, problem, results, faces } = turn;
  const shown = calculator.glances.flatMap(({ name }) => steps.filter(({ step }) => step === name));
  const values = shown.map(stepLine);
  const back = (): void => calculator.play('none', faces.slice(0, -1));
  const canGoBack = calculator.isByHand && faces.length > 0 && !(results && calculator.tracker);
  return box(
    'div.part.turn',
    h('div.result', { role: 'status' }, results && values),
    problem && problemView(problem, calculator.rule),
    waiting && calculator.isByHand && dieView(waiting, turn, calculator),
    box(
      'p.under',
      box('span', diceView(detailsIn(steps))),
      canGoBack && button('Take back a die', back, '.link'),
      waiting && button('Roll the rest', () => calculator.play('all', faces), '.link'),
    ),
    roundsView(turn, calculator),
    box('details', box('summary', 'Show the working'), stepsView(steps, calculator)),
  );
}
