import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ProblemView } from '../../fields/problem.tsx';
import { Button } from '../../widget/controls.tsx';
import { useObserved } from '../../widget/observed.ts';
import { Across } from './across.tsx';
import { Comparison } from './comparison.tsx';
import { Decision } from './decision.tsx';
import { Fields } from './fields.tsx';
import { Log } from './log.tsx';
import { Recorded } from './move.tsx';
import { OddsView } from './odds.tsx';
import type { Props } from './props.ts';
import { TurnView } from './turn.tsx';
import { Verdict } from './verdict.tsx';

export function CalculatorView({ calculator, header }: Props & { header?: VNode }): VNode {
  useObserved(calculator);
  const { rule, opening, rolls, recorder, original, turn, shownTurn, setAside, isFight } = calculator;
  const root = useRef<HTMLDivElement>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    // The control that was used may be gone, as the faces are after the last die.
    if (!hadFocus || root.current?.contains(document.activeElement)) return;
    const next = root.current?.querySelector<HTMLElement>('.turn .primary') ?? root.current?.querySelector('.primary');
    (next ?? root.current)?.focus({ preventScroll: true });
  });

  // A fresh roll is brought into view. Later rounds leave the page still, so that the button stays under the thumb.
  const shown = useRef(calculator.rollsMade);
  useLayoutEffect(() => {
    if (shown.current !== calculator.rollsMade) {
      root.current?.querySelector('.turn')?.scrollIntoView({ block: 'nearest' });
    }
    shown.current = calculator.rollsMade;
  });
  // Nor may the page get shorter, which would scroll it.
  const answering = useRef<HTMLDivElement>(null);
  const minHeight = isFight && turn?.waiting ? answering.current?.offsetHeight : undefined;

  const recorded = <Recorded calculator={calculator} />;
  return (
    <div ref={root} class="widget calculator" role="group" aria-label={rule.title} tabIndex={-1}>
      {header}
      <div class="asking">
        <Fields calculator={calculator} />
        <Verdict calculator={calculator} />
      </div>
      <div ref={answering} class="answering" style={{ minHeight: minHeight && `${minHeight}px` }}>
        {setAside && !turn && (
          <p class="part note">
            <span>
              The last one is set aside. <Button onClick={() => calculator.leaveFight(setAside)}>Go back to it</Button>
            </span>
          </p>
        )}
        {recorder?.problem && (
          <div class="part">
            <ProblemView problem={recorder.problem} inputs={[]} />
          </div>
        )}
        {!turn && recorded}
        {shownTurn && <TurnView turn={shownTurn} calculator={calculator} />}
        {turn && recorded}
        {rolls && <OddsView calculator={calculator} />}
        {opening && <Decision calculator={calculator} />}
        {recorder && <Log recorder={recorder} calculator={calculator} />}
        {opening && <Across calculator={calculator} />}
        {original && <Comparison calculator={calculator} original={original} />}
      </div>
    </div>
  );
}
