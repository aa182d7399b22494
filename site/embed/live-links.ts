/*
 * Shows the embed for each link to one. The link stays in the page, where the host's own scripts expect to find it, and
 * the embed is added at the end of its line.
 */
import { elementTags } from './elements.ts';
import { FrameElement } from './frame-element.ts';
import type { Message } from './framed.ts';

const tag = 'sealawyer-link';

/** In an editor, whatever is added to the page would be saved with it. */
const leftAlone = [...elementTags, 'nav', '[role=navigation]', '[contenteditable]:not([contenteditable=false])'].join();

class LinkElement extends FrameElement {
  href = '';
  #onReady?: () => void;

  /** It takes no room until the embed answers, so where that cannot load the reader is left with the link. */
  open(link: HTMLAnchorElement, onReady: () => void): void {
    this.href = link.href;
    this.#onReady = onReady;
    this.show(new URL(link.href), link.textContent);
    Object.assign(this.frame?.style ?? {}, { height: '0', visibility: 'hidden' });
  }

  protected override hear(message: Message, frame: HTMLIFrameElement): void {
    super.hear(message, frame);
    frame.style.visibility = '';
    this.#onReady?.();
  }
}

/** Follows the page from now on, since many hosts move to another one without loading it. */
export function bringLinksToLife(embeds: URL): void {
  if (!customElements.get(tag)) customElements.define(tag, LinkElement);
  const shown = new Map<HTMLAnchorElement, LinkElement>();
  const hidden = new WeakSet<HTMLAnchorElement>();
  const isToEmbed = (link: Node): link is HTMLAnchorElement =>
    link instanceof HTMLAnchorElement && link.href.startsWith(embeds.href) && !link.closest(leftAlone);

  function show(link: HTMLAnchorElement): void {
    const line = lineOf(link);
    const wordsIn = (node: Node): boolean =>
      !isToEmbed(node) && (node instanceof Text ? /\S/.test(node.data) : [...node.childNodes].some(wordsIn));
    const isInSentence = line.some(wordsIn);
    // The script of another site's rules may have defined it first.
    const element = new (customElements.get(tag) as typeof LinkElement)();
    element.open(link, () => {
      if (isInSentence) return;
      hidden.add(link);
      link.style.setProperty('display', 'none', 'important');
    });
    shown.set(link, element);
    line.at(-1)?.after(element);
  }

  function follow(): void {
    for (const [link, element] of shown) {
      if (link.isConnected && element.isConnected && link.href === element.href && isToEmbed(link)) continue;
      shown.delete(link);
      element.remove();
      if (hidden.delete(link)) link.style.removeProperty('display');
    }
    for (const link of document.querySelectorAll('a')) if (!shown.has(link) && isToEmbed(link)) show(link);
  }

  const watched = { subtree: true, childList: true, attributeFilter: ['href', 'contenteditable'] };
  new MutationObserver(follow).observe(document, watched);
  follow();
}

/** What stands on one line with a link: up to a line break or a block on either side, and any embeds already there. */
function lineOf(link: ChildNode): ChildNode[] {
  let outermost = link;
  while (outermost.parentElement && isInLine(outermost.parentElement)) outermost = outermost.parentElement;
  const line = [outermost];
  for (let node = outermost.previousSibling; node && isInLine(node); node = node.previousSibling) line.unshift(node);
  for (let node = outermost.nextSibling; node && isInLine(node); node = node.nextSibling) line.push(node);
  return line;
}

function isInLine(node: Node): boolean {
  if (!(node instanceof Element) || ['a', tag].includes(node.localName)) return true;
  return node.localName !== 'br' && getComputedStyle(node).display === 'inline';
}
