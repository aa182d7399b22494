// A campaign on its way to or from a file or a link.
import { largestCampaign, readCampaign, refuseIfHuge, writeCampaign } from '../../src/campaign/campaign-file.ts';
import type { Campaign } from '../../src/model/campaign.generated.ts';
import { decodeText } from '../../src/model/decode-text.ts';
import { formulaName } from '../../src/model/names.ts';
import type { CampaignStore } from '../campaign/store.ts';
import { download } from '../widget/download.ts';
import { packed, unpacked } from '../widget/packed-link.ts';

const linkPrefix = '#campaign=';

export async function saveToFile(store: CampaignStore): Promise<void> {
  const { key } = store.head;
  const campaign = await store.whole();
  const name = formulaName(campaign.title).replaceAll('_', '-').slice(0, 60) || 'our';
  download(
    `${name.replace(/-?campaign$/, '') || 'our'}.campaign.json`,
    new Blob([writeCampaign(campaign)], { type: 'application/json' }),
  );
  if (store.trouble) return;
  await store.change(async (transaction) => {
    const heads = transaction.objectStore('heads');
    const head = await heads.get(key);
    if (head) await heads.put({ ...head, saved: { at: new Date().toISOString(), moves: campaign.moves.length } });
  });
}

export async function campaignInFile(file: File): Promise<Campaign> {
  refuseIfHuge(file.size);
  return readCampaign(decodeText(new Uint8Array(await file.arrayBuffer()), file.name));
}

/** A player's remembered numbers stay at home. */
export async function linkTo(campaign: Campaign, page: string): Promise<string> {
  const moves = campaign.moves.filter(({ kind }) => kind !== 'remember');
  return new URL(page, location.href).href + linkPrefix + (await packed(writeCampaign({ ...campaign, moves })));
}

export async function campaignInLink(hash: string): Promise<Campaign | undefined> {
  return hash.startsWith(linkPrefix)
    ? readCampaign(await unpacked(hash.slice(linkPrefix.length), largestCampaign))
    : undefined;
}
