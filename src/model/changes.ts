// Which changes lie behind a result.
import type { Change, Formula, Rule, Ruleset } from './bundle.generated.ts';
import { formulasOfInput, formulasOfStep, slotsNeeded } from './expression.ts';
import { namesReached, sheetsReached } from './reached-by.ts';
import { behindParts, formulasAfter, sheetPartsOf } from './sheet-parts.ts';

export type Altered = Pick<Change, 'kind' | 'of' | 'name' | 'part'>;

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
  // What follows a result cannot move it, and a sheet can only through the inputs that it fills.
  const isWhole = stepNames === undefined;
  const parts = sheetPartsOf(isWhole ? rule : { inputs: rule.inputs });
  const sheets = parts.length > 0 ? sheetsReached(ruleset, rule) : [];
  const behind = behindParts(ruleset, parts);
  const formulas = [
    ...rule.inputs.flatMap(formulasOfInput),
    ...steps.flatMap(formulasOfStep),
    ...behind.formulas,
    ...(isWhole ? formulasAfter(rule) : []),
  ];
  function isIdle({ kind, of, name, part = '' }: Altered): boolean {
    const [outer = ''] = part.split('.');
    if (kind === 'refuse' || kind === 'apply' || kind === 'then') return !isWhole || name !== rule.id;
    if (of === 'sheet') return !behind.names.has(`${name}.${outer}`);
    return kind === 'step' && name === rule.id && idle.has(outer);
  }
  return changesUnder(changes, ruleset, formulas, `rule ${rule.id}`, ...sheets.map(({ id }) => `sheet ${id}`)).filter(
    (change) => !isIdle(change),
  );
}

const ruleKinds = new Set(['rule', 'input', 'step', 'role', 'refuse', 'apply', 'then']);

/** "value bribe_dc", "table dues", "rule make-port": what a change is a change to. */
export function subjectOf({ kind, of, name, part = '' }: Altered): string {
  if (kind === 'sheet' || of === 'sheet') return `sheet ${name}`;
  if (kind === 'value' || kind === 'section') return `${kind} ${name}`;
  const isOfRule =
    ruleKinds.has(kind) ||
    (kind === 'setting' && !/^(keys|columns|lists|match|order|copies|expect|rising|falling)$/.test(part));
  return `${isOfRule ? 'rule' : 'table'} ${name}`;
}

/** Those of some changes that are to some subjects, or to what their formulas reach. */
export function changesUnder<Item extends Altered>(
  changes: readonly Item[],
  ruleset: Ruleset,
  formulas: readonly Formula[],
  ...own: string[]
): Item[] {
  const { values, tables, rules } = namesReached(ruleset, formulas);
  const subjects = new Set([
    ...own,
    ...[...values].map((name) => `value ${name}`),
    ...[...tables].map((name) => `table ${name}`),
    ...[...rules].map((id) => `rule ${id}`),
  ]);
  return changes.filter((change) => subjects.has(subjectOf(change)));
}
