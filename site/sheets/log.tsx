import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { changeLines, moveTitle } from '../../src/campaign/describe.ts';
import { reversal, reversedIn, reversible, type Reversible } from '../../src/campaign/undo.ts';
import { fail } from '../../src/diagnostics/rule-error.ts';
import type { Move } from '../../src/model/campaign.generated.ts';
import { Button, withMinus } from '../widget/controls.tsx';
import { Fold } from '../widget/fold.tsx';
import type { Desk } from './desk.ts';

const movesAtFirst = 10;
/** A move with more changes than this, such as starting from the sample, is folded. */
const mostLines = 8;

const isWorthShowing = ({ kind, changes }: Move): boolean =>
  kind === 'rule' || (kind !== 'remember' && changes.length > 0);

export function Log({ desk }: { desk: Desk }): VNode {
  const { store, visit, program } = desk;
  const [count, setCount] = useState(movesAtFirst);
  const all = (visit?.campaign.moves ?? store.recent).filter(isWorthShowing);
  const shown = all.slice(-count);
  const reversed = reversedIn(shown);
  const more = (): void => {
    setCount(count + 50);
    if (!visit) void store.showEarlier();
  };
  return (
    <section class="log" aria-label="Log">
      <h2>Log</h2>
      {shown.length === 0 && <p class="note">Nothing has happened yet.</p>}
      <ol reversed>
        {shown.toReversed().map((move) => (
          <li key={move.id} class={reversed.has(move.id) ? 'undone' : undefined}>
            <div class="line">
              <b>{withMinus(moveTitle(move))}</b>
              <time class="note" dateTime={move.at}>
                {new Date(move.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </time>
            </div>
            <Changes lines={changeLines(move, program.notation)} />
            {move.dice && move.dice.length > 0 && (
              <p class="note">
                Dice: {move.dice.slice(0, 40).join(', ')}
                {move.dice.length > 40 && '…'}
              </p>
            )}
          </li>
        ))}
      </ol>
      {(all.length > count || (!visit && store.hasEarlier)) && <Button onClick={more}>Show earlier moves</Button>}
    </section>
  );
}

function Changes({ lines }: { lines: string[] }): VNode {
  const all = lines.map((line, at) => <p key={at}>{withMinus(line)}</p>);
  return lines.length > mostLines ? <Fold summary={`${lines.length} changes`}>{all}</Fold> : <>{all}</>;
}

/** Each takes back the move that it names, and no other, however late a tap or another tab's move comes. */
export function UndoBar({ desk }: { desk: Desk }): VNode | null {
  const { store } = desk;
  const due = reversible(store.recent);
  const lastTap = useRef(-Infinity);
  if (!due.undo && store.hasEarlier) void store.showEarlier();
  if (!due.undo && !due.redo) return null;

  async function reverse(which: keyof Reversible, time: number): Promise<void> {
    const meant = due[which];
    // The second tap of a double one would take back a move that the player has not seen named.
    if (!meant || time - lastTap.current < 350) return;
    lastTap.current = time;
    desk.complain(
      await desk.record(({ state }, recent) =>
        reversible(recent)[which]?.id === meant.id
          ? reversal(state, meant)
          : fail('refused-move', 'The campaign has moved on in another tab.', {
              hint: 'Look at the log, and try again.',
            }),
      ),
    );
  }
  const last = store.recent.findLast(isWorthShowing);
  return (
    <div class="undo-bar line">
      <p role="status">
        {last && withMinus([moveTitle(last), ...changeLines(last, desk.program.notation)].join(' · '))}
      </p>
      {(['undo', 'redo'] as const).map((which) => (
        <Button
          key={which}
          class="button"
          aria-disabled={!due[which]}
          title={due[which]?.title}
          onClick={({ timeStamp }) => void reverse(which, timeStamp)}
        >
          {which === 'undo' ? 'Undo' : 'Redo'}
        </Button>
      ))}
    </div>
  );
}
