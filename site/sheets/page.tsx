/* The script of a ruleset's page of sheets. */
import { render } from 'preact';
import type { SheetsSlice } from '../../src/render/sheets/sheets-slice.ts';
import { followPublished } from '../campaign/published.ts';
import { offerEmbed } from '../embed/dialog.tsx';
import { Button } from '../widget/controls.tsx';
import { replaceAddress } from '../widget/link.ts';
import { campaignInLink } from './carrying.ts';
import { Desk } from './desk.ts';
import { SheetsView } from './sheets-view.tsx';

const holder = document.querySelector('.sheets-page') as HTMLElement;
const slice = JSON.parse(holder.textContent) as SheetsSlice;
const desk = new Desk(slice);

/** An address only ever shows a campaign. Once that is closed or taken over, a reload must not bring it back. */
async function followAddress(): Promise<void> {
  if (location.hash === '#sample') desk.showSample();
  await desk.attempt(async () => {
    const campaign = await campaignInLink(location.hash);
    if (campaign) desk.receive(campaign, 'link');
  });
}

let hadVisit = false;
desk.subscribe(() => {
  if (hadVisit && !desk.visit) replaceAddress(new URL(location.pathname, location.href));
  hadVisit = desk.visit !== undefined;
});
addEventListener('hashchange', () => void followAddress());

const embed = (): void =>
  offerEmbed({
    title: `${slice.title} sheets`,
    base: slice.base,
    href: slice.embedHref,
    element: ['sealawyer-sheets', 'ruleset', slice.id],
    link: [],
  });

void followPublished(desk.store, slice.published);
void followAddress().then(() =>
  render(
    <SheetsView desk={desk}>
      <Button class="button" onClick={() => print()}>
        Print
      </Button>
      <Button class="button" onClick={embed}>
        Embed
      </Button>
    </SheetsView>,
    holder.appendChild(document.createElement('div')),
  ),
);
