import { render } from 'preact';
import { base } from '../scripts/base.ts';
import { loadFinder } from './finder.ts';
import { hrefOf, placeOf } from './view.tsx';

const mostSuggestions = 6;

/** For the 404 page: searches for the words of the address that led nowhere. */
export async function suggestPages(section: HTMLElement): Promise<void> {
  const path = location.pathname.slice(base.pathname.length).replace(/(\/index)?\.\w+$|\/$/, '');
  // Decoded as a query is, which a stray percent sign cannot trip.
  const name = new URLSearchParams(`name=${path.split('/').at(-1) ?? ''}`).get('name') ?? '';
  const find = await loadFinder();
  const hits = (await (await find(name)).more()).slice(0, mostSuggestions);
  const links = hits.map((hit) => (
    <li>
      <a href={hrefOf(hit)}>
        {hit.title}
        <small>{placeOf(hit)}</small>
      </a>
    </li>
  ));
  render(links, section.querySelector('ul') ?? section);
  section.hidden = hits.length === 0;
}
