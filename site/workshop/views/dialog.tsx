import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../widget/controls.tsx';

/** It is open for as long as it is drawn. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="widget embed-dialog workshop-dialog" aria-label={title} onClose={onClose}>
      <div class="heading">
        <strong>{title}</strong>
        <span />
        <Button class="close" aria-label="Close" onClick={() => dialog.current?.close()}>
          ×
        </Button>
      </div>
      {children}
    </dialog>
  );
}

export function Trouble({ text }: { text: string | undefined }): VNode | null {
  return text === undefined ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
