import { fail, known } from '../diagnostics/rule-error.ts';
import type { Campaign } from '../model/campaign.generated.ts';
import { validate as isCampaign } from '../validators/campaign.ts';
import { campaignFormat } from './moves.ts';

/** In characters. A move takes about 600, so this is decades of weekly games. */
export const largestCampaign = 25_000_000;

export function refuseIfHuge(size: number): void {
  if (size <= largestCampaign) return;
  fail('limit', `This campaign is larger than the limit of ${largestCampaign / 1_000_000} MB.`, {
    hint: 'Nothing was changed.',
  });
}

function damaged(why: string): never {
  return fail('bad-campaign', `This is not a campaign, or it is damaged: ${why}.`, { hint: 'Nothing was changed.' });
}

/** Reads a campaign's file, which may come from anyone. */
export function readCampaign(text: string): Campaign {
  refuseIfHuge(text.length);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    damaged(text.trim() === '' ? 'it is empty' : 'it is not whole JSON');
  }
  const { format, moves } = (data ?? {}) as Record<string, unknown>;
  if (typeof format === 'number' && format > campaignFormat && moves !== undefined) {
    fail('bad-campaign', `This campaign was saved by a newer Sealawyer, in format ${format}.`, {
      hint: `This one reads up to format ${campaignFormat}. Update it, or reload the page. Nothing was changed.`,
    });
  }
  if (!isCampaign(data)) {
    const { instancePath, message = '' } = known(isCampaign.errors?.[0]);
    const [, move, rest] = /^\/moves\/(\d+)(.*)$/.exec(instancePath) ?? [];
    damaged(
      move === undefined
        ? `${instancePath.slice(1) || 'it'} ${message}`
        : `in move ${Number(move) + 1}, ${rest?.slice(1) || 'it'} ${message}`,
    );
  }
  if (new Set(data.moves.map(({ id }) => id)).size < data.moves.length) damaged('it holds one move twice');
  return data;
}

/** A move to a line, so that git shows a game as the lines that it added. */
export function writeCampaign({ moves, ...about }: Campaign): string {
  const lines = moves.map((move) => `\n${JSON.stringify(move)}`);
  const text = `${JSON.stringify(about).slice(0, -1)},"moves":[${lines.join(',')}\n]}\n`;
  refuseIfHuge(text.length);
  return text;
}
