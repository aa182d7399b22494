/* The calculators of a rule's page. The page's script loads this when one is first opened. */
import { render } from 'preact';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { offerEmbed } from '../embed/dialog.tsx';
import { Button } from '../widget/controls.tsx';
import { readLink, writeLink } from '../widget/link.ts';
import { Calculator } from './calculator.ts';
import { CalculatorView } from './views/calculator.tsx';
import { startOrServe } from './worker.ts';

startOrServe(() => undefined);

/** Shows a calculator in place of its card, or the card again. A closed one keeps its state. */
export function toggleCalculator(holder: HTMLElement, isOpen = true): void {
  const hadFocus = holder.contains(document.activeElement);
  if (!holder.querySelector('.calculator')) mount(holder);
  holder.classList.toggle('open', isOpen);
  if (hadFocus) holder.querySelector<HTMLElement>(isOpen ? '.calculator' : 'a')?.focus({ preventScroll: true });
}

function mount(holder: HTMLElement): void {
  const slice = JSON.parse(holder.querySelector('script')?.textContent ?? '') as Slice;
  const prefix = `${slice.rule}.`;
  const formerIds = slice.rules.find(({ id }) => id === slice.rule)?.formerly ?? [];
  const formerPrefixes = formerIds.map((id) => `${id}.`);
  const calculator = new Calculator(slice, {
    link: [prefix, ...formerPrefixes].flatMap(readLink),
    onLink(link) {
      for (const former of formerPrefixes) writeLink([], former);
      writeLink(link, prefix, holder.id);
    },
    onResult: (detail) => holder.dispatchEvent(new CustomEvent('sealawyer-result', { detail, bubbles: true })),
    startWorker: () => new Worker(import.meta.url, { type: 'module' }),
  });

  const { id, title, description } = calculator.rule;
  const embed = (): void =>
    offerEmbed({
      title,
      base: slice.base,
      href: holder.querySelector('a')?.href ?? '',
      element: ['sealawyer-calculator', 'rule', `${slice.id}/${id}`],
      link: calculator.form.link(),
    });
  const header = (
    <div class="heading">
      <strong>{title}</strong>
      <Button onClick={embed}>Embed</Button>
      <Button class="close" aria-label={`Close ${title}`} onClick={() => toggleCalculator(holder, false)}>
        ×
      </Button>
      {description && <p class="note">{description}</p>}
    </div>
  );
  render(<CalculatorView calculator={calculator} header={header} />, holder.appendChild(document.createElement('div')));
}
