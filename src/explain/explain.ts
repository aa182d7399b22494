import type { Place } from '../diagnostics/finding.ts';
import type { Program } from '../evaluate/program.ts';
import type { StepTrace, TraceEvent } from '../evaluate/trace.ts';
import { asText } from '../evaluate/types/all.ts';
import type { Step } from '../model/bundle.generated.ts';
import { diceDetail, eachDetail, pickedDetail, type DiceDetail, type ItemsDetail } from './items.ts';
import { Working, type Reason } from './working.ts';

/** How one step came to its value, in the author's terms. It is plain data. */
export interface Explanation {
  step: string;
  label: string;
  /** Missing for a step with several results, and for one that waits for a die. */
  value?: string;
  /** Whether its `when` did not hold. */
  skipped: boolean;
  formula: string;
  /** The formula with its values filled in, where that says more than `value`. */
  working?: string;
  place: Place;
  details: Detail[];
}

export type Detail =
  | DiceDetail
  | ItemsDetail
  /** `asked` is what was looked up, and empty for rows that were rolled or drawn. Each row is found on the page of `place.file`, under the id `anchor`. */
  | {
      kind: 'rows';
      table: string;
      title: string;
      asked: string;
      rows: { label: string; anchor: string; place: Place }[];
    }
  | { kind: 'call'; rule: string; title: string; inputs: { label: string; value: string }[]; steps: Explanation[] }
  /** Round 0 is the start of a process. */
  | { kind: 'round'; round: number; steps: Explanation[] }
  /** A house rule wrote the step, or a value or a row that it used. */
  | { kind: 'house-rule'; title: string }
  | ({ kind: 'reason' } & Reason);

export function explain(trace: readonly StepTrace[], program: Program): Explanation[] {
  return trace.map((record) => explainStep(record, program));
}

function explainStep({ step, value, events }: StepTrace, program: Program): Explanation {
  const { name, label, type, formula, when } = step;
  const skipped = value === null && when !== undefined;
  const shown = value === undefined || type.kind === 'result' ? undefined : asText(value, type, program);

  const filledIn = new Working(events, program);
  if (when && value !== undefined) filledIn.addReason(when.root, when, !skipped);
  const worked = shown === undefined || skipped || type.kind === 'row' ? undefined : filledIn.of(formula.root, formula);
  const alike = [shown, `"${shown ?? ''}"`, formula.text];
  const isWhole = formula.root.type !== undefined && formula.root.kind !== 'operation' && formula.root.kind !== 'if';
  const working = isWhole || alike.includes(worked) ? undefined : worked;

  const details = detailsOf(events, program);
  for (const reason of filledIn.reasons) details.push({ kind: 'reason', ...reason });
  for (const title of houseRulesBehind(step, events, program)) details.push({ kind: 'house-rule', title });
  return { step: name, label, value: shown, skipped, formula: formula.text, working, place: formula.place, details };
}

/** The house rules that changed a step, or a value or row that it used. */
function houseRulesBehind({ formula, when }: Step, events: readonly TraceEvent[], program: Program): string[] {
  const titles: string[] = [];
  function note(part: { houseRule?: string } | undefined): void {
    if (part?.houseRule !== undefined && !titles.includes(part.houseRule)) titles.push(part.houseRule);
  }
  note(formula);
  note(when);
  for (const event of events) {
    if (event.kind === 'formula') note(event.formula);
    if (event.kind === 'rows') for (const row of event.rows) note(program.table(event.node.table).row(row));
  }
  return titles;
}

/** A lookup that a step makes several times is told once. */
function detailsOf(events: readonly TraceEvent[], program: Program): Detail[] {
  const details: Detail[] = [];
  let lookups: Set<string> | undefined;
  for (const event of events) {
    const detail = detailOf(event, program);
    if (detail?.kind === 'rows' && detail.asked !== '') {
      const lookup = `${detail.table} ${detail.asked}`;
      if (lookups?.has(lookup)) continue;
      (lookups ??= new Set()).add(lookup);
    }
    if (detail) details.push(detail);
  }
  return details;
}

function detailOf(event: TraceEvent, program: Program): Detail | undefined {
  switch (event.kind) {
    case 'dice':
      return diceDetail(event);
    case 'each':
      return eachDetail(event, program);
    case 'picked':
      return pickedDetail(event, program);
    case 'rows': {
      const index = program.table(event.node.table);
      const { name, title, keys, columns } = index.table;
      const by = columns
        .filter((column) => event.node.kind === 'lookup' && column.name === event.node.by)
        .map((column) => ({ ...column, column: column.name }));
      const rows = event.rows.map((position) => {
        const { label, anchor, place } = index.row(position);
        return { label, anchor, place };
      });
      const asked = event.node.kind === 'draw' ? '' : index.describe(event.keys, by.length > 0 ? by : keys);
      return { kind: 'rows', table: name, title, asked, rows };
    }
    case 'call': {
      const { id, title } = event.rule;
      const inputs = event.rule.inputs.map(({ label, type }, slot) => ({
        label,
        value: asText(event.inputs[slot] ?? null, type, program),
      }));
      return { kind: 'call', rule: id, title, inputs, steps: explain(event.steps, program) };
    }
    case 'round':
      return { kind: 'round', round: event.round, steps: explain(event.steps, program) };
    case 'value':
    case 'branch':
    case 'formula':
      return undefined;
  }
}
