import { render, type ComponentChild } from 'preact';
import { Button } from '../widget/controls.tsx';

/** Shows a roll in a slip at the foot of the screen, so that the text stays where it is. */
export function showInSlip(roll: ComponentChild): void {
  const slip = document.querySelector('.dice-slip') ?? newSlip();
  const view = (
    <div class="slip">
      <div>{roll}</div>
      <Button class="close" aria-label="Close the roll" onClick={() => render(null, slip)}>
        ×
      </Button>
    </div>
  );
  render(null, slip);
  // A screen reader announces a change only to a status that was there before it.
  requestAnimationFrame(() => render(view, slip));
}

function newSlip(): Element {
  const slip = Object.assign(document.createElement('div'), { className: 'widget dice-slip', role: 'status' });
  addEventListener('keydown', ({ key }) => key === 'Escape' && render(null, slip));
  return document.body.appendChild(slip);
}
