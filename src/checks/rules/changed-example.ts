import { entriesOf, placeOf } from '../../compile/declared-names.ts';
import type { CompiledRuleset, Example } from '../../compile/rulebook.ts';
import { note, type Finding } from '../../diagnostics/finding.ts';
import { listed } from '../../diagnostics/wording.ts';
import { changesReaching } from '../../model/changes.ts';
import { isOwnFile } from '../../overlay/causes.ts';

/**
 * An untrue example of a merged ruleset. The GM's own must hold. An inherited one was about the rules as they were, so it
 * is only noted, at the house rule that changed it; if it never held, its own ruleset says so.
 */
export function asChanged({ rule, declaration }: Example, faults: Finding[], ruleset: CompiledRuleset): Finding[] {
  const place = placeOf(declaration);
  if (isOwnFile(ruleset, place.file)) {
    // A published example is about the published rules, which are checked in their turn.
    const isPublished = ruleset.overlay?.asPublished?.examples.some((other) => other.declaration === declaration);
    return isPublished ? [] : faults;
  }
  const { expect, odds, mean } = declaration;
  const steps = [...entriesOf(expect), ...entriesOf(odds), ...entriesOf(mean)].map(([name]) => name);
  const all = changesReaching(
    ruleset.complete.changes ?? [],
    ruleset.complete,
    rule,
    faults.every(({ code }) => code === 'stale-example') ? steps : undefined,
  );
  const [first, ...others] = all.filter((change) => isOwnFile(ruleset, change.place.file));
  if (!first) return [];
  const titles = listed([...new Set([first, ...others].map(({ houseRule }) => `"${houseRule}"`))]);
  const example = declaration.title ? `the example "${declaration.title.text}"` : 'an example';
  const why = /-(?:die|dice)$/.test(faults[0]?.code ?? '')
    ? 'The rule now rolls other dice than the example gives, so it is not tried.'
    : (faults[0]?.message.replace(/^This example/, 'It').replace('the rule gives', 'the rule now gives') ?? '');
  return [
    note('changed-example', `${titles} changes ${example} of "${rule.title}". ${why}`, first.place, {
      related: [{ place: faults[0]?.code === 'stale-example' ? faults[0].place : place, label: 'The example' }],
    }),
  ];
}
