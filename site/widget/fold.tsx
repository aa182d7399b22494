import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** A fold whose inside, which can be long, is made only while it is open. */
export function Fold({ summary, children }: { summary: ComponentChildren; children: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    // A click comes before `toggle`, so the inside is there as the fold opens.
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary onClick={() => setOpen(true)}>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
