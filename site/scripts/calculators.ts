import { readLink } from '../widget/link.ts';
import { load } from './base.ts';
import { whenAddressNames } from './target.ts';

const script = 'assets/calculator.js';

/**
 * A calculator is opened by its `open` attribute. Its script defines the element for the whole page, and each one
 * without that attribute keeps its card.
 */
export function openCalculatorsOnDemand(): void {
  for (const calculator of document.querySelectorAll('sealawyer-calculator')) {
    const card = calculator.querySelector<HTMLAnchorElement>('.calculator-card');
    // The address holds the inputs of every calculator that was used, and can name only one.
    const prefix = `${calculator.id.replace('calc-', '')}.`;
    if (readLink(prefix).length > 0) openOrKeepCard(calculator);
    // A finger lands a moment before it lifts, which is a head start on bad wifi.
    card?.addEventListener('pointerdown', () => void load(script).catch(() => undefined), { once: true });
    card?.addEventListener('click', (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      open(calculator).then(
        () => calculator.scrollIntoView({ block: 'nearest' }),
        () => location.assign(card.href),
      );
    });
  }

  whenAddressNames((element) => {
    const calculator = element.closest('sealawyer-calculator');
    if (calculator) openOrKeepCard(calculator);
  });
}

function open(calculator: Element): Promise<unknown> {
  calculator.toggleAttribute('open', true);
  return load(script);
}

function openOrKeepCard(calculator: Element): void {
  open(calculator).catch(() => calculator.removeAttribute('open'));
}
