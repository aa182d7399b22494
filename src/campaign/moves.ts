import type { Campaign, Move } from '../model/campaign.generated.ts';

export const campaignFormat = 1;

/** Not `crypto.randomUUID`, which a page served over plain HTTP at the table does not have. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
}

export function newCampaign(title = 'Campaign'): Campaign {
  return { format: campaignFormat, id: freshId(), title, moves: [] };
}

export function newMove(move: Omit<Move, 'id' | 'at'>): Move {
  return { id: freshId(), at: new Date().toISOString(), ...move };
}

/** The campaign with one more move. A move that it has already is not applied twice. */
export function withMove(campaign: Campaign, move: Move): Campaign {
  return campaign.moves.some(({ id }) => id === move.id) ? campaign : { ...campaign, moves: [...campaign.moves, move] };
}
