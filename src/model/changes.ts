// Which changes lie behind a result.
import type { Change, Formula, Rule, Ruleset } from './bundle.generated.ts';
import { formulasOfInput, formulasOfStep, slotsNeeded } from './expression.ts';
import { namesReached } from './reached-by.ts';

export type Altered = Pick<Change, 'kind' | 'name' | 'part'>;

/** Those of some changes that can bear on a rule, or on just some of its steps. */
export function changesReaching<Item extends Altered>(
  changes: readonly Item[],
  ruleset: Ruleset,
  rule: Rule,
  stepNames?: readonly string[],
): Item[] {
  const wanted = rule.steps.filter(({ name }) => stepNames?.includes(name) ?? true);
  const needed = slotsNeeded(
    rule.steps,
    wanted.map(({ slot }) => slot),
  );
  const steps = rule.steps.filter(({ slot }) => needed.has(slot));
  const idle = new Set(rule.steps.filter(({ slot }) => !needed.has(slot)).map(({ name }) => name));
  const formulas = [...rule.inputs.flatMap(formulasOfInput), ...steps.flatMap(formulasOfStep)];
  return changesUnder(changes, ruleset, formulas, `rule ${rule.id}`).filter(
    ({ kind, name, part = '' }) => !(kind === 'step' && name === rule.id && idle.has(part.split('.')[0] ?? '')),
  );
}

const ruleKinds = new Set(['rule', 'input', 'step']);

/** "value bribe_dc", "table dues", "rule make-port": what a change is a change to. */
export function subjectOf({ kind, name, part = '' }: Altered): string {
  if (kind === 'value' || kind === 'section') return `${kind} ${name}`;
  const isOfRule =
    ruleKinds.has(kind) ||
    (kind === 'setting' && !/^(keys|columns|lists|match|order|expect|rising|falling)$/.test(part));
  return `${isOfRule ? 'rule' : 'table'} ${name}`;
}

/** Those of some changes that are to one subject, or to what its formulas reach. */
export function changesUnder<Item extends Altered>(
  changes: readonly Item[],
  ruleset: Ruleset,
  formulas: readonly Formula[],
  subject: string,
): Item[] {
  const { values, tables, rules } = namesReached(ruleset, formulas);
  const subjects = new Set([
    subject,
    ...[...values].map((name) => `value ${name}`),
    ...[...tables].map((name) => `table ${name}`),
    ...[...rules].map((id) => `rule ${id}`),
  ]);
  return changes.filter((change) => subjects.has(subjectOf(change)));
}
