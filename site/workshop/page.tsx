/* The workshop's page. `app.ts` follows the address, `session.ts` holds one draft, and `workers/` runs the compiler. */
import { render, type VNode } from 'preact';
import { fail } from '../../src/diagnostics/rule-error.ts';
import { bookPath, type Ask } from '../../src/render/edition.ts';
import { rulesChanged } from '../../src/render/preview.ts';
import type { Book } from '../../src/render/source/book.ts';
import { base } from '../scripts/base.ts';
import { useObserved } from '../widget/observed.ts';
import { App, sharedMark } from './app.ts';
import { DevFiles } from './dev-files.ts';
import { wordsFor } from './trouble.ts';
import { BenchView } from './views/bench.tsx';
import { Reader } from './views/reader.tsx';
import { StartView } from './views/start.tsx';

function Workshop({ app }: { app: App }): VNode {
  useObserved(app);
  const { session } = app;
  if (session) {
    return session.isShared ? (
      <Reader key={session} app={app} session={session} />
    ) : (
      <BenchView key={session} app={app} session={session} />
    );
  }
  return app.isReady ? <StartView app={app} /> : <p role="status">Opening…</p>;
}

async function publishedBook(): Promise<Book> {
  const response = await fetch(new URL(bookPath, base)).catch(() => undefined);
  if (!response?.ok) {
    fail('bad-input', 'The rules could not be fetched.', { hint: 'Reload the page when you are online.' });
  }
  return response.json() as Promise<Book>;
}

async function start(root: HTMLElement): Promise<void> {
  // A stranger's link gets nowhere near the real files.
  const dev = location.hash.startsWith(sharedMark) ? undefined : DevFiles.onPage();
  const app = new App(await (dev?.read() ?? publishedBook()), dev);
  await app.followAddress();
  root.replaceChildren();
  render(<Workshop app={app} />, root);

  addEventListener('popstate', () =>
    dev && location.hash.startsWith(sharedMark) ? location.reload() : void app.followAddress(),
  );
  addEventListener('beforeunload', (event) => app.session?.isUnsaved && event.preventDefault());
  addEventListener(rulesChanged, (event) => {
    if (!dev) return;
    event.preventDefault();
    dev.read().then(
      (book) => app.moveTo(book),
      (caught: unknown) => app.session?.say(wordsFor(caught)),
    );
  });
}

/** The service worker keeps the workshop's files only when it is told to. */
async function keepOffline(): Promise<void> {
  (await navigator.serviceWorker.ready).active?.postMessage('save the workshop' satisfies Ask);
}

const root = document.querySelector<HTMLElement>('.workshop');
if (root) {
  start(root).catch((caught: unknown) => root.querySelector('[role=status]')?.replaceChildren(wordsFor(caught)));
  // Plain HTTP has no service worker.
  keepOffline().catch(() => undefined);
}
