// What `diff` finds, as plain data. It is also the JSON that it prints.
import type { Change } from '../model/bundle.generated.ts';

export interface Report {
  rulesets: RulesetReport[];
}

/** A ruleset that only one side has is missing its `base` or its `house`. */
export interface RulesetReport {
  base?: string;
  house?: string;
  /** Rulesets that the house rules bring in beside the base. What they hold is not listed. */
  alsoInherits: string[];
  differences: Difference[];
  effects: Effect[];
}

export interface Difference extends Pick<
  Change,
  'kind' | 'of' | 'action' | 'name' | 'part' | 'row' | 'before' | 'after'
> {
  /** The heading that it is listed under: the title of its table, rule, sheet or page. */
  title: string;
  /** `part`, as the page calls it. */
  label?: string;
}

/** What the differences do to one result of one rule. */
export interface Effect {
  rule: string;
  title: string;
  step: string;
  label: string;
  /** Missing where nothing moves there. */
  atDefaults?: Shift;
  /** Missing where nothing moves in any case that was tried. */
  largest?: Shift;
  cases: number;
  /** Whether the cases were all that both sides allow. Otherwise a larger shift may exist. */
  complete: boolean;
}

export interface Shift {
  /** The inputs that matter. `before` is there when a default was used that the two sides differ on. */
  inputs: { name: string; value: string; before?: string; isDefault?: boolean }[];
  /** A `chance` is that of `outcome`. A `value` is certain on both sides. */
  measure: 'chance' | 'mean' | 'value';
  outcome?: string;
  before: Figure;
  after: Figure;
}

export interface Figure {
  text: string;
  /** As a fraction, unless it is no number or the odds were cut off. */
  exact?: string;
}
