import type { TargetedSubmitEvent, VNode } from 'preact';
import { RuleError } from '../../../src/diagnostics/rule-error.ts';
import { readFaces, type Die } from '../../../src/dice/source.ts';
import type { Explanation } from '../../../src/explain/explain.ts';
import { Button, withMinus } from '../../widget/controls.tsx';
import { problemOf } from '../question.ts';
import type { Turn } from '../turn.ts';
import type { Props } from './props.ts';

const mostFaceButtons = 20;

/** Asks a player who rolls by hand for the next face, or for a whole handful. */
export function DieView({
  die: { low, high, notation, count: wanted },
  turn: { faces, steps },
  calculator,
}: Props & { die: Die; turn: Turn }): VNode {
  // A phone's number pad has no space, so small dice can be typed as 6631.
  const isOneDigit = wanted > 1 && low >= 0 && high <= 9;
  const enter = (more: number[]): void => calculator.play('none', [...faces, ...more]);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const entry = form.elements[0] as HTMLInputElement;
    try {
      const more = readFaces(isOneDigit ? entry.value.replace(/\d/g, '$& ') : entry.value);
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
  const label = labelsInPlay(steps)
    .filter((one) => one !== notation)
    .join(', ');
  return (
    <div>
      <p role="status">
        {label ? `${label}: what` : 'What'} {wanted > 1 ? `do ${wanted} dice` : 'does the next die'} of{' '}
        <b>{notation}</b> show?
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
          placeholder={wanted > 1 ? `All ${wanted} at once` : `${low} to ${high}, or several`}
          inputMode={isOneDigit ? 'numeric' : undefined}
          autocomplete="off"
          required
          onInput={({ currentTarget }) => currentTarget.setCustomValidity('')}
        />
        <button class="button">Enter</button>
      </form>
    </div>
  );
}

/** What the next die is for: the innermost rule that is being called, and the step in play there. */
function labelsInPlay(steps: Explanation[], title: string[] = []): string[] {
  const step = steps.at(-1);
  const inner = step?.details.filter((detail) => detail.kind === 'call' || detail.kind === 'round').at(-1);
  if (!inner || inner.steps.length === 0 || inner.steps.at(-1)?.value !== undefined) {
    return step ? [...title, step.label] : title;
  }
  return labelsInPlay(inner.steps, inner.kind === 'call' ? [inner.title] : title);
}
