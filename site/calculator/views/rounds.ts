import type { Explanation } from '../../../src/explain/explain.ts';
import { box, type Child } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import type { Turn } from '../turn.ts';
import { detailsIn, diceView, stepsView, valueOf } from './explanation.ts';

const mostRounds = 50;

/** The log of a process, newest first so that the buttons above it stay under the thumb. */
export function roundsView({ steps, waiting }: Turn, calculator: Calculator): Child {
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
  const items = lines
    .slice(-mostRounds)
    .map(({ round, worked, note }) =>
      box(
        'li',
        box(
          'details',
          box('summary', box('b', round === 0 ? 'Start ' : `Round ${round} `), note, diceView(detailsIn(worked))),
          stepsView(worked, calculator),
        ),
      ),
    );
  return (
    lines.length > 0 && [
      box('div.scroll', box('ol.log', items.toReversed())),
      lines.length > mostRounds && box('p.note', `The last ${mostRounds} rounds are shown.`),
    ]
  );
}
