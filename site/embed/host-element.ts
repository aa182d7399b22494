/*
 * The one script that another site loads. Its elements frame an embed, so that they need no CORS headers, the host's
 * styles cannot reach in, and nothing from a rulebook runs in the host's page.
 */
import type { Message } from './framed.ts';

const embeds = new URL('../embed/', (document.currentScript as HTMLScriptElement).src);

function define(tag: string, naming: string, ending: string): void {
  if (customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends HTMLElement {
      static observedAttributes = [naming, 'inputs', 'theme', 'base'];
      readonly #frame = document.createElement('iframe');

      constructor() {
        super();
        // Set through the object model, which a host's policy against inline styles allows.
        this.#frame.style.cssText = 'display:block;width:100%;height:30rem;border:0;border-radius:.5rem';
        this.attachShadow({ mode: 'open' }).append(this.#frame);
      }

      readonly #listen = ({ source, data }: MessageEvent<Message>): void => {
        if (source !== this.#frame.contentWindow) return;
        if (data.sealawyer === 'height') this.#frame.style.height = `${data.height}px`;
        // A browser's extensions post messages from frames too.
        if (data.sealawyer !== 'result') return;
        this.dispatchEvent(new CustomEvent('sealawyer-result', { detail: data.result, bubbles: true, composed: true }));
      };

      connectedCallback(): void {
        this.style.display ||= 'block';
        addEventListener('message', this.#listen);
        this.attributeChangedCallback();
      }

      disconnectedCallback(): void {
        removeEventListener('message', this.#listen);
      }

      attributeChangedCallback(): void {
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
        this.#frame.title = this.textContent.trim() || name;
        if (this.isConnected && this.#frame.src !== address.href) this.#frame.src = address.href;
      }
    },
  );
}

define('sealawyer-calculator', 'rule', '/index.html');
define('sealawyer-table', 'table', '.html');
define('sealawyer-sheets', 'ruleset', '/sheets.html');
