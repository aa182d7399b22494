import type { Message } from './framed.ts';

/** Adopted, which a host's policy against inline styles allows. */
const style = new CSSStyleSheet();
style.replaceSync(`
  :host { display: block }
  :host([hidden]) { display: none !important }
  iframe { display: block; width: 100%; height: 30rem; border: 0; border-radius: .5rem }
`);

/** An element on another site that holds an embed at its right height, and passes its results on. */
export abstract class FrameElement extends HTMLElement {
  readonly #root = this.attachShadow({ mode: 'open' });
  protected frame?: HTMLIFrameElement;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [style];
  }

  connectedCallback(): void {
    addEventListener('message', this.#listen);
  }

  disconnectedCallback(): void {
    removeEventListener('message', this.#listen);
  }

  /** In a new frame, since a new address in the old one would be a step in the host's history. */
  protected show(address: URL, title: string): void {
    if (this.frame?.src === address.href || !/^https?:$/.test(address.protocol)) return;
    const frame = Object.assign(document.createElement('iframe'), { src: address.href, title });
    frame.style.height = this.frame?.style.height ?? '';
    this.#root.replaceChildren((this.frame = frame));
  }

  protected hear(message: Message, frame: HTMLIFrameElement): void {
    if (message.sealawyer === 'height') {
      frame.style.height = `${message.height}px`;
      if (message.title) frame.title = message.title;
    } else if (message.sealawyer === 'result') {
      this.dispatchEvent(
        new CustomEvent('sealawyer-result', { detail: message.result, bubbles: true, composed: true }),
      );
    }
  }

  readonly #listen = ({ source, data }: MessageEvent<Message | null>): void => {
    // A browser's extensions post messages from frames too.
    if (this.frame && source === this.frame.contentWindow && data?.sealawyer) this.hear(data, this.frame);
  };
}
