import type { Formula, Rule, Ruleset, SheetPart } from './bundle.generated.ts';
import { formulasOfStep } from './expression.ts';

/** The fields and steps of sheets that a rule is filled from, reads or changes. */
export function sheetPartsOf({ inputs, apply }: Pick<Rule, 'inputs' | 'apply'>): SheetPart[] {
  return [
    ...inputs.flatMap(({ field }) => field ?? []),
    ...(apply?.reads.map(({ from }) => from) ?? []),
    ...(apply?.writes.map(({ to }) => to) ?? []),
  ];
}

/** The formulas that follow a rule's result. A rule that calls it works none of them out. */
export function formulasAfter({ apply, sequels = [] }: Rule): Formula[] {
  return [
    ...(apply?.refusals ?? []).flatMap(formulasOfStep),
    ...(apply?.writes ?? []).flatMap(({ step }) => formulasOfStep(step)),
    ...sequels.flatMap(({ when, inputs }) => [...(when ? [when] : []), ...inputs.flatMap(formulasOfStep)]),
  ];
}

/** Whether a campaign would hold anything for it: a sheet, a tracked value or a remembered one. */
export function keepsAnything({ sheets, rules }: Ruleset): boolean {
  return sheets !== undefined || rules.some(({ track, inputs }) => track ?? inputs.some(({ remember }) => remember));
}
