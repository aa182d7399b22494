import type { Rule, Ruleset } from '../../model/bundle.generated.ts';
import { cutDown, reachedBy } from '../../model/reached-by.ts';
import { sliceOf, type Slice } from '../calculators/slice.ts';
import type { Entry } from '../outline.ts';

/** An inherited rule as it would be without the house rules, if they make any difference to what it reads. */
export function originalSlice({ ruleset }: Entry, rule: Rule, base: string): Slice | undefined {
  const original = ruleset?.overlay?.original().published;
  const namesake = original?.rules.find(({ id }) => id === rule.id);
  if (!ruleset || !original || !namesake) return undefined;
  if (workingsOf(original, namesake) === workingsOf(ruleset.published, rule)) return undefined;
  return sliceOf(reachedBy(original, rule.id), namesake, base, () => undefined);
}

/** All that its odds come from, which is not what a result then does to the sheets. */
function workingsOf(ruleset: Ruleset, { id, title, place, inputs, steps, show }: Rule): string {
  const bare: Rule = { id, title, place, inputs, steps, show };
  const reached = cutDown(ruleset, [bare], []);
  const { values, tables, rules } = sliceOf({ ...reached, rules: [bare, ...reached.rules] }, bare, '', () => undefined);
  return JSON.stringify([values, tables, rules], (key, part: unknown) =>
    key === 'houseRule' || key === 'place' || key === 'breaks' ? undefined : part,
  );
}
