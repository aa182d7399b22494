import type { Rule, Ruleset, Sheet, SheetPart } from '../../model/bundle.generated.ts';
import type { Campaign } from '../../model/campaign.generated.ts';
import { cutDown } from '../../model/reached-by.ts';
import { isStandIn, sheetPartsOf } from '../../model/sheet-parts.ts';
import type { PlacedCalculator } from '../calculators/calculators.ts';
import { slimmed } from '../calculators/slice.ts';
import type { PublishedLink } from './published.ts';

/** All that the page of sheets carries. */
export interface SheetsSlice extends Ruleset {
  base: string;
  href: string;
  embedHref: string;
  uses: SheetUse[];
  /** The rules that remember or track inputs, with those inputs alone. */
  keepers: Rule[];
  /** The site's other rulesets. What a campaign keeps for them has a page of its own. */
  others: string[];
  published?: PublishedLink;
  /** For an embed, which a sandbox may keep from fetching: the published campaign as it stands, without its log. */
  standing?: Campaign;
}

/** A rule that reads or changes a sheet. */
export interface SheetUse {
  rule: string;
  title: string;
  href: string;
  embedHref: string;
  sheet: string;
  /** The first of its roles for that sheet. It has none if it works on every sheet of the kind. */
  role?: string;
  reads: string[];
  changes: string[];
}

/** `all` are the site's rulesets that keep anything. */
export function sheetsSlice(
  ruleset: Ruleset,
  calculators: readonly PlacedCalculator[],
  all: readonly Ruleset[],
): Omit<SheetsSlice, 'base' | 'href' | 'embedHref'> {
  const { id, sheets = [], rules } = ruleset;
  const homes = new Set([id, ...sheets.flatMap(({ keptAs }) => keptAs.rulesets)]);
  return {
    ...slimmed(cutDown(ruleset, [], sheets)),
    uses: calculators.flatMap((calculator) => usesIn(calculator, sheets)),
    keepers: rules.flatMap(asKeeper),
    others: all.flatMap((other) => (homes.has(other.id) ? [] : other.id)),
  };
}

function usesIn(
  { rule, calculator: { title, href, embedHref } }: PlacedCalculator,
  sheets: readonly Sheet[],
): SheetUse[] {
  /** A sheet that only stands in for another is not shown, so its rules are listed under the other. */
  function shown(part: SheetPart): SheetPart {
    const standIn = sheets.find((sheet) => sheet.id === part.sheet && isStandIn(sheet));
    const source = standIn?.inputs.find(({ name }) => name === part.part)?.field;
    return source ? shown(source) : part;
  }
  const used = sheetPartsOf(rule).map(shown);
  const written = rule.apply?.writes.map(({ to }) => shown(to)) ?? [];
  const onEvery = used.flatMap(({ sheet, every }) => (every ? { sheet, role: undefined } : []));
  const roles = [...(rule.roles ?? []), ...used.filter(({ every }) => !every), ...onEvery];
  const firstRoles = new Map(roles.toReversed().map(({ sheet, role }) => [sheet, role]));
  return [...firstRoles].map(([sheet, role]) => {
    const names = (parts: typeof written): string[] => [
      ...new Set(parts.filter((one) => one.sheet === sheet).map(({ part }) => part)),
    ];
    return { rule: rule.id, title, href, embedHref, sheet, role, reads: names(used), changes: names(written) };
  });
}

function asKeeper({ id, title, formerly, inputs, track }: Rule): Rule[] {
  const place = { file: '', line: 1, column: 1 };
  const kept = inputs
    .filter(({ name, remember }) => remember ?? track?.some(({ input }) => input === name))
    .map(({ name, label, type, remember, formerly: old }) => ({ name, label, place, type, remember, formerly: old }));
  return kept.length > 0 ? [{ id, title, place, formerly, inputs: kept, steps: [], show: [], track }] : [];
}
