/* The calculators of a rule's page. The page's script loads this when one is first opened. */
import { render } from 'preact';
import { remembered } from '../../src/evaluate/remembered.ts';
import type { Slice } from '../../src/render/calculators/slice.ts';
import { offerEmbed } from '../embed/dialog.tsx';
import { Button } from '../widget/controls.tsx';
import { openCalculator } from './open.ts';
import { CalculatorView } from './views/calculator.tsx';
import { Visit } from './visit.ts';
import { startOrServe } from './worker.ts';

startOrServe(() => undefined);

const mounted = new Map<HTMLElement, Promise<void>>();

/** Shows a calculator in place of its card, or the card again. A closed one keeps its state. */
export async function toggleCalculator(holder: HTMLElement, isOpen = true): Promise<void> {
  await remembered(mounted, holder, () => mount(holder));
  const hadFocus = holder.contains(document.activeElement);
  holder.classList.toggle('open', isOpen);
  if (hadFocus) holder.querySelector<HTMLElement>(isOpen ? '.calculator' : 'a')?.focus({ preventScroll: true });
}

async function mount(holder: HTMLElement): Promise<void> {
  const slice = JSON.parse(holder.querySelector('script')?.textContent ?? '') as Slice;
  const formerIds = slice.rules.find(({ id }) => id === slice.rule)?.formerly ?? [];
  const calculator = await openCalculator(slice, {
    visit: new Visit(
      slice.rule,
      [slice.rule, ...formerIds].map((id) => `${id}.`),
      holder.id,
    ),
    onResult: (detail) => holder.dispatchEvent(new CustomEvent('sealawyer-result', { detail, bubbles: true })),
    startWorker: () => new Worker(import.meta.url, { type: 'module' }),
    hrefOnward(rule, given) {
      const query = new URLSearchParams(Object.entries(given).map(([name, text]) => [`${rule}.${name}`, text]));
      return slice.sequels.find(({ id }) => id === rule)?.href.replace('#', () => `?${String(query)}#`);
    },
  });

  const { id, title, description } = calculator.rule;
  const embed = (): void =>
    offerEmbed({
      title,
      base: slice.base,
      href: holder.querySelector('a')?.href ?? '',
      element: ['sealawyer-calculator', 'rule', `${slice.id}/${id}`],
      link: calculator.form.lastingLink(),
    });
  const header = (
    <div class="heading">
      <strong>{title}</strong>
      <Button onClick={embed}>Embed</Button>
      <Button class="close" aria-label={`Close ${title}`} onClick={() => void toggleCalculator(holder, false)}>
        ×
      </Button>
      {description && <p class="note">{description}</p>}
    </div>
  );
  render(<CalculatorView calculator={calculator} header={header} />, holder.appendChild(document.createElement('div')));
}
