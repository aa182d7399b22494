import type { Campaign } from '../../src/model/campaign.generated.ts';
import type { PublishedLink } from '../../src/render/sheets/published.ts';
import { receivePublished, type PublishedNote } from './copies.ts';
import type { CampaignStore } from './store.ts';

/** In milliseconds. A calculator waits for it, and on bad wifi must still open. */
const longestWait = 8000;

const followed = new WeakMap<CampaignStore, Promise<void>>();

/** Brings in the campaign that the GM has published, if it is news. `standing` serves where that cannot be fetched. */
export function followPublished(
  store: CampaignStore,
  link: PublishedLink | undefined,
  standing?: Campaign,
): Promise<void> {
  const following = followed.get(store) ?? (link ? follow(store, link, standing) : store.ready);
  followed.set(store, following);
  return following;
}

async function follow(store: CampaignStore, { href, stamp }: PublishedLink, standing?: Campaign): Promise<void> {
  if (((await store.note('published')) as PublishedNote | undefined)?.stamp === stamp) return;
  // The build has checked it, and it is as much the site's own as this script is.
  const campaign = await fetch(href, { cache: 'no-cache', signal: AbortSignal.timeout(longestWait) })
    .then((response) => (response.ok ? (response.json() as Promise<Campaign>) : undefined))
    .catch(() => undefined);
  const last = campaign?.moves.at(-1)?.id;
  try {
    if (campaign && last !== undefined) {
      await store.change((transaction) => receivePublished(transaction, campaign, last));
    }
  } catch {
    // It is shown all the same, below.
  }
  const shown = campaign ?? standing;
  if (shown && store.trouble && store.state.moves === 0) await store.borrow(shown);
}
