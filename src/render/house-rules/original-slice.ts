import type { Rule, Ruleset } from '../../model/bundle.generated.ts';
import { reachedBy } from '../../model/reached-by.ts';
import { sliceOf, type Slice } from '../calculators/slice.ts';
import type { Entry } from '../outline.ts';

/** An inherited rule as it would be without the house rules, if they make any difference to what it reads. */
export function originalSlice({ ruleset }: Entry, rule: Rule, base: string): Slice | undefined {
  const original = ruleset?.overlay?.original().published;
  const namesake = original?.rules.find(({ id }) => id === rule.id);
  if (!ruleset || !original || !namesake) return undefined;
  const sliced = (data: Ruleset, version: Rule): Slice =>
    sliceOf(reachedBy(data, rule.id), version, base, () => undefined);
  const before = sliced(original, namesake);
  return workingsOf(before) === workingsOf(sliced(ruleset.published, rule)) ? undefined : before;
}

function workingsOf({ values, tables, rules }: Slice): string {
  return JSON.stringify([values, tables, rules], (key, part: unknown) =>
    key === 'houseRule' || key === 'place' ? undefined : part,
  );
}
