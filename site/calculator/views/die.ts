import { RuleError } from '../../../src/diagnostics/rule-error.ts';
import { readFaces, type Die } from '../../../src/dice/source.ts';
import { box, button, h, type Child, type From } from '../../widget/view.ts';
import type { Calculator } from '../calculator.ts';
import { problemOf } from '../question.ts';
import type { Turn } from '../turn.ts';

const mostFaceButtons = 20;

/** Asks a player who rolls by hand for the next face. */
export function dieView({ low, high, notation }: Die, { faces, steps }: Turn, calculator: Calculator): Child {
  const enter = (more: number[]): void => calculator.play('none', [...faces, ...more]);
  const onsubmit = (event: From<HTMLFormElement>): void => {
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
  const oninput = ({ currentTarget }: From<HTMLInputElement>): void => currentTarget.setCustomValidity('');
  const count = high - low + 1;
  const buttons = Array.from({ length: count > mostFaceButtons ? 0 : count }, (_, offset) =>
    button(String(low + offset), () => enter([low + offset]), '.chip'),
  );
  const columns = [6, 5, 4].find((length) => count % length === 0) ?? 5;
  const label = steps.at(-1)?.label;
  const asking = label && label !== notation ? `${label}: what` : 'What';
  const before = faces.length > 0 ? ` So far: ${faces.slice(-12).join(', ')}.` : '';
  return box(
    'div',
    h('p', { role: 'status' }, `${asking} does the next die of `, box('b', notation), ` show?${before}`),
    h('div.faces', { style: `grid-template-columns:repeat(${columns},1fr)` }, buttons),
    h(
      'form.line',
      { onsubmit },
      h('input.entry', {
        'aria-label': 'Faces rolled',
        placeholder: `${low} to ${high}, or several`,
        required: '',
        oninput,
      }),
      box('button.button', 'Enter'),
    ),
  );
}
