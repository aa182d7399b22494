// What a draft comes to: its faults, what it does to the odds, and the list of its changes.
import type { VNode } from 'preact';
import { counted } from '../../../src/diagnostics/wording.ts';
import type { Remark } from '../../../src/workshop/bench.ts';
import type { Move, Movement } from '../../../src/workshop/movements.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import { Fold } from '../../widget/fold.tsx';
import type { Session } from '../session.ts';
import type { Props, ShowText } from './props.ts';

const mostRemarks = 50;
const mostChanges = 200;

const hasMoved = ({ usual, largest }: Movement): boolean => (usual ?? largest) !== undefined;

function MoveView({ label, move }: { label?: string; move: Move }): VNode {
  const { measure, outcome, before, after, given } = move;
  const what = { mean: 'on average', chance: `chance of ${outcome ?? ''}`, value: '' }[measure];
  const where =
    given.length > 0 ? given.map(([input, value]) => `${input}: ${value}`).join(' · ') : 'as the calculator opens';
  return (
    <div class="shift">
      <span>
        {label && <b>{label}</b>}
        <small>
          {withMinus(
            [what, where]
              .filter(Boolean)
              .join(', ')
              .replace(/^./, (first) => first.toUpperCase()),
          )}
        </small>
      </span>
      <span class="figures">
        <span>{withMinus(before)}</span> <span aria-hidden="true">→</span>
        <span class="sr-only">now</span> <strong>{withMinus(after)}</strong>
      </span>
    </div>
  );
}

function stillness({ odds: { movements, left }, view, progress }: Session): string {
  if (view?.changes.length === 0) return 'Change a number, and you will see here what that does.';
  if (left > 0 || progress === 'behind') return 'Working out the odds…';
  if (movements.length === 0) return 'No calculator reads what you have changed.';
  if (movements.some(({ cases }) => cases === 0)) {
    return 'The odds could not be compared, as no case works on both sides.';
  }
  return movements.every(({ complete }) => complete)
    ? 'No result moves, in any case.'
    : 'No result moves in the cases that were tried.';
}

/** Under the field in hand, where a phone has no room for more. */
export function AtAGlance({ session, showResult }: { session: Session; showResult: () => void }): VNode {
  const [[error], moved] = [session.errors, session.odds.movements.filter(hasMoved)];
  const [first] = moved;
  const move = first?.usual ?? first?.largest;
  return (
    <div class="at-a-glance">
      <div role="status">
        {error ? (
          <p class="problem">
            {error.message} {error.hint}
          </p>
        ) : move ? (
          <MoveView label={first?.label} move={move} />
        ) : (
          <p class="note">{stillness(session)}</p>
        )}
      </div>
      <Button onClick={showResult}>
        {moved.length > 1 && !error ? `See all ${moved.length} results and the page` : 'See the page'}
      </Button>
    </div>
  );
}

export function OddsView({ session }: { session: Session }): VNode {
  const { odds, errors } = session;
  const rules = Map.groupBy(odds.movements.filter(hasMoved), ({ id }) => id.slice(0, id.lastIndexOf('/')));
  const unsure = odds.movements.filter(({ complete }) => !complete);
  return (
    <section class="odds-moved" aria-label="The odds" aria-busy={odds.left > 0 || session.progress === 'behind'}>
      <h2 class="label">The odds</h2>
      {errors.length > 0 ? (
        <p class="note">They are shown once the errors are mended.</p>
      ) : (
        rules.size === 0 && <p class="note">{stillness(session)}</p>
      )}
      {errors.length === 0 &&
        [...rules].map(([rule, movements]) => (
          <div key={rule} class="rule">
            <h3>{movements[0]?.title}</h3>
            {movements.flatMap(({ label, usual, largest }) =>
              [usual, largest]
                .filter((move) => move !== undefined)
                .map((move, at) => <MoveView label={at === 0 ? label : undefined} move={move} />),
            )}
          </div>
        ))}
      {errors.length === 0 && rules.size > 0 && (
        <p class="note">
          {odds.left > 0
            ? 'Looking for larger shifts…'
            : `Where inputs are named, that is the case that moves most${unsure.length > 0 ? ' among those tried' : ''}.`}
        </p>
      )}
    </section>
  );
}

export function Remarks({ session, showText }: { session: Session; showText: ShowText }): VNode | null {
  const { faults = [], notes = [] } = Object.groupBy(session.remarks, ({ severity }) =>
    severity === 'note' ? 'notes' : 'faults',
  );
  const list = (remarks: Remark[]): VNode => (
    <ol>
      {remarks.slice(0, mostRemarks).map(({ severity, message, hint, place: { file, line, column } }) => (
        <li class={`remark ${severity}`}>
          <span class="label">{severity}</span> {message} {hint && <small>{hint}</small>}{' '}
          <Button onClick={() => showText(file, line, column)}>
            {file.split('/').at(-1)}, line {line}
          </Button>
        </li>
      ))}
      {remarks.length > mostRemarks && <li class="note">And {remarks.length - mostRemarks} more.</li>}
    </ol>
  );
  return (
    <section class="remarks" aria-label="Findings">
      <h2 class="label">Findings</h2>
      {faults.length > 0 ? (
        list(faults.toSorted((a, b) => Number(b.blocks) - Number(a.blocks)))
      ) : (
        <p class="note">{session.progress === 'reviewed' ? 'The checks find nothing wrong.' : 'Checking…'}</p>
      )}
      {notes.length > 0 && <Fold summary={counted(notes.length, 'note')}>{list(notes)}</Fold>}
    </section>
  );
}

export function Changes({ app, session }: Props): VNode {
  const { changes = [], pages = [] } = session.view ?? {};
  return (
    <ol class="change-list">
      {changes.slice(0, mostChanges).map(({ subject, action, before, after, file }) => (
        <li>
          {file !== undefined && pages.some((page) => page.file === file) ? (
            <Button onClick={() => app.turnTo(file)}>{subject}</Button>
          ) : (
            <span>{subject}</span>
          )}
          <span class="figures">
            {before !== undefined && after !== undefined ? (
              <>
                <span>{before}</span> <span aria-hidden="true">→</span>
                <span class="sr-only">now</span> <strong>{after}</strong>
              </>
            ) : (
              action
            )}
          </span>
        </li>
      ))}
      {changes.length > mostChanges && <li class="note">And {changes.length - mostChanges} more.</li>}
    </ol>
  );
}
