// A report in words, for a terminal or for a pull request. `quote` makes an author's text safe where it is shown.
import { capitalised, counted, listed } from '../diagnostics/wording.ts';
import type { Difference, Effect, RulesetReport, Shift } from './report.ts';

export type Quote = (text: string) => string;

export function headline({ base, house }: RulesetReport, quote: Quote): string {
  if (base === undefined) return `${quote(house ?? '')} is new`;
  if (house === undefined) return `${quote(base)} is removed`;
  return base === house ? quote(base) : `${quote(base)} → ${quote(house)}`;
}

export function remarks({ base, house, alsoInherits, differences }: RulesetReport, quote: Quote): string[] {
  return [
    ...(alsoInherits.length > 0 ? [`It also inherits ${listed(alsoInherits.map(quote))}.`] : []),
    ...(base !== undefined && house !== undefined && differences.length === 0 ? ['Nothing differs.'] : []),
  ];
}

/** The heading that a difference is listed under. */
export function groupOf({ kind, title }: Difference): string {
  return kind === 'section' ? 'Prose' : title;
}

/** What it is about, within its group. */
export function subjectOf({ kind, name, title, part, label = part ?? '', row = '' }: Difference): string {
  switch (kind) {
    case 'value':
      return name;
    case 'cell':
      return `${row}, ${label}`;
    case 'row':
      return `Row ${row}`;
    case 'table':
    case 'rule':
    case 'sheet':
      return `The ${kind}`;
    case 'refuse':
      return `The refusal "${label}"`;
    case 'apply':
      return `The change to ${label}`;
    case 'then':
      return `The lead to ${label}`;
    case 'section':
      if (part === undefined) return `The page "${title}"`;
      return part === '' ? `The opening of "${title}"` : `"${part}" in "${title}"`;
    default:
      return `${capitalised(kind)} ${label}`;
  }
}

function shiftText({ inputs, measure, outcome = '', before, after }: Shift, quote: Quote): string {
  const [was, now] = [quote(before.text), quote(after.text)];
  const result = {
    chance: `${quote(outcome)} ${was} of the time, now ${now}`,
    mean: `${was} on average, now ${now}`,
    value: `${was}, now ${now}`,
  };
  const given = inputs
    .filter((input) => !input.isDefault || input.before !== undefined)
    .map(({ name, value, before: old }) => quote(`${name}=${value}${old === undefined ? '' : ` (was ${old})`}`));
  return given.length === 0 ? result[measure] : `${result[measure]}, with ${given.join(', ')}`;
}

export interface RuleEffects {
  title: string;
  moved: { label: string; lines: string[] }[];
  /** On the results that did not move, or could not be compared. */
  rest: string[];
}

export function effectsByRule(effects: readonly Effect[], quote: Quote): RuleEffects[] {
  return [...Map.groupBy(effects, ({ rule }) => rule).values()].map((group) => {
    const still = Map.groupBy(
      group.filter(({ largest }) => !largest),
      verdictOn,
    );
    return {
      title: quote(group[0]?.title ?? ''),
      moved: group.flatMap((effect) =>
        effect.largest ? { label: quote(effect.label), lines: shiftLines(effect, effect.largest, quote) } : [],
      ),
      rest: [...still].map(([verdict, some]) => `${verdict}: ${some.map(({ label }) => quote(label)).join('; ')}`),
    };
  });
}

function verdictOn({ cases, complete }: Effect): string {
  if (cases === 0) return 'Not compared, as no case could be worked out on both sides';
  return complete ? 'No change in any case' : 'No change found';
}

function shiftLines({ atDefaults, cases, complete }: Effect, largest: Shift, quote: Quote): string[] {
  const shift = shiftText(largest, quote);
  if (complete && cases === 1) return [`Always: ${shift}`];
  const usual = atDefaults && shiftText(atDefaults, quote);
  const tried = counted(cases, 'case');
  const isUsual = JSON.stringify(atDefaults) === JSON.stringify(largest);
  return [
    `By default: ${usual ?? 'no change'}`,
    isUsual
      ? `No larger change in ${complete ? 'any of the' : 'the'} ${tried}${complete ? '' : ' tried'}`
      : `${complete ? 'Largest of all' : 'Largest found in'} ${tried}: ${shift}`,
  ];
}
