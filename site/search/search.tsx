import { render } from 'preact';
import { loadFinder, type Finder, type Found } from './finder.ts';
import type { Hit } from './hit.ts';
import { suggestionFor, summaryOf } from './summary.ts';
import { HitItem, OddsItem } from './view.tsx';

export { suggestPages } from './suggestions.tsx';

const typingPause = 60;
const unreachable = 'Search could not reach its index. Check the connection and try again.';

/** Brings the search dialog to life. While a search is under way, its list is `aria-busy`. */
export function startSearch(dialog: HTMLDialogElement): void {
  const input = dialog.querySelector('input');
  const status = dialog.querySelector('[role=status]');
  const list = dialog.querySelector('ol');
  const narrowing = dialog.querySelector('select');
  if (!input || !status || !list) return;
  let finder: Promise<Finder> | undefined;
  let latest = 0;

  const search = async (): Promise<void> => {
    const [turn, query] = [++latest, input.value];
    const show = (summary: string, hits: Hit[], found?: Found): void => {
      if (turn !== latest) return;
      let asked: Promise<void> | undefined;
      const showMore = async (rest: Found): Promise<void> => {
        const firstNew = list.querySelectorAll('a').length;
        show(summary, [...hits, ...(await rest.more())], found);
        list.querySelectorAll('a')[firstNew]?.focus();
      };
      const suggestion = found && suggestionFor(query, found);
      status.textContent = summary;
      list.ariaBusy = 'false';
      render(
        <>
          <OddsItem query={query} />
          {suggestion && (
            <li>
              <button class="button" onClick={() => retype(input, suggestion)}>
                Search for “{suggestion}”
              </button>
            </li>
          )}
          {hits.map((hit) => (
            <HitItem hit={hit} />
          ))}
          {found && hits.length < found.total && (
            <li>
              <button
                class="button"
                onClick={() => void (asked ??= showMore(found).catch(() => show(unreachable, hits)))}
              >
                More results
              </button>
            </li>
          )}
        </>,
        list,
      );
      // Enter may have been pressed long before there was a hit to open.
      if (list.hasAttribute('data-entered')) list.querySelector('a')?.click();
      list.removeAttribute('data-entered');
    };
    list.ariaBusy = 'true';
    try {
      const [find] = await Promise.all([(finder ??= loadFinder()), new Promise((go) => setTimeout(go, typingPause))]);
      if (turn !== latest) return;
      const found = await find(query, narrowing?.value);
      show(
        found.terms.length > 0
          ? summaryOf(found, narrowing?.value ? narrowing.selectedOptions[0]?.text : undefined)
          : '',
        await found.more(),
        found,
      );
      list.scrollTop = 0;
    } catch {
      finder = undefined;
      show(unreachable, []);
    }
  };

  dialog.addEventListener('input', () => void search());
  void search();

  // A hit on this very page only moves the page, so the dialog has to get out of the way.
  list.addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')) dialog.close();
  });
  dialog.addEventListener('keydown', (event) =>
    moveFocus(event, [input, ...list.querySelectorAll<HTMLElement>('a, button')]),
  );
}

function retype(input: HTMLInputElement, query: string): void {
  input.value = query;
  input.focus();
  input.dispatchEvent(new Event('input', { bubbles: true }));
}

function moveFocus(event: KeyboardEvent, stops: HTMLElement[]): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const position = stops.findIndex((stop) => stop === event.target);
  if (step === undefined || position < 0) return;
  event.preventDefault();
  stops[position + step]?.focus();
}
