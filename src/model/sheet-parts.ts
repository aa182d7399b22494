import { known } from '../diagnostics/rule-error.ts';
import type { Formula, Rule, Ruleset, Sheet, SheetPart } from './bundle.generated.ts';
import { formulasOfInput, formulasOfStep, slotsNeeded } from './expression.ts';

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

/** What some fields and steps are worked out from, on their own sheets and on those that fill them. A name is "ship.hull". */
export function behindParts(
  { sheets = [] }: Ruleset,
  parts: readonly SheetPart[],
): { names: Set<string>; formulas: Formula[] } {
  const waiting = new Map(parts.map((part) => [`${part.sheet}.${part.part}`, part]));
  const [names, formulas] = [new Set<string>(), [] as Formula[]];
  for (const { sheet, part } of waiting.values()) {
    const { inputs, steps } = known(sheets.find(({ id }) => id === sheet));
    const wanted = steps.filter(({ name }) => name === part).map(({ slot }) => slot);
    const needed = slotsNeeded(steps, wanted);
    const fields = inputs.filter(({ name }, slot) => name === part || needed.has(slot));
    const worked = steps.filter(({ slot }) => needed.has(slot));
    for (const { name } of [...fields, ...worked]) names.add(`${sheet}.${name}`);
    formulas.push(...fields.flatMap(formulasOfInput), ...worked.flatMap(formulasOfStep));
    for (const source of sheetPartsOf({ inputs: fields })) waiting.set(`${source.sheet}.${source.part}`, source);
  }
  return { names, formulas };
}

/** Whether a sheet has no more than the fields of others, as when house rules join two purses. Nobody needs to see it. */
export function isStandIn({ inputs, steps }: Sheet): boolean {
  return steps.length === 0 && inputs.every(({ field }) => field);
}

/** The sheets that players see, in order. One that stands in for another gives its place to that. */
export function shownSheets({ sheets = [] }: Pick<Ruleset, 'sheets'>): Sheet[] {
  const shownFor = (sheet: Sheet): Sheet[] =>
    isStandIn(sheet)
      ? sheets.filter(({ id }) => sheet.inputs.some(({ field }) => field?.sheet === id)).flatMap(shownFor)
      : [sheet];
  return [...new Set(sheets.flatMap(shownFor))];
}
