import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { readCampaign, refuseIfHuge, writeCampaign } from '../../campaign/campaign-file.ts';
import { newCampaign, withMove } from '../../campaign/moves.ts';
import { RuleError } from '../../diagnostics/rule-error.ts';
import type { Campaign, Move } from '../../model/campaign.generated.ts';
import { Exit, status, wrongCall } from '../exit.ts';
import { readText } from '../read/text.ts';
import { replaceFile } from '../write/user-files.ts';

export function openCampaign(path: string): Campaign {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) wrongCall(`There is no campaign "${path}".`, 'The first move that is recorded starts one.');
  if (!stats.isFile()) wrongCall(`"${path}" is not a file.`, 'Name one such as campaign.json.');
  try {
    refuseIfHuge(stats.size);
    return readCampaign(readText(path));
  } catch (caught) {
    for (const problem of caught instanceof RuleError ? caught.problems : []) {
      problem.place = { file: path, line: 1, column: 1 };
    }
    throw caught;
  }
}

/**
 * Adds the move that `work` makes of the newest campaign, starting the file if there is none. The file is locked from
 * reading to saving, so a second run waits its turn.
 */
export async function recordIn<Worked extends { move?: Move }>(
  path: string,
  work: (campaign: Campaign) => Worked,
): Promise<Worked & { campaign: Campaign }> {
  const release = await locked(path);
  try {
    const before = existsSync(path) ? openCampaign(path) : newCampaign(basename(path, extname(path)));
    const worked = work(before);
    const campaign = worked.move ? withMove(before, worked.move) : before;
    if (worked.move) replaceFile(path, writeCampaign(campaign));
    return { ...worked, campaign };
  } finally {
    await release();
  }
}

async function locked(path: string): Promise<() => Promise<void>> {
  mkdirSync(dirname(path), { recursive: true });
  const real = existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
  try {
    // The wait outlasts the lock of a run that was killed.
    const retries = { retries: 400, factor: 1.2, minTimeout: 20, maxTimeout: 150, randomize: true };
    return await lock(real, { realpath: false, stale: 20_000, retries });
  } catch (caught) {
    if ((caught as NodeJS.ErrnoException).code !== 'ELOCKED') throw caught;
    throw new Exit(status.faulty, `Another Sealawyer is still writing to "${path}". Nothing was recorded.`);
  }
}
