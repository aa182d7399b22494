import type { VNode } from 'preact';
import { makesMoves } from '../../../src/campaign/record.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import { valueOf } from './explanation.tsx';
import { RecordButton } from './move.tsx';
import { summaryOf } from './odds.tsx';
import type { Props } from './props.ts';

/** The main answer and the buttons. It stays in sight while a long form scrolls, and keeps its size through a fight. */
export function Verdict({ calculator }: Props): VNode {
  const { rule, opening, rolls, turn, odds, isStepped, isFight } = calculator;
  if (!opening) {
    return (
      <div class="verdict">
        <p class="note">There is no answer until the inputs are settled.</p>
      </div>
    );
  }
  const [main] = odds.steps;
  const isOver = isFight && !turn?.waiting;
  const isCertain = !rolls || isOver;
  const certain = (isOver ? turn : opening)?.steps.find(({ step }) => step === main?.name);
  const chances = isCertain ? undefined : odds.of(main?.name ?? '');
  const fightSoFar =
    !isFight || isOver ? '' : chances?.chart && !chances.isResumed ? ', from the start' : ', from here';
  const isPreview = rule.track !== undefined || calculator.recorded !== undefined;
  const soFar = turn?.waiting ? turn.faces : [];
  const play = (reach: 'none' | 'round' | 'all'): void => (isOver ? undefined : calculator.play(reach, soFar));
  return (
    <div class={isStepped && rolls ? 'verdict stepped' : 'verdict'}>
      <p role="status">
        <small>
          {main?.label}
          {!rolls && isPreview ? ', if recorded' : fightSoFar}
        </small>
        <b>{isCertain ? withMinus((certain && valueOf(certain)) ?? '—') : summaryOf(chances)}</b>
      </p>
      {rolls && (
        <>
          <Button class="button" aria-disabled={isOver} onClick={() => play('none')}>
            My dice
          </Button>
          <Button class="button primary" aria-disabled={isOver} onClick={() => play(isStepped ? 'round' : 'all')}>
            {isOver ? 'Finished' : isFight ? 'Next round' : 'Roll'}
          </Button>
        </>
      )}
      {!rolls && makesMoves(rule) && opening.results && <RecordButton calculator={calculator} />}
    </div>
  );
}
