import type { InputHTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Field } from '../../src/evaluate/field.ts';
import type { Program } from '../../src/evaluate/program.ts';
import { unitOf } from '../../src/model/stored.ts';

export interface ControlProps {
  field: Field;
  /** The value as text, or what was given in its place. */
  text: string;
  program: Program;
  /** Says where the value came from, in place of its range. */
  mark?: string | false;
  /** `isTyping` while more keys may follow. Leaving the box, or Enter, gives the same text again without it. */
  onSet: (text: string, isTyping: boolean) => void;
}

type Typing = Pick<InputHTMLAttributes, 'aria-label' | 'aria-invalid' | 'autocomplete' | 'value'> &
  Record<'onInput' | 'onChange' | 'onBlur', (event: { currentTarget: HTMLInputElement }) => void>;

/** What every box that takes text has. What is being typed is not tidied under the player's fingers. */
export function useTyping({ field: { input, problem }, text, onSet }: ControlProps): Typing {
  const [draft, setDraft] = useState<{ typed: string }>();
  // A draft stands only for the text that it led to: the value can also change from elsewhere.
  const ledTo = useRef({ draft, text });
  if (ledTo.current.draft !== draft) ledTo.current = { draft, text };
  // A phone's number pad has no percent sign.
  const meant = (typed: string): string => (unitOf(input.type) === '%' ? typed.replace(/(?<=\d)\s*$/, '%') : typed);
  return {
    'aria-label': input.label,
    'aria-invalid': problem !== undefined && problem.code !== 'missing-input',
    autocomplete: 'off',
    value: draft && ledTo.current.text === text ? draft.typed : text,
    onInput({ currentTarget: { value: typed } }) {
      setDraft({ typed });
      onSet(meant(typed), true);
    },
    onChange: ({ currentTarget }) => onSet(meant(currentTarget.value), false),
    onBlur: () => setDraft(undefined),
  };
}
