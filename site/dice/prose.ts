/* Dice in prose. The page's script loads this when one is first tapped. */
import { compileStandalone } from '../../src/compile/standalone.ts';
import { playTurn } from '../calculator/turn.ts';
import { problemOf } from '../calculator/question.ts';
import { diceView } from '../calculator/views/explanation.ts';
import { box, button, draw, h, type Child } from '../widget/view.ts';
import { oddsHref } from '../scripts/base.ts';
import { element } from '../widget/element.ts';

/** Shows the roll in a slip at the foot of the screen, so that the text stays where it is. */
export function rollDice(source: Element): void {
  const text = source.textContent;
  const slip = document.querySelector('.dice-slip') ?? newSlip();
  const close = button('×', () => slip.replaceChildren(), '.close', { 'aria-label': 'Close the roll' });
  const odds = h('a', { href: oddsHref(text) }, 'Odds');
  slip.replaceChildren();
  // A screen reader announces a change only to a status that was there before it.
  requestAnimationFrame(() => draw(slip, box('div.roll', resultView(text), odds, close)));
}

function resultView(text: string): Child {
  try {
    const { program, rule } = compileStandalone(text);
    const {
      steps: [step],
      problem,
    } = playTurn(program, rule, [], [], 'all');
    if (problem) return box('p', problem.message);
    const details = step?.details ?? [];
    const isOnlyDice = details.some((detail) => detail.kind === 'dice' && detail.notation === text);
    return [box('span.total', box('b', step?.value)), box('div', !isOnlyDice && box('p', text), diceView(details))];
  } catch (caught) {
    return box('p', problemOf(caught).message);
  }
}

function newSlip(): Element {
  const slip = element('div', { className: 'widget dice-slip', role: 'status' });
  addEventListener('keydown', ({ key }) => key === 'Escape' && slip.replaceChildren());
  return document.body.appendChild(slip);
}
