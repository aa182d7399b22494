import { base, load } from './base.ts';

type SearchModule = typeof import('../search/search.tsx');

const script = 'assets/search.js';
const storageKey = `sealawyer:search:${base.pathname}`;

/** All of the dialog that has to work before its script has arrived. */
export function openSearchOnDemand(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog.search');
  const [input, list] = [dialog?.querySelector('input'), dialog?.querySelector('ol')];
  if (!dialog || !input || !list) return;
  const fields = [...dialog.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input, select')];
  let started: Promise<void> | undefined;

  // The dialog is already in the page, because a phone raises its keyboard only during the tap itself.
  const open = (): void => {
    if (!started) restore(fields);
    if (!dialog.open) dialog.showModal();
    input.select();
    started ??= load<SearchModule>(script).then(
      (search) => search.startSearch(dialog),
      () => {
        list.ariaBusy = 'false';
        dialog.querySelector('[role=status]')?.append('Search could not be loaded. Reload the page to try again.');
      },
    );
  };

  for (const button of document.querySelectorAll('[data-search]')) button.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    const [target] = event.composedPath();
    const typing = target instanceof Element && target.matches('input, textarea, select, [contenteditable]');
    const wanted = event.ctrlKey || event.metaKey ? event.key === 'k' : event.key === '/' && !typing;
    if (!wanted) return;
    event.preventDefault();
    open();
  });

  dialog.addEventListener('input', () => remember(fields));
  for (const type of ['input', 'close']) dialog.addEventListener(type, () => list.removeAttribute('data-entered'));
  input.addEventListener('keydown', (event) => {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    // Enter would submit the form, and a search field would spend the first Escape on clearing itself.
    event.preventDefault();
    if (event.key === 'Escape') dialog.close();
    else if (list.ariaBusy === 'true') list.setAttribute('data-entered', '');
    else list.querySelector('a')?.click();
  });

  const suggestions = document.querySelector<HTMLElement>('[data-suggestions]');
  if (suggestions) void load<SearchModule>(script).then((search) => search.suggestPages(suggestions));
}

/** A tab keeps its last query and ruleset from page to page. */
function remember(fields: readonly { value: string }[]): void {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(fields.map(({ value }) => value)));
  } catch {
    // With storage blocked, they last for this page.
  }
}

function restore(fields: readonly (HTMLInputElement | HTMLSelectElement)[]): void {
  try {
    const values = JSON.parse(sessionStorage.getItem(storageKey) ?? '[]') as string[];
    for (const [index, field] of fields.entries()) {
      field.value = values[index] ?? '';
      // The ruleset may have gone since.
      if ('selectedIndex' in field) field.selectedIndex = Math.max(0, field.selectedIndex);
    }
  } catch {
    // Nothing was kept.
  }
}
