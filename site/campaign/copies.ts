// Copies of a campaign that come from elsewhere: a file, a link, or the site itself. None ever writes over a move.
import { kinship } from '../../src/campaign/compare.ts';
import type { Campaign } from '../../src/model/campaign.generated.ts';
import { append, movesOf, newHead, openHead, setOpen, type Head, type Transaction } from './database.ts';

/** Adds what is new in a copy to the campaign that it continues, or else keeps it beside the others. */
export async function receive(transaction: Transaction, theirs: Campaign, besideTitle: string): Promise<Head> {
  const open = await openHead(transaction);
  const heads = (await transaction.objectStore('heads').getAll()).filter(({ id }) => id === theirs.id);
  for (const head of heads.toSorted((a, b) => Number(b.key === open?.key) - Number(a.key === open?.key))) {
    const kin = kinship({ ...head, moves: await movesOf(transaction, head) }, theirs);
    if (kin.kind === 'longer') return append(transaction, head, kin.more);
    if (kin.kind === 'same' || kin.kind === 'shorter') return head;
  }
  const title = heads.some((head) => head.title === theirs.title) ? `${theirs.title} (${besideTitle})` : theirs.title;
  const own = open && (await hasOnlyRemembered(transaction, open)) ? await movesOf(transaction, open) : undefined;
  // Someone who has only used calculators keeps their own numbers, and is left no empty campaign.
  if (open && own) await forget(transaction, open);
  const known = new Set(own?.map(({ id }) => id));
  return append(transaction, newHead({ ...theirs, title }), [
    ...(own ?? []),
    ...theirs.moves.filter(({ id }) => !known.has(id)),
  ]);
}

async function hasOnlyRemembered(transaction: Transaction, head: Head): Promise<boolean> {
  return head.state.moves > 0 && (await movesOf(transaction, head)).every(({ kind }) => kind === 'remember');
}

export async function forget(transaction: Transaction, { key }: Head): Promise<void> {
  await transaction.objectStore('moves').delete(IDBKeyRange.bound([key, 0], [key, Infinity]));
  await transaction.objectStore('heads').delete(key);
}

/** The GM's campaign is opened for a player who has none. One who has is told of it on the page of sheets. */
export async function receivePublished(transaction: Transaction, campaign: Campaign, stamp: string): Promise<void> {
  const head = await receive(transaction, campaign, 'published');
  const open = await openHead(transaction);
  if (!open || open.state.moves === 0) await setOpen(transaction, head);
  await transaction.objectStore('notes').put({ stamp, key: head.key } satisfies PublishedNote, 'published');
}

export interface PublishedNote {
  stamp: string;
  /** The campaign on this device that holds all of it. */
  key: string;
}
