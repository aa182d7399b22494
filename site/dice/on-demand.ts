import { load } from '../scripts/base.ts';

/** Roll tables and the dice in prose fetch their scripts when they are first used. */
export function rollOnDemand(): void {
  const useRoller = (target: Element, button?: string): void => {
    const roller = target.closest('.roller');
    if (!roller) return;
    load<typeof import('./tables.ts')>('assets/tables.js').then(
      (tables) => tables.useRoller(roller, button),
      () =>
        roller
          .querySelector('.rolled')
          ?.replaceChildren('The dice could not be fetched. Reload the page when you are online.'),
    );
  };
  addEventListener('input', ({ target }) => useRoller(target as Element));
  addEventListener('click', (event) => {
    const { target } = event;
    if (target instanceof HTMLAnchorElement && target.matches('.die') && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      // Where the roll cannot be made here, the link leads to the table.
      load<typeof import('./tables.ts')>('assets/tables.js')
        .then((tables) => tables.rollReference(target))
        .catch(() => location.assign(target.href));
    }
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.name) useRoller(target, target.name);
    else if (target.matches('.die')) {
      void load<typeof import('./prose.tsx')>('assets/prose-dice.js').then((prose) => prose.rollDice(target));
    }
  });
}
