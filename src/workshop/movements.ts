// What a draft does to the odds, in a player's words.
import { resultsReached } from '../diff/effects.ts';
import type { Pair } from '../diff/pairs.ts';
import type { Difference, Shift } from '../diff/report.ts';
import type { SearchLimits } from '../diff/trials.ts';
import type { Rule, Ruleset } from '../model/bundle.generated.ts';

/** Plain data, so that the long search can run in a worker that is stopped at the next edit. */
export interface OddsJob {
  rules: Pair<Rule>[];
  base: Ruleset;
  house: Ruleset;
  differences?: Difference[];
}

export interface Movement {
  /** The same at every search. */
  id: string;
  rule: string;
  title: string;
  label: string;
  /** With the form as it opens. */
  usual?: Move;
  /** Where that is not the usual one. */
  largest?: Move;
  /** How many cases both sides could answer, and whether those were all. */
  cases: number;
  complete: boolean;
}

export interface Move extends Pick<Shift, 'measure' | 'outcome'> {
  before: string;
  after: string;
  /** The inputs that are not at their defaults. */
  given: [label: string, value: string][];
}

/** A first look, which takes some milliseconds. */
export const glance: SearchLimits = { cases: 30, work: 150_000, firstWork: 150_000 };

/** A search for each result that the changes reach, those of the rules in `file` first. */
export function searchesFor(
  jobs: readonly OddsJob[],
  file: string | undefined,
): ((limits?: SearchLimits) => Movement)[] {
  const results = jobs.flatMap(({ rules, base, house, differences }) =>
    resultsReached(rules, base, house, differences).map((result) => ({ ...result, ruleset: house.id })),
  );
  return results
    .toSorted((a, b) => Number(b.rule.place.file === file) - Number(a.rule.place.file === file))
    .map(({ rule, ruleset, search }) => (limits) => {
      const { step, title, label, atDefaults, largest, cases, complete } = search(limits);
      const [usual, most] = [atDefaults, largest].map((shift) => shift && moveOf(shift, rule));
      const isUsual = JSON.stringify(usual) === JSON.stringify(most);
      return {
        id: `${ruleset}/${rule.id}/${step}`,
        rule: rule.id,
        title,
        label,
        usual,
        largest: isUsual ? undefined : most,
        cases,
        complete,
      };
    });
}

function moveOf({ measure, outcome, before, after, inputs }: Shift, rule: Rule): Move {
  const given = inputs
    .filter((input) => !input.isDefault || input.before !== undefined)
    .map(({ name, value, before: old }): [string, string] => [
      rule.inputs.find((input) => input.name === name)?.label ?? name,
      old === undefined ? value : `${value} (was ${old})`,
    ]);
  return { measure, outcome, before: before.text, after: after.text, given };
}
