import { base } from '../scripts/base.ts';
import { element } from '../widget/element.ts';
import { loadFinder } from './finder.ts';
import { hrefOf } from './view.ts';

const mostSuggestions = 6;

/** For the 404 page: searches for the words of the address that led nowhere. */
export async function suggestPages(section: HTMLElement): Promise<void> {
  const path = location.pathname.slice(base.pathname.length).replace(/(\/index)?\.\w+$|\/$/, '');
  // Decoded as a query is, which a stray percent sign cannot trip.
  const name = new URLSearchParams(`name=${path.split('/').at(-1) ?? ''}`).get('name') ?? '';
  const find = await loadFinder();
  const hits = (await (await find(name)).more()).slice(0, mostSuggestions);
  const links = hits.map((hit) =>
    element('a', { href: hrefOf(hit) }, hit.title, element('small', {}, hit.within.join(' › '))),
  );
  section.querySelector('ul')?.replaceChildren(...links.map((link) => element('li', {}, link)));
  section.hidden = hits.length === 0;
}
