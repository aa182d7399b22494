import type { VNode } from 'preact';
import { asText } from '../../src/evaluate/types/all.ts';
import { choicesOf } from '../../src/model/stored.ts';
import { Button, Select, withMinus } from '../widget/controls.tsx';
import { Rows } from './rows.tsx';
import { Stepper } from './stepper.tsx';
import { useTyping, type ControlProps } from './typing.ts';

/** One field's label, and the control that suits its type. */
export function Control(props: ControlProps): VNode {
  const { field, text, program, mark, onSet } = props;
  // A list that cannot be read at all is mended as text.
  if (field.input.each && (field.rows ?? text === '')) return <Rows {...props} Cell={Control} />;
  const { input, value, min, max } = field;
  const { type, label } = input;
  const choices = choicesOf(type);
  const set = (next: string): void => onSet(next, false);
  const range =
    !input.each &&
    min !== undefined &&
    max !== undefined &&
    [min, max].map((end) => asText(end, type, program)).join(' to ');
  const caption = (
    <span class="caption">
      {label}
      {mark ? <small class="mark">{mark}</small> : range && <small>{withMinus(range)}</small>}
    </span>
  );

  if (type.kind === 'number') {
    return (
      <div class="line">
        {caption}
        <Stepper {...props} />
      </div>
    );
  }
  if (type.kind === 'boolean') {
    return (
      <label class="line">
        {caption}
        {value === undefined && <Button onClick={() => set('no')}>No</Button>}
        <input class="switch" type="checkbox" checked={value === true} onChange={() => set(value ? 'no' : 'yes')} />
      </label>
    );
  }
  if (!choices) {
    return (
      <label class="line">
        {caption}
        <TextBox {...props} />
      </label>
    );
  }
  if (type.kind === 'set') {
    const chosen = (value ?? []) as string[];
    const toggle = (choice: string): void =>
      set(choices.filter((other) => chosen.includes(other) !== (other === choice)).join(', '));
    return (
      <div class="chips" role="group" aria-label={label}>
        {caption}
        {choices.map((choice) => (
          <Button key={choice} class="chip" aria-pressed={chosen.includes(choice)} onClick={() => toggle(choice)}>
            {choice}
          </Button>
        ))}
      </div>
    );
  }
  const options = (value === undefined ? [text, ...choices] : choices).map(
    (choice) => [choice, choice || 'Choose…'] as const,
  );
  return (
    <label class="line">
      {caption}
      <Select options={options} value={text} onPick={set} label={label} />
    </label>
  );
}

function TextBox(props: ControlProps): VNode {
  return <input class="entry" type="text" {...useTyping(props)} />;
}
