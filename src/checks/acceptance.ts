import type { Rulebook } from '../compile/rulebook.ts';
import { error, warning, type Finding, type Place } from '../diagnostics/finding.ts';
import { listed } from '../diagnostics/wording.ts';
import { withAncestors } from '../overlay/versions.ts';
import type { Acceptance } from '../parse/acceptances.ts';

export interface Verdict {
  /** What is left to report, with anything that is wrong with the acceptances themselves. */
  findings: Finding[];
  accepted: Finding[];
}

/** Takes out the findings that a comment accepts. What did not compile is missing from the rules, so that cannot be. */
export function withAcceptances(findings: readonly Finding[], rulebook: Rulebook): Verdict {
  const blocking = new Set(rulebook.findings.filter(({ severity }) => severity === 'error'));
  const sightings = findings.flatMap((finding) => placesOf(finding).map((place) => ({ finding, place })));
  const byFile = Map.groupBy(sightings, ({ place }) => place.file);

  const accepted = new Set<Finding>();
  const complaints = acceptancesIn(rulebook).flatMap((acceptance) => {
    const { code, hasReason, place } = acceptance;
    const [first, last] = acceptance.lines;
    const here = (byFile.get(place.file) ?? []).filter((seen) => seen.place.line >= first && seen.place.line <= last);
    const meant = here.map(({ finding }) => finding).filter((finding) => finding.code === code);
    const acceptable = hasReason ? meant.filter((finding) => !blocking.has(finding)) : [];
    for (const finding of acceptable) accepted.add(finding);
    if (acceptable.length > 0 || !rulebook.paths.has(place.file)) return [];
    const codesHere = here.map(({ finding }) => finding.code);
    return complaint(acceptance, meant, codesHere);
  });
  return {
    findings: [...findings.filter((finding) => !accepted.has(finding)), ...complaints],
    accepted: [...accepted],
  };
}

/** All the places that a finding involves. */
export function placesOf({ place, related = [] }: Finding): Place[] {
  return [place, ...related.map((other) => other.place)];
}

function complaint({ code, hasReason, place }: Acceptance, meant: readonly Finding[], codesHere: string[]): Finding {
  if (code === '' || !hasReason) {
    return error('bad-acceptance', 'An acceptance needs the code of a finding, and a reason.', place, {
      hint: `Write "sealawyer-accept ${code || 'gap'}: why it is meant".`,
    });
  }
  if (meant.length > 0) {
    const message = `This "${code}" cannot be accepted, because it keeps the page or its rules from being read.`;
    return error('bad-acceptance', message, place, { hint: 'Mend it, and remove this comment.' });
  }
  return warning('stale-acceptance', `There is no "${code}" here to accept.`, place, {
    fixes: [{ kind: 'uncomment' }],
    hint:
      codesHere.length > 0
        ? `Remove this comment, or correct its code. Found here: ${listed([...new Set(codesHere)])}.`
        : 'Remove this comment, or move it to the finding that it is for.',
  });
}

/** Those of a base count too, wherever it lies. */
function acceptancesIn({ rulesets, loosePages }: Rulebook): Acceptance[] {
  const pages = [...loosePages, ...rulesets.flatMap(withAncestors).flatMap((ruleset) => ruleset.pages)];
  return [...new Set(pages.flatMap((page) => page.acceptances ?? []))];
}
