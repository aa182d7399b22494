import { readCampaign } from '../campaign/campaign-file.ts';
import { reporting } from '../compile/attempt.ts';
import type { Rulebook } from '../compile/rulebook.ts';
import { error, type Finding } from '../diagnostics/finding.ts';
import type { Campaign } from '../model/campaign.generated.ts';
import type { Check } from './check.ts';

/** The campaign that the GM has put among the rules for everyone to see, secrets and all. */
export function campaignInBook(
  { paths, withholding, rulesets }: Rulebook,
  findings: Finding[] = [],
): { path: string; campaign: Campaign } | undefined {
  // Without sheets, a file of that name is some other tool's.
  if (!rulesets.some(({ published }) => published.sheets ?? published.rules.some(({ track }) => track))) {
    return undefined;
  }
  const [path, ...others] = withholding.campaignFiles(paths);
  if (path === undefined) return undefined;
  const place = { file: path, line: 1, column: 1 };
  for (const file of others) {
    findings.push(
      error(
        'defined-twice',
        'A site publishes one campaign, and this is a second.',
        { ...place, file },
        { related: [{ place, label: 'The other one' }], hint: 'Keep the newer one.' },
      ),
    );
  }
  const campaign = reporting(findings, place, () => readCampaign(withholding.campaignText(path)));
  return campaign && { path, campaign };
}

export const campaignFile: Check = (rulebook) => {
  const findings: Finding[] = [];
  campaignInBook(rulebook, findings);
  return findings;
};
