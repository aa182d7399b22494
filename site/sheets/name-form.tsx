import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../src/diagnostics/rule-error.ts';
import { ProblemView } from '../fields/problem.tsx';
import { Button } from '../widget/controls.tsx';

interface Props {
  label: string;
  action: string;
  name?: string;
  /** Gives the problem, if the name is refused. */
  onName: (name: string) => Promise<Problem | undefined>;
  onDone: () => void;
  children?: ComponentChildren;
}

export function NameForm({ label, action, name = '', onName, onDone, children }: Props): VNode {
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState<Problem>();
  const box = useRef<HTMLInputElement>(null);
  const isBusy = useRef(false);
  useLayoutEffect(() => box.current?.focus(), []);
  async function submit(): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const refusal = await onName(text);
    isBusy.current = false;
    if (refusal) setProblem(refusal);
    else onDone();
  }
  return (
    <form
      class="field-editor"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
      onKeyDown={({ key }) => key === 'Escape' && onDone()}
    >
      <label class="line">
        <span class="caption">{label}</span>
        <input
          ref={box}
          class="entry"
          required
          maxLength={80}
          autocomplete="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {problem && <ProblemView problem={problem} inputs={[]} />}
      <div class="under">
        <span>{children}</span>
        <Button class="button" onClick={onDone}>
          Cancel
        </Button>
        <button class="button primary">{action}</button>
      </div>
    </form>
  );
}
