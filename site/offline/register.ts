import { base } from '../scripts/base.ts';

/** Installs the service worker. An open page moves to each new edition once all of it has arrived, unless it is in use. */
export async function keepOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const script = new URL('sw.js', base).href;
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

    const registration = await serviceWorker.register(script);
    const look = (): void => void (document.hidden || registration.update().catch(() => undefined));
    registration.addEventListener('updatefound', () => announceUpdate(registration));
    announceUpdate(registration);
    // An installed app can stay open from one game night to the next.
    document.addEventListener('visibilitychange', look);
    addEventListener('online', look);
    if (isKept) look();
  } catch {
    // Plain HTTP, a sandboxed frame or blocked storage: the site works, but only online.
  }
}

function announceUpdate(registration: ServiceWorkerRegistration): void {
  const { installing, active } = registration;
  const notice = document.querySelector('.notice');
  if (!installing || !active || !notice) return;

  notice.replaceChildren('The rules have changed. Fetching them…');
  installing.onstatechange = () => {
    if (installing.state !== 'redundant') return;
    const readOnline = (): void => void registration.unregister().then(() => location.reload());
    offer('These are the old rules: the new ones could not be saved yet.', 'Read online', readOnline);
  };
}

function offer(text: string, action: string, onclick: () => void): void {
  const button = Object.assign(document.createElement('button'), { className: 'button', textContent: action, onclick });
  document.querySelector('.notice')?.replaceChildren(text, button);
}
