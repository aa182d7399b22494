import type { VNode } from 'preact';
import { inputNamed } from '../../../src/evaluate/inputs.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import type { Tracker } from '../tracker.ts';
import type { Props } from './props.ts';

/** What is carried now, and the moves that led there. */
export function TrackerView({ tracker, calculator }: Props & { tracker: Tracker }): VNode {
  const moves = tracker.log.read();
  const kept = tracker.memory.map(({ input, per, value }) => (
    <p class="step">
      <span>
        {inputNamed(calculator.rule, input)?.label ?? input}
        {per && ` (${per})`}
      </span>
      <b>{withMinus(value)}</b>
    </p>
  ));
  const where = tracker.log.lasts ? 'Kept on this device.' : 'Kept only while this page is open.';
  return (
    <div class="part tracker">
      <p class="label">Carried forward</p>
      <div>{kept}</div>
      <p class="under">
        <span class="note">{moves.length > 0 ? where : 'Each result carries over to the next.'}</span>
        {kept.length > 0 && (
          <Button onClick={() => calculator.change(() => tracker.startAfresh())}>Start afresh</Button>
        )}
        {moves.length > 0 && <Button onClick={() => calculator.change(() => tracker.undo())}>Undo</Button>}
      </p>
      {moves.length > 0 && (
        <div class="scroll" tabIndex={0} role="group" aria-label="Log">
          <ol class="log">
            {moves
              .map(({ note }, at) => (
                <li>
                  <b>{at + 1}. </b>
                  {withMinus(note)}
                </li>
              ))
              .toReversed()}
          </ol>
        </div>
      )}
    </div>
  );
}
