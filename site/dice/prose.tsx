/* Dice in prose. The page's script loads this when one is first tapped. */
import type { VNode } from 'preact';
import { compileStandalone } from '../../src/compile/standalone.ts';
import { problemOf } from '../calculator/question.ts';
import { playTurn } from '../calculator/turn.ts';
import { oddsHref } from '../scripts/base.ts';
import { withMinus } from '../widget/controls.tsx';
import { Faces } from './faces.tsx';
import { showInSlip } from './slip.tsx';

export function rollDice(source: Element): void {
  const text = source.textContent;
  showInSlip(
    <div class="roll">
      {rolled(text)}
      <a href={oddsHref(text)}>Odds</a>
    </div>,
  );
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
