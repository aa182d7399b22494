/* The roll tables of a page. The page's script loads this when one is first touched. */
import { h } from 'preact';
import type { RollerData } from '../../src/render/roll-tables/roller-data.ts';
import { offerEmbed } from '../embed/dialog.tsx';
import { Results } from './results.tsx';
import { rollOn } from './roll-table.ts';
import { Roller } from './roller.tsx';
import { showInSlip } from './slip.tsx';

const dataIn = (root?: Element | null): RollerData =>
  JSON.parse(root?.querySelector('script')?.textContent ?? '') as RollerData;

/** `button` is the name of the button that was pressed. Without one, a setting has changed. */
export function useRoller(root: Element, button?: string): void {
  const data = dataIn(root);
  const roller = new Roller(root, data);
  if (button !== 'embed') return roller.work(button);
  const { base, name, tables } = data;
  offerEmbed({
    title: tables[0]?.title ?? name,
    base,
    href: `${base}embed/${name.split('/').map(encodeURIComponent).join('/')}.html`,
    element: ['sealawyer-table', 'table', name],
    link: roller.link,
  });
}

/** Rolls on the table that a Dice Roller span links to. It throws if the player has a choice to make there first. */
export async function rollReference({ href, hash, pathname, dataset }: HTMLAnchorElement): Promise<void> {
  const page =
    pathname === location.pathname
      ? document
      : new DOMParser().parseFromString(await (await fetch(href)).text(), 'text/html');
  const data = dataIn(page.getElementById(decodeURIComponent(hash.slice(1)))?.closest('.table-block'));
  const [part, otherPart] = data.tables[0]?.parts ?? [];
  if (!part || otherPart || part.dice.length > 1 || part.modifier !== undefined) {
    throw new Error('This table needs a setting.');
  }
  const rolls = Array.from({ length: Number(dataset.rolls) }).flatMap(
    () => rollOn(data, { part, die: part.dice[0], modifier: 0 }, { column: dataset.column }) ?? [],
  );
  showInSlip(h(Results, { rolls, source: data.tables[0] }));
}
