/* The calculators of a rule's page. Each keeps its card until it has the attribute `open`. */
import type { Slice } from '../../src/render/calculators/slice.ts';
import { offerEmbed } from '../embed/dialog.ts';
import { element } from '../widget/element.ts';
import { readLink, writeLink } from '../widget/link.ts';
import { box, button, type View } from '../widget/view.ts';
import { Calculator } from './calculator.ts';
import { comparison } from './comparison.ts';
import { startOrServe } from './worker.ts';

startOrServe(() => {
  customElements.define(
    'sealawyer-calculator',
    class extends HTMLElement {
      static observedAttributes = ['open'];
      #root?: HTMLElement;

      attributeChangedCallback(): void {
        const card = this.querySelector<HTMLElement>('.calculator-card');
        const isOpen = this.hasAttribute('open');
        const hadFocus = this.contains(document.activeElement);
        if (!card || (!isOpen && !this.#root)) return;
        this.#root ??= mount(this, card);
        this.#root.hidden = !isOpen;
        card.hidden = isOpen;
        if (hadFocus) (isOpen ? this.#root : card).focus({ preventScroll: true });
      }
    },
  );
});

function mount(holder: HTMLElement, card: HTMLElement): HTMLElement {
  const slice = JSON.parse(holder.querySelector('script')?.textContent ?? '') as Slice;
  const root = element('div', { className: 'widget calculator', role: 'group' });
  holder.append(root);
  const prefix = `${slice.rule}.`;
  const formerIds = slice.rules.find(({ id }) => id === slice.rule)?.formerly ?? [];
  const formerPrefixes = formerIds.map((id) => `${id}.`);

  const header = ({ rule, form }: Calculator): View => {
    const embed = (): void =>
      offerEmbed({
        title: rule.title,
        base: slice.base,
        href: card.getAttribute('href') ?? '',
        element: ['sealawyer-calculator', 'rule', `${slice.id}/${rule.id}`],
        link: form.link(),
      });
    return box(
      'div.heading',
      box('strong', rule.title),
      button('Embed', embed, '.link'),
      button('×', () => holder.removeAttribute('open'), '.close', { 'aria-label': `Close ${rule.title}` }),
      rule.description && box('p.note', rule.description),
    );
  };
  const { rule } = new Calculator(root, slice, {
    link: [prefix, ...formerPrefixes].flatMap(readLink),
    header,
    footer: slice.original && comparison(slice.original),
    onLink(link) {
      for (const former of formerPrefixes) writeLink([], former);
      writeLink(link, prefix, holder.id);
    },
    onResult: (detail) => holder.dispatchEvent(new CustomEvent('sealawyer-result', { detail, bubbles: true })),
  });
  root.ariaLabel = rule.title;
  return root;
}
