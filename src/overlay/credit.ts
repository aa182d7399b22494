import type { Formula, Ruleset } from '../model/bundle.generated.ts';
import { formulasOfProcess, formulasOfStep } from '../model/expression.ts';
import { formulasAfter } from '../model/sheet-parts.ts';
import type { Merged } from './merge.ts';

/** Writes into each changed formula and row the house rule that it comes from, for explanations to name. */
export function creditHouseRules({ values, tables, rules, sheets = [] }: Ruleset, { changes, book }: Merged): void {
  const titles = new Map(changes.map(({ place, houseRule }) => [place.file, houseRule]));
  const credit = (part: { place: Formula['place']; houseRule?: string }, home: string | undefined): void => {
    if (part.place.file !== home && titles.has(part.place.file)) part.houseRule = titles.get(part.place.file);
  };
  const within = (formula: Formula): Formula[] =>
    formula.root.kind === 'process' ? formulasOfProcess(formula.root).flatMap(within) : [formula];

  const changed = new Set(
    changes.filter(({ kind, action }) => kind === 'value' && action === 'changed').map(({ name }) => name),
  );
  for (const { name, formula } of values) if (changed.has(name)) credit(formula, undefined);
  const homes = new Map(
    [...book.tables.values()].map(({ markdown, original }) => [markdown?.place, original?.place.file]),
  );
  for (const { rows, place } of tables) for (const row of rows) credit(row, homes.get(place));
  for (const { steps, place } of [...rules, ...sheets]) {
    for (const formula of steps.flatMap(formulasOfStep).flatMap(within)) credit(formula, place.file);
  }
  for (const rule of rules) for (const formula of formulasAfter(rule)) credit(formula, rule.place.file);
}
