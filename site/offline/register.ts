import { base } from '../scripts/base.ts';
import { button, say, saySaved } from './state.ts';

const script = new URL('sw.js', base).href;

/** In milliseconds. Bad wifi comes and goes without the browser's ever calling itself offline. */
const pauses = { first: 5_000, longest: 300_000 };

/** Installs the service worker, and tries again for as long as the site is not saved. */
export function keepOffline(): void {
  // Only the pages of a built site have a mark.
  if (!document.documentElement.dataset.mark) return;
  let serviceWorker: ServiceWorkerContainer;
  try {
    ({ serviceWorker } = navigator);
    followEditions(serviceWorker);
  } catch {
    return sayUnable();
  }
  let pause = pauses.first;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const sayUnsaved = (): void => {
    say('Not saved for offline use yet. Saving goes on when the connection is back.', 'Try now', () => void save());
    tryLater();
  };

  const sayOld = (registration: ServiceWorkerRegistration): void => {
    const readOnline = (): void => void registration.unregister().then(() => location.reload());
    offer('These are the old rules: the new ones could not be saved yet.', 'Read online', readOnline);
    tryLater();
  };

  const tryLater = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void save(), pause);
    pause = Math.min(2 * pause, pauses.longest);
  };

  const watch = (registration: ServiceWorkerRegistration): void => {
    const { installing, active } = registration;
    if (!installing) return;
    if (active) document.querySelector('.notice')?.replaceChildren('The rules have changed. Fetching them…');
    else say('Saving for offline use…');
    installing.onstatechange = () => {
      if (installing.state === 'activated') void saySaved(installing);
      if (installing.state !== 'redundant' || registration.installing || registration.active !== active) return;
      if (active) sayOld(registration);
      else sayUnsaved();
    };
  };

  // A first installation that fails leaves no registration to update.
  async function save(): Promise<void> {
    try {
      const registration = await serviceWorker.register(script);
      registration.onupdatefound = () => watch(registration);
      watch(registration);
      const held = registration.active ?? registration.waiting;
      if (!held) return;
      void saySaved(held);
      await registration.update().catch(() => undefined);
    } catch (caught) {
      if (caught instanceof DOMException) sayUnable();
      else sayUnsaved();
    }
  }

  // An installed app can stay open from one game night to the next.
  document.addEventListener('visibilitychange', () => void (document.hidden || save()));
  addEventListener('online', () => void save());
  void save();
}

/** Plain HTTP, a sandboxed frame or blocked storage. */
function sayUnable(): void {
  say('This browser cannot save the site from this address, so it needs a connection.');
}

/** An open page moves to each new edition once all of it has arrived, unless it is in use. */
function followEditions(serviceWorker: ServiceWorkerContainer): void {
  let isKept = serviceWorker.controller?.scriptURL === script;
  let isInUse = false;
  for (const type of ['click', 'input']) {
    addEventListener(type, ({ target }) => (isInUse ||= (target as Element).closest('.widget, .die') !== null), true);
  }
  serviceWorker.addEventListener('controllerchange', () => {
    // This page is of the old edition and would now fetch from the new.
    if (isKept && (isInUse || document.querySelector('.calculator-holder.open, dialog[open]'))) {
      offer('There are newer rules than these.', 'Reload', () => location.reload());
    } else if (isKept) location.reload();
    isKept = true;
  });
}

function offer(text: string, action: string, onclick: () => void): void {
  document.querySelector('.notice')?.replaceChildren(text, button(action, onclick));
}
