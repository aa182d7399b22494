import type { CompiledRuleset } from '../compile/rulebook.ts';
import { withAncestors } from '../overlay/versions.ts';
import { differencesBetween, isUnitDifference, pairsOf, versionOf } from './differences.ts';
import { effectsOn } from './effects.ts';
import { withoutSpot } from './found.ts';
import type { RulesetReport } from './report.ts';

export interface CompareOptions {
  /** Whether unpublished pages count. By default they do not, since a report is often posted. */
  secrets?: boolean;
  /** Told before each result is searched, which is nearly all of the work. */
  onProgress?: (done: number, total: number) => void;
}

/** What differs between any two rulesets, whether or not one extends the other, and what that does to their rules. */
export function compareRulesets(
  base: CompiledRuleset,
  house: CompiledRuleset,
  { secrets = false, onProgress }: CompareOptions = {},
): RulesetReport {
  const inBase = new Set(withAncestors(base).map(({ complete }) => complete.id));
  const ancestors = withAncestors(house).slice(1);
  const extendsBase =
    ancestors.some(({ complete }) => complete.id === base.complete.id) &&
    !(base.overlay && base.complete.id === house.complete.id);
  const others = ancestors.filter(({ overlay, complete }) => !overlay && !inBase.has(complete.id));
  const elsewhere = new Set(others.flatMap(({ pages }) => pages.map(({ file }) => file)));

  const [before, after] = [versionOf(base, secrets, extendsBase ? base.complete.id : '.'), versionOf(house, secrets)];
  const found = differencesBetween(before, after, [...inBase]).filter(
    ({ action, at }) => action !== 'added' || !elsewhere.has(at.file ?? ''),
  );
  const rules = pairsOf('rules', (data) => data.rules, before, after, [...inBase]);
  return {
    base: base.complete.id,
    house: house.complete.id,
    alsoInherits: others
      .filter(({ pages }) => secrets || pages.some(({ published }) => published))
      .map(({ complete }) => complete.id),
    differences: found.map(withoutSpot),
    effects: effectsOn(rules, before.data, after.data, found.some(isUnitDifference) ? undefined : found, onProgress),
  };
}
