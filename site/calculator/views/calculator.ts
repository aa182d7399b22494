import { box, button, h, type Child } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import { decisionView } from './decision.ts';
import { valueOf } from './explanation.ts';
import { fieldView } from './fields.ts';
import { oddsView, summaryOf } from './odds.ts';
import { problemView } from './problem.ts';
import { trackerView } from './tracker.ts';
import { turnView } from './turn.ts';

export function calculatorView(calculator: Calculator): Child {
  const { form, rule, opening, rolls, tracker } = calculator;
  // A rule without dice has its result at once.
  const turn = calculator.turn ?? (rolls ? undefined : opening);
  const dismiss = button('Go on without it', () => calculator.change(() => (form.strays = [])), '.link');
  return [
    calculator.host.header?.(calculator),
    box(
      'div.asking',
      box(
        'div',
        form.strays.map((problem) =>
          problemView({ ...problem, message: `In this link, ${problem.message}` }, rule, dismiss),
        ),
      ),
      box(
        'div.fields',
        form.fields.filter(({ idle }) => !idle).map((field) => fieldView(field, calculator)),
      ),
      box('div.verdict', verdictView(calculator)),
    ),
    box(
      'div.answering',
      turn && turnView(turn, calculator),
      hasTracker && tracker && trackerView(tracker, calculator),
      rolls && oddsView(calculator),
      hasDecision && opening && decisionView(calculator),
      calculator.host.footer?.(calculator),
    ),
  ];
}

/** The main answer and the buttons. It stays in sight while a long form scrolls. */
function verdictView(calculator: Calculator): Child {
  const { opening, rolls, turn, tracker } = calculator;
  const [main] = calculator.steps;
  if (!opening) return box('p.note', 'There is no answer until the inputs are settled.');
  const certain = opening.steps.find(({ step }) => step === main?.name);
  const answer = rolls ? summaryOf(main?.name ?? '', calculator) : certain && valueOf(certain);
  const isStepped = calculator.slice.hasProcess && !tracker;
  const soFar = turn?.waiting ? turn.faces : [];
  const action = !rolls ? 'Record' : isStepped && soFar.length > 0 ? 'Next round' : 'Roll';
  return [
    h('p', { role: 'status' }, box('small', main?.label), box('b', answer ?? '—')),
    rolls && button('My dice', () => calculator.play('none', soFar), '.button'),
    (rolls || (tracker && opening.results)) &&
      button(action, () => calculator.play(isStepped ? 'round' : 'all', soFar), '.button.primary'),
  ];
}
