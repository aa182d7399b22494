import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import { isUnitDifference } from '../../diff/differences.ts';
import { labelOf } from '../../model/names.ts';
import type { Mark } from './merged-book.ts';

export type Sentence = (ElementContent | string)[];

/** What a change is to, in the words of the page: "Prices: Large City, DC per step". */
function subjectText(mark: Mark): string {
  const { kind, name, title, part, row = '', entry } = mark;
  const { rules = [], sheets = [] } = entry.ruleset?.published ?? {};
  const rule = (mark.of === 'sheet' ? sheets : rules).find(({ id }) => id === name);
  const own = [...(rule?.inputs ?? []), ...(rule?.steps ?? [])].find((one) => one.name === part);
  const label = mark.label ?? own?.label ?? (part ?? '').split('.').map(labelOf).join(': ');
  const subjects: Record<Mark['kind'], string> = {
    value: labelOf(name),
    table: `The table “${title}”`,
    column: `${title}: the column “${label}”`,
    row: `${title}: the row “${row}”`,
    cell: `${title}: ${row}, ${label}`,
    rule: `The calculator “${title}”`,
    input: `${title}: the input “${label}”`,
    field: `${title}: the field “${label}”`,
    role: `${title}: the choice of “${label}”`,
    refuse: `${title}: the refusal “${part ?? ''}”`,
    apply: `${title}: the change to “${label}”`,
    then: `${title}: the offer of “${rules.find(({ id }) => id === part)?.title ?? label}”`,
    step: `${title}: the step “${label}”`,
    setting: isUnitDifference(mark) ? `One ${part ?? ''}` : `${title}: the setting “${part ?? ''}”`,
    sheet: `The sheet “${name}”`,
    section: part ? `The section “${part}”` : `The ${part === undefined ? 'page' : 'opening of'} “${title}”`,
  };
  return subjects[kind];
}

const inFormulas = new Set<Mark['kind']>(['input', 'field', 'step', 'refuse', 'apply', 'then']);

/** One change as a sentence, its subject linked to where it shows. */
export function changeSentence(mark: Mark, href?: string): Sentence {
  const { kind, action, before, after } = mark;
  const subject = subjectText(mark);
  const named = href === undefined ? subject : h('a', { href }, subject);
  const written = (text: string): ElementContent => h(inFormulas.has(kind) ? 'code' : 'b', text || 'empty');
  if (action === 'added') return [named, ' is new', ...(kind === 'value' && after ? [': ', written(after)] : []), '.'];
  if (action === 'removed') {
    return [
      named,
      ' is removed.',
      ...(before && kind !== 'input' && kind !== 'field' ? [' It was ', written(before), '.'] : []),
    ];
  }
  if (after === undefined) return before ? [named, ' no longer has ', written(before), '.'] : [named, ' is replaced.'];
  return [named, ' is now ', written(after), ...(before ? [', and was ', written(before)] : []), '.'];
}
