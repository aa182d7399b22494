import { readLink } from '../widget/link.ts';
import { load } from './base.ts';
import { whenAddressNames } from './target.ts';

const loadScript = (): Promise<typeof import('../calculator/on-page.tsx')> => load('assets/calculator.js');

/** A calculator is a card until it is wanted. If its script cannot be fetched, the card is still a link to it. */
export function openCalculatorsOnDemand(): void {
  for (const holder of document.querySelectorAll<HTMLElement>('.calculator-holder')) {
    const card = holder.querySelector('a');
    // The address holds the inputs of every calculator that was used, and can name only one.
    if (readLink(`${holder.id.replace('calc-', '')}.`).length > 0) void open(holder);
    // A finger lands a moment before it lifts, which is a head start on bad wifi.
    card?.addEventListener('pointerdown', () => void loadScript().catch(() => undefined), { once: true });
    card?.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      void open(holder).then((isOpen) =>
        isOpen ? holder.scrollIntoView({ block: 'nearest' }) : location.assign(card.href),
      );
    });
  }

  whenAddressNames((element) => {
    const holder = element.closest<HTMLElement>('.calculator-holder');
    if (holder) void open(holder);
  });
}

async function open(holder: HTMLElement): Promise<boolean> {
  holder.ariaBusy = 'true';
  const script = await loadScript().catch(() => undefined);
  await script?.toggleCalculator(holder);
  holder.ariaBusy = null;
  return script !== undefined;
}
