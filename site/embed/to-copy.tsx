import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../widget/controls.tsx';

interface Props {
  text: string;
  label: string;
  button: string;
  rows: number;
}

/** Text in a box, with a button that copies it. */
export function ToCopy({ text, label, button, rows }: Props): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, say] = useState<{ of: string; words: string }>();
  const copy = async (): Promise<void> => {
    box.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      say({ of: text, words: 'Copied.' });
    } catch {
      say({ of: text, words: 'It is selected: copy it with your keyboard or menu.' });
    }
  };
  return (
    <>
      <textarea ref={box} class="entry" readOnly rows={rows} aria-label={label} value={text} />
      <p class="under">
        <span role="status">{said?.of === text && said.words}</span>
        <Button class="button primary" onClick={() => void copy()}>
          {button}
        </Button>
      </p>
    </>
  );
}
