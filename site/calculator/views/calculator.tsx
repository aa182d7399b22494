import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, withMinus } from '../../widget/controls.tsx';
import { useObserved } from '../../widget/observed.ts';
import { Across } from './across.tsx';
import { Comparison } from './comparison.tsx';
import { Decision } from './decision.tsx';
import { valueOf } from './explanation.tsx';
import { Fields } from './fields.tsx';
import { Odds, summaryOf } from './odds.tsx';
import type { Props } from './props.ts';
import { TrackerView } from './tracker.tsx';
import { TurnView } from './turn.tsx';

export function CalculatorView({ calculator, header }: Props & { header?: VNode }): VNode {
  useObserved(calculator);
  const { rule, opening, rolls, tracker, turn: played } = calculator;
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // The control that was used may be gone, as the faces are after the last die.
    if (!hadFocus || root.current?.contains(document.activeElement)) return;
    (root.current?.querySelector<HTMLElement>('.primary') ?? root.current)?.focus({ preventScroll: true });
  });
  useLayoutEffect(() => {
    if (played) root.current?.querySelector('.turn')?.scrollIntoView({ block: 'nearest' });
  }, [played]);

  // A rule without dice has its result at once.
  const turn = played ?? (rolls ? undefined : opening);
  return (
    <div ref={root} class="widget calculator" role="group" aria-label={rule.title} tabIndex={-1}>
      {header}
      <div class="asking">
        <Fields calculator={calculator} />
        <div class="verdict">
          <Verdict calculator={calculator} />
        </div>
      </div>
      <div class="answering">
        {turn && <TurnView turn={turn} calculator={calculator} />}
        {tracker && <TrackerView tracker={tracker} calculator={calculator} />}
        {rolls && <Odds calculator={calculator} />}
        {opening && <Decision calculator={calculator} />}
        {opening && <Across calculator={calculator} />}
        {calculator.original && <Comparison calculator={calculator} original={calculator.original} />}
      </div>
    </div>
  );
}

/** The main answer and the buttons. It stays in sight while a long form scrolls. */
function Verdict({ calculator }: Props): VNode {
  const { opening, rolls, turn, tracker, solver } = calculator;
  const [main] = calculator.steps;
  if (!opening) return <p class="note">There is no answer until the inputs are settled.</p>;
  const certain = opening.steps.find(({ step }) => step === main?.name);
  const answer = rolls ? summaryOf(solver.answerTo(calculator.oddsOf(main?.name ?? ''))) : certain && valueOf(certain);
  const isStepped = calculator.slice.hasProcess && !tracker;
  const soFar = turn?.waiting ? turn.faces : [];
  return (
    <>
      <p role="status">
        <small>{main?.label}</small>
        <b>{withMinus(answer ?? '—')}</b>
      </p>
      {rolls && (
        <Button class="button" onClick={() => calculator.play('none', soFar)}>
          My dice
        </Button>
      )}
      {(rolls || (tracker && opening.results)) && (
        <Button class="button primary" onClick={() => calculator.play(isStepped ? 'round' : 'all', soFar)}>
          {!rolls ? 'Record' : isStepped && soFar.length > 0 ? 'Next round' : 'Roll'}
        </Button>
      )}
    </>
  );
}
