import { FrameElement } from './frame-element.ts';

/** Each element's tag, the attribute that names its embed, and what follows that name in the embed's address. */
const elements = [
  ['sealawyer-calculator', 'rule', '/index.html'],
  ['sealawyer-table', 'table', '.html'],
  ['sealawyer-sheets', 'ruleset', '/sheets.html'],
] as const;

export const elementTags = elements.map(([tag]) => tag);

export function defineElements(embeds: URL): void {
  for (const [tag, naming, ending] of elements) {
    if (customElements.get(tag)) continue;
    customElements.define(
      tag,
      class extends FrameElement {
        static observedAttributes = [naming, 'inputs', 'theme', 'base'];

        override connectedCallback(): void {
          super.connectedCallback();
          this.attributeChangedCallback();
        }

        attributeChangedCallback(): void {
          if (!this.isConnected) return;
          const [name = '', inputs, theme, base] = [naming, 'inputs', 'theme', 'base'].map(
            (key) => this.getAttribute(key) ?? undefined,
          );
          const path = name.split('/').map(encodeURIComponent).join('/');
          const address = new URL(
            `./${path}${ending}`,
            base ? new URL(`${base.replace(/\/?$/, '/')}embed/`, embeds) : embeds,
          );
          address.search = inputs ?? '';
          if (theme) address.searchParams.set('theme', theme);
          this.show(address, this.textContent.trim() || name);
        }
      },
    );
  }
}
