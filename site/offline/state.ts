/* The line at the foot of a page that says whether the site is saved. */
import { counted } from '../../src/diagnostics/wording.ts';
import type { Ask, Unsaved } from '../../src/render/edition.ts';

export function say(text: string, action?: string, onclick?: () => void): void {
  document.querySelector('.offline-state')?.replaceChildren(text, action ? button(action, onclick) : '');
}

export function button(textContent: string, onclick?: () => void): HTMLButtonElement {
  return Object.assign(document.createElement('button'), { className: 'button', textContent, onclick });
}

/** Once the pages are saved: says so, and offers the files that were left for a request. */
export async function saySaved(worker: ServiceWorker, trouble = ''): Promise<void> {
  const unsaved = await ask(worker, 'count');
  if (unsaved.files === 0) say('Saved for offline use.');
  else {
    const text = `Saved for offline use, except for ${inWords(unsaved)}.${trouble}`;
    say(text, unsaved.files === 1 ? 'Save it too' : 'Save them too', () => void saveRest(worker, unsaved));
  }
}

/** One at a time, because a browser stops a worker that spends minutes on one message. */
async function saveRest(worker: ServiceWorker, all: Unsaved): Promise<void> {
  for (let left = all; left.files > 0;) {
    say(`Saving ${inWords(left)}…`);
    const after = await ask(worker, 'save one');
    if (after.files >= left.files) {
      return saySaved(worker, ' The download stopped. Check the connection and the free space.');
    }
    left = after;
  }
  return saySaved(worker);
}

function inWords({ files, bytes }: Unsaved): string {
  return `${counted(files, 'picture or file', 'pictures or files')} (${Math.ceil(bytes / 1e6)} MB)`;
}

function ask(worker: ServiceWorker, message: Ask): Promise<Unsaved> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Unsaved>) => resolve(data);
    worker.postMessage(message, [port2]);
  });
}
