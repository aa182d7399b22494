import type { TargetedSubmitEvent, VNode } from 'preact';
import { RuleError } from '../../../src/diagnostics/rule-error.ts';
import { readFaces, type Die } from '../../../src/dice/source.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import { problemOf } from '../question.ts';
import type { Turn } from '../turn.ts';
import type { Props } from './props.ts';

const mostFaceButtons = 20;

/** Asks a player who rolls by hand for the next face. */
export function DieView({
  die: { low, high, notation },
  turn: { faces, steps },
  calculator,
}: Props & { die: Die; turn: Turn }): VNode {
  const enter = (more: number[]): void => calculator.play('none', [...faces, ...more]);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const entry = form.elements[0] as HTMLInputElement;
    try {
      const more = readFaces(entry.value);
      const { problem } = calculator.attempt('none', [...faces, ...more]);
      if (problem?.code.match(/die|dice/)) throw new RuleError(problem);
      form.reset();
      enter(more);
    } catch (caught) {
      entry.setCustomValidity(problemOf(caught).message);
      entry.reportValidity();
    }
  };
  const count = high - low + 1;
  const offered = Array.from({ length: count > mostFaceButtons ? 0 : count }, (_, offset) => low + offset);
  const columns = [6, 5, 4].find((length) => count % length === 0) ?? 5;
  const label = steps.at(-1)?.label;
  return (
    <div>
      <p role="status">
        {label && label !== notation ? `${label}: what` : 'What'} does the next die of <b>{notation}</b> show?
        {faces.length > 0 && withMinus(` So far: ${faces.slice(-12).join(', ')}.`)}
      </p>
      <div class="faces" style={{ gridTemplateColumns: `repeat(${columns},1fr)` }}>
        {offered.map((face) => (
          <Button key={face} class="chip" onClick={() => enter([face])}>
            {withMinus(String(face))}
          </Button>
        ))}
      </div>
      <form class="line" onSubmit={submit}>
        <input
          class="entry"
          aria-label="Faces rolled"
          placeholder={`${low} to ${high}, or several`}
          required
          onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        />
        <button class="button">Enter</button>
      </form>
    </div>
  );
}
