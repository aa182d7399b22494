import type { VNode } from 'preact';
import type { Field } from '../../../src/evaluate/field.ts';
import { Control } from '../../fields/control.tsx';
import { ProblemView } from '../../fields/problem.tsx';
import { Button, withMinus } from '../../widget/controls.tsx';
import type { Props } from './props.ts';

export function Fields({ calculator }: Props): VNode {
  const { form, rule } = calculator;
  return (
    <>
      {form.strays.map((problem) => (
        <ProblemView problem={{ ...problem, message: `In this link, ${problem.message}` }} inputs={rule.inputs}>
          <Button onClick={() => calculator.change(() => (form.strays = []))}>Go on without it</Button>
        </ProblemView>
      ))}
      <div class="fields">
        {form.shown.map((field) => (
          <FieldView key={field.input.name} field={field} calculator={calculator} />
        ))}
      </div>
    </>
  );
}

function FieldView({ field, calculator }: Props & { field: Field }): VNode {
  const { form, rule, program } = calculator;
  const { input, problem } = field;
  const [movedFrom, text] = [form.moved.get(input.name), form.textOf(field)];
  const set = (next: string, isTyping: boolean): void => {
    if (isTyping || next !== form.wishes.get(input.name)) calculator.set(input, next);
  };
  return (
    <div class="field">
      <Control field={field} text={text} program={program} onSet={set} />
      {input.help && <p class="note">{withMinus(input.help)}</p>}
      <p class="moved" role="status">
        {movedFrom !== undefined && !problem && withMinus(`Moved from ${movedFrom} to ${text} to fit.`)}
      </p>
      {problem && <ProblemView problem={problem} inputs={rule.inputs} />}
      {form.isRemembered(input) && (
        <p class="note">
          Remembered on this device.{' '}
          <Button aria-label={`Reset ${input.label}`} onClick={() => calculator.set(input)}>
            Reset
          </Button>
        </p>
      )}
    </div>
  );
}
