import type { VNode } from 'preact';
import type { Explanation } from '../../../src/explain/explain.ts';
import { Faces } from '../../dice/faces.tsx';
import { withMinus } from '../../widget/controls.tsx';
import { Fold } from '../../widget/fold.tsx';
import type { Turn } from '../turn.ts';
import { detailsIn, Steps, valueOf } from './explanation.tsx';
import type { Props } from './props.ts';

const mostRounds = 50;

/** The log of a process, newest first so that the buttons above it stay under the thumb. */
export function Rounds({ turn: { steps, waiting }, calculator }: Props & { turn: Turn }): VNode | null {
  const rounds = detailsIn(steps).filter((detail) => detail.kind === 'round');
  let state: Explanation[] = [];
  const lines = rounds.flatMap(({ round, steps: worked }) => {
    const before = round === 0 ? [] : state;
    // The start names and labels the parts of the state, and a round replaces some of their values.
    state = (round === 0 ? worked : state).map((part) => ({
      ...(worked.findLast(({ step }) => step === part.step) ?? part),
      label: part.label,
    }));
    const isOpen = waiting && worked === rounds.at(-1)?.steps;
    const changes = state.flatMap((part, at) => {
      const was = before[at];
      return part.value === was?.value
        ? []
        : `${part.label} ${was ? `${valueOf(was) ?? ''} → ` : ''}${valueOf(part) ?? ''}`;
    });
    return isOpen && !calculator.isByHand
      ? []
      : { round, worked, note: isOpen ? '…' : changes.join(' · ') || 'No change' };
  });
  if (lines.length === 0) return null;
  const items = [...lines.entries()].slice(-mostRounds).map(([at, { round, worked, note }]) => (
    <li key={at}>
      <Fold
        summary={
          <>
            <b>{round === 0 ? 'Start' : `Round ${round}`}</b> {withMinus(note)}
            <Faces details={detailsIn(worked)} />
          </>
        }
      >
        <Steps steps={worked} calculator={calculator} />
      </Fold>
    </li>
  ));
  return (
    <>
      <div class="scroll">
        <ol class="log">{items.toReversed()}</ol>
      </div>
      {lines.length > mostRounds && <p class="note">The last {mostRounds} rounds are shown.</p>}
    </>
  );
}
