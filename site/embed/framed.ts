import { readLink } from '../widget/link.ts';

/** What an embed tells the page that frames it. */
export type Message = { sealawyer: 'height'; height: number } | { sealawyer: 'result'; result: object };

export function tellHost(message: Message): void {
  parent.postMessage(message, '*');
}

/** Sets up an embed's page, and gives the element to draw in with the data that the page carries. */
export function startEmbed(): [root: HTMLElement, json: string] {
  const { documentElement: page } = document;
  const [root, source, data] = ['main > div', 'footer a', '[type="application/json"]'].map((selector) =>
    document.querySelector(selector),
  ) as [HTMLElement, HTMLAnchorElement, HTMLElement];
  page.dataset.theme = new Map(readLink()).get('theme')?.toLowerCase();
  // A sandboxed frame opens no links, so the address has to be there to copy.
  source.after(Object.assign(document.createElement('code'), { textContent: source.href }));
  new ResizeObserver(() => tellHost({ sealawyer: 'height', height: page.offsetHeight + 1 })).observe(page);
  return [root, data.textContent];
}
