import type { ComponentChild, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { changeLines, keptText } from '../../../src/campaign/describe.ts';
import type { Onward } from '../../../src/campaign/sequels.ts';
import { listed } from '../../../src/diagnostics/wording.ts';
import type { Move } from '../../../src/model/campaign.generated.ts';
import { ProblemView } from '../../fields/problem.tsx';
import { Button, withMinus } from '../../widget/controls.tsx';
import { Picker } from './picker.tsx';
import type { Props } from './props.ts';

export function RecordButton({ calculator }: Props): VNode {
  const { isResting, recorded, outlook } = calculator;
  return (
    <Button
      class="button primary record"
      aria-disabled={isResting || !outlook?.move}
      onClick={() => void calculator.record()}
    >
      {isResting && recorded ? 'Recorded' : 'Record'}
    </Button>
  );
}

export function Changes({ move, calculator }: Props & { move: Move }): VNode {
  const lines = changeLines(move, calculator.program.notation);
  return (
    <>
      {(lines.length > 0 ? lines : ['No change']).map((line) => (
        <p>{withMinus(line)}</p>
      ))}
    </>
  );
}

/** The move that was just made here, and where it leads. */
export function Recorded({ calculator }: Props): VNode {
  // The second half of a double tap on Record may land here.
  const { recorded, recorder, isResting } = calculator;
  const move = recorded?.move;
  return (
    <div role="status">
      {move && (
        <div class="part">
          <div class="move recorded">
            <div>
              <p class="label">Recorded</p>
              <Changes move={move} calculator={calculator} />
            </div>
            <Button
              aria-label="Undo this move"
              aria-disabled={isResting}
              onClick={isResting ? undefined : () => void recorder?.reverse(move)}
            >
              Undo
            </Button>
          </div>
          <OnwardLinks onward={recorded.onward} calculator={calculator} />
        </div>
      )}
    </div>
  );
}

/** What the result would change, with the way to record it, and where it leads. */
export function Outlook({ calculator }: Props): ComponentChild {
  const { outlook, rolls, form, rule, recorded, isAsking } = calculator;
  if (!outlook) return null;
  const { move, problem, onward } = outlook;
  const unnamed =
    problem?.code === 'missing-sheet' ? form.filling.roles.find(({ role }) => role === problem.input) : undefined;
  return (
    <>
      {move && (
        <div class="move">
          <div>
            <p class="label">Would change</p>
            <Changes move={move} calculator={calculator} />
          </div>
          {rolls && !isAsking && <RecordButton calculator={calculator} />}
        </div>
      )}
      {move && isAsking && <Asking calculator={calculator} />}
      {unnamed && (
        <div class="move unnamed">
          <p class="note">To record this, say which {unnamed.sheet.title.toLowerCase()} it is.</p>
          <Picker role={unnamed} calculator={calculator} />
        </div>
      )}
      {problem && !unnamed && (
        <div class="move refused">
          <div>
            <p class="label">Cannot be recorded</p>
            <ProblemView problem={problem} inputs={rule.inputs} isMild />
          </div>
        </div>
      )}
      {!recorded && <OnwardLinks onward={onward} calculator={calculator} />}
      {!recorded && onward.length > 0 && move && move.changes.length > 0 && (
        <p class="note">Record this first, if it is to count.</p>
      )}
    </>
  );
}

function Asking({ calculator }: Props): VNode {
  const { form, program } = calculator;
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.focus(), []);
  const inputs = form.whatIfs.map(({ input }) => input);
  const held = form.whatIfs.map(({ input, value }) => `${input.label} ${keptText(value, program.notation)}`);
  return (
    <div
      ref={root}
      class="what-if asking-first"
      role="alertdialog"
      aria-label="Record over your campaign?"
      tabIndex={-1}
    >
      <p>
        This is a what-if. Your campaign has <b>{withMinus(listed(held, 'and'))}</b>.
      </p>
      <p class="chips">
        <Button class="button" onClick={() => calculator.goBack(inputs)}>
          Use the campaign’s numbers
        </Button>
        <Button class="button" onClick={() => void calculator.record(true)}>
          Record it anyway
        </Button>
      </p>
    </div>
  );
}

function OnwardLinks({ onward, calculator }: Props & { onward: Onward[] }): VNode[] {
  return onward.flatMap(({ rule, title, given }) => {
    const href = calculator.host.hrefOnward?.(rule, given);
    return href === undefined ? (
      []
    ) : (
      <a class="onward" href={href}>
        <small>Next</small> {title}
      </a>
    );
  });
}
