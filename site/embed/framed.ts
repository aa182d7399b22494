import { readLink, type Link } from '../widget/link.ts';

/** What an embed tells the page that frames it. The Embed dialog alone heeds the last two. */
export type Message =
  | { sealawyer: 'height'; height: number; title?: string }
  | { sealawyer: 'result'; result: object }
  | { sealawyer: 'inputs'; name: string; link: Link; refused: string[] }
  | { sealawyer: 'escape' };

export function tellHost(message: Message): void {
  parent.postMessage(message, '*');
}

/** The address of another embed, to open in this one's place and theme. */
export function inThisFrame(href: string, link: Link = []): string {
  const theme = readLink().filter(([name]) => name === 'theme');
  return `${href}?${String(new URLSearchParams([...link, ...theme]))}`;
}

/** Sets up an embed's page, and gives the element to draw in with the data that the page carries. */
export function startEmbed(): [root: HTMLElement, json: string] {
  const { documentElement: page, title } = document;
  const [root, source, data] = ['main > div', 'footer a', '[type="application/json"]'].map((selector) =>
    document.querySelector(selector),
  ) as [HTMLElement, HTMLAnchorElement, HTMLElement];
  page.dataset.theme = new Map(readLink()).get('theme')?.toLowerCase();

  let retry: ReturnType<typeof setTimeout> | undefined;
  const tellHeight = (): void => {
    clearTimeout(retry);
    // A frame that has no width yet would give a word to a line.
    if (page.offsetWidth > 0) tellHost({ sealawyer: 'height', height: page.offsetHeight + 1, title });
    else retry = setTimeout(tellHeight, 500);
  };
  new ResizeObserver(tellHeight).observe(page);
  // A frame that is out of sight is not drawn, and so hears of no resizing.
  new MutationObserver(tellHeight).observe(page, { subtree: true, childList: true, characterData: true });
  addEventListener('keydown', ({ key, target }) => {
    // A small form of the sheets spends it on closing itself.
    if (key === 'Escape' && !(target as Element).closest('.field-editor')) tellHost({ sealawyer: 'escape' });
  });

  // A sandboxed frame opens no links, so the address has to be there to copy.
  source.after(Object.assign(document.createElement('code'), { textContent: source.href }));
  return [root, data.textContent];
}
