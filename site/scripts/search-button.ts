import { load } from './base.ts';

type SearchModule = typeof import('../search/search.tsx');

const script = 'assets/search.js';

export function openSearchOnDemand(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog.search');
  if (!dialog) return;
  let started: Promise<void> | undefined;

  // The dialog is already in the page, because a phone raises its keyboard only during the tap itself.
  const open = (): void => {
    if (!dialog.open) dialog.showModal();
    dialog.querySelector('input')?.select();
    started ??= load<SearchModule>(script).then(
      (search) => search.startSearch(dialog),
      () =>
        dialog
          .querySelector('[role=status]')
          ?.replaceChildren('Search could not be loaded. Reload the page to try again.'),
    );
  };

  for (const button of document.querySelectorAll('[data-search]')) button.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const typing = target instanceof Element && target.matches('input, textarea, select');
    const wanted = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !typing;
    if (!wanted) return;
    event.preventDefault();
    open();
  });

  // Enter before the script has arrived must not submit the form, which would close the dialog.
  dialog.querySelector('input')?.addEventListener('keydown', (event) => {
    if (event.key === 'Enter') event.preventDefault();
  });

  const suggestions = document.querySelector<HTMLElement>('[data-suggestions]');
  if (suggestions) void load<SearchModule>(script).then((search) => search.suggestPages(suggestions));
}
