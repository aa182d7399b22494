import { writeCampaign } from '../../campaign/campaign-file.ts';
import type { Rulebook } from '../../compile/rulebook.ts';
import { publishedCampaign } from '../../emit/published-campaign.ts';
import type { Campaign } from '../../model/campaign.generated.ts';
import { hrefOf, type AddressBook } from '../addresses.ts';
import type { UsedFile } from '../used-files.ts';

/** Where a page finds the GM's campaign. It is fetched only when `stamp` is news to the browser. */
export interface PublishedLink {
  href: string;
  stamp: string;
}

/** Where a calculator finds its ruleset's sheets, and the GM's campaign. */
export interface CampaignLinks {
  sheetsHref?: string;
  published?: PublishedLink;
}

export interface Published {
  campaign: Campaign;
  link: PublishedLink;
  file: UsedFile;
}

export function publishedOn(rulebook: Rulebook, addresses: AddressBook, base: string): Published | undefined {
  const found = publishedCampaign(rulebook);
  const stamp = found?.campaign.moves.at(-1)?.id;
  if (!found || stamp === undefined) return undefined;
  const { path, campaign } = found;
  const address = addresses.claim('files/campaign', '.json');
  return {
    campaign,
    link: { href: hrefOf(base, address), stamp },
    file: { path, address, kind: 'document', text: writeCampaign(campaign) },
  };
}
