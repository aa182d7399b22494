import type { CompiledRuleset } from '../compile/rulebook.ts';
import type { Finding } from '../diagnostics/finding.ts';
import { remembered } from '../evaluate/remembered.ts';
import { ownFindings } from '../overlay/causes.ts';
import { asPublished, withSecrets } from '../overlay/versions.ts';

/**
 * Checks each ruleset as it is merged, with its secrets and without. A finding that a base has too is reported once, as
 * the base's; of a base from outside the rulebook, only the errors matter.
 */
export function withBases(
  rulesets: readonly CompiledRuleset[],
  check: (ruleset: CompiledRuleset) => Finding[],
): Finding[] {
  const seen = new Map<CompiledRuleset, Set<Finding>>();
  const reported: Finding[][] = [];
  const findingsIn = (ruleset: CompiledRuleset): Set<Finding> =>
    remembered(seen, ruleset, () => {
      const { overlay } = ruleset;
      const all = new Set(overlay?.parents.flatMap((parent) => [...findingsIn(parent)]));
      for (const version of new Set([withSecrets(ruleset), asPublished(ruleset)])) {
        const found = check(version);
        const own = overlay ? ownFindings(found, [...all], version) : found;
        reported.push(own.filter(({ severity }) => severity === 'error' || rulesets.includes(ruleset)));
        for (const finding of found) all.add(finding);
      }
      return all;
    });
  for (const ruleset of rulesets) findingsIn(ruleset);
  return reported.flat();
}
