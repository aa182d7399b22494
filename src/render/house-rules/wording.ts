import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Change, Ruleset } from '../../model/bundle.generated.ts';
import { labelOf } from '../../model/names.ts';

/** What a change is to, in the words of the page: "Prices: Large City, DC per step". */
function subjectText({ kind, name, part = '', row = '' }: Change, { tables, rules }: Ruleset): string {
  const table = tables.find((candidate) => candidate.name === name);
  const rule = rules.find(({ id }) => id === name);
  const [tableTitle, ruleTitle] = [table?.title ?? labelOf(name), rule?.title ?? labelOf(name)];
  const column = table?.columns.find((candidate) => candidate.name === part)?.title ?? labelOf(part);
  const label =
    [...(rule?.inputs ?? []), ...(rule?.steps ?? [])].find((one) => one.name === part)?.label ?? labelOf(part);
  const subjects: Record<Change['kind'], string> = {
    value: labelOf(name),
    table: `The table “${tableTitle}”`,
    column: `${tableTitle}: the column “${column}”`,
    row: `${tableTitle}: the row “${row}”`,
    cell: `${tableTitle}: ${row}, ${column}`,
    rule: `The calculator “${ruleTitle}”`,
    input: `${ruleTitle}: the input “${label}”`,
    step: `${ruleTitle}: the step “${label}”`,
    setting: `${rule ? ruleTitle : tableTitle}: the setting “${part}”`,
    section: `The section “${name}”`,
  };
  return subjects[kind];
}

/** One change as a sentence, its subject linked to where it shows. */
export function changeSentence(change: Change, ruleset: Ruleset, href?: string): (ElementContent | string)[] {
  const { kind, action, before, after } = change;
  const subject = subjectText(change, ruleset);
  const named = href === undefined ? subject : h('a', { href }, subject);
  const written = (text: string): ElementContent => h(kind === 'cell' || kind === 'row' ? 'b' : 'code', text);
  if (action === 'added') return [named, ' is new.'];
  if (action === 'removed') {
    return [named, ' is removed.', ...(before === undefined ? [] : [' It was ', written(before), '.'])];
  }
  if (after === undefined) return [named, ' is replaced.'];
  return [named, ' is now ', written(after), ...(before ? [', and was ', written(before)] : []), '.'];
}
