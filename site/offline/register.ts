import { base } from '../scripts/base.ts';

/** Installs the service worker, and moves the open page to each new edition as soon as all of it has arrived. */
export async function keepOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    const script = new URL('sw.js', base).href;
    let isKept = serviceWorker.controller?.scriptURL === script;
    serviceWorker.addEventListener('controllerchange', () => {
      // This page is of the old edition and would now fetch from the new. A calculator's inputs are in the address.
      if (isKept) location.reload();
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
    const button = Object.assign(document.createElement('button'), { className: 'button', textContent: 'Read online' });
    button.addEventListener('click', () => void registration.unregister().then(() => location.reload()));
    notice.replaceChildren('These are the old rules: the new ones could not be saved yet.', button);
  };
}
