/* The roll tables of a page. The page's script loads this when one is first touched. */
import type { RollerData } from '../../src/render/roll-tables/roller-data.ts';
import { offerEmbed } from '../embed/dialog.tsx';
import { Roller } from './roller.tsx';

/** `button` is the name of the button that was pressed. Without one, a setting has changed. */
export function useRoller(root: Element, button?: string): void {
  const data = JSON.parse(root.querySelector('script')?.textContent ?? '') as RollerData;
  const roller = new Roller(root, data);
  if (button !== 'embed') return void roller.work(button);
  const { base, name, tables } = data;
  offerEmbed({
    title: tables[0]?.title ?? name,
    base,
    href: `${base}embed/${name.split('/').map(encodeURIComponent).join('/')}.html`,
    element: ['sealawyer-table', 'table', name],
    link: roller.link,
  });
}
