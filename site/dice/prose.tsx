/* Dice in prose. The page's script loads this when one is first tapped. */
import { render, type VNode } from 'preact';
import { compileStandalone } from '../../src/compile/standalone.ts';
import { problemOf } from '../calculator/question.ts';
import { playTurn } from '../calculator/turn.ts';
import { oddsHref } from '../scripts/base.ts';
import { Button, withMinus } from '../widget/controls.tsx';
import { Faces } from './faces.tsx';

/** Shows the roll in a slip at the foot of the screen, so that the text stays where it is. */
export function rollDice(source: Element): void {
  const text = source.textContent;
  const slip = document.querySelector('.dice-slip') ?? newSlip();
  const roll = (
    <div class="roll">
      {rolled(text)}
      <a href={oddsHref(text)}>Odds</a>
      <Button class="close" aria-label="Close the roll" onClick={() => render(null, slip)}>
        ×
      </Button>
    </div>
  );
  render(null, slip);
  // A screen reader announces a change only to a status that was there before it.
  requestAnimationFrame(() => render(roll, slip));
}

function rolled(text: string): VNode {
  try {
    const { program, rule } = compileStandalone(text);
    const { steps, problem } = playTurn(program, rule, [], [], 'all');
    if (problem) return <p>{problem.message}</p>;
    const { value, details = [] } = steps[0] ?? {};
    const isOnlyDice = details.some((detail) => detail.kind === 'dice' && detail.notation === text);
    return (
      <>
        <span class="total">
          <b>{withMinus(value)}</b>
        </span>
        <div>
          {!isOnlyDice && <p>{text}</p>}
          <Faces details={details} />
        </div>
      </>
    );
  } catch (caught) {
    return <p>{problemOf(caught).message}</p>;
  }
}

function newSlip(): Element {
  const slip = Object.assign(document.createElement('div'), { className: 'widget dice-slip', role: 'status' });
  addEventListener('keydown', ({ key }) => key === 'Escape' && render(null, slip));
  return document.body.appendChild(slip);
}
