import { base } from './base.ts';
import { decoded } from './target.ts';

/** A link to a calculator or table that has left this page goes on to where the index lists it today, inputs and all. */
export async function followMove(): Promise<void> {
  const id = decoded(location.hash.slice(1));
  if (!/^(calc|table)-/.test(id) || document.getElementById(id)) return;
  const response = await fetch(new URL('calculators/', base)).catch(() => undefined);
  if (!response?.ok) return;
  const index = new DOMParser().parseFromString(await response.text(), 'text/html');
  const here = decoded(location.pathname.slice(base.pathname.length));
  // Another ruleset may have something else under the same id.
  const headings = [...index.querySelectorAll('.index-group h2')];
  const part = headings.find(({ id }) => here.startsWith(`${id}/`)) ?? headings.find(({ id }) => id.endsWith('.top'));
  const [link, another] = [...(part?.parentElement?.querySelectorAll('a') ?? [])].filter(
    ({ hash, dataset }) => decoded(hash.slice(1)) === id || dataset.formerly?.split(' ').includes(id),
  );
  if (link && !another) location.replace(link.pathname + location.search + link.hash);
}
