import { known } from '../diagnostics/rule-error.ts';
import type { Formula, Rule, Ruleset, Sheet } from './bundle.generated.ts';
import { formulasOfRule, formulasOfTable, nodesUnder } from './expression.ts';
import { formulasAfter, sheetPartsOf } from './sheet-parts.ts';

/** The names of the values, tables and rules that some formulas use, directly or not. */
export function namesReached(
  ruleset: Ruleset,
  formulas: readonly Formula[],
): Record<'values' | 'tables' | 'rules', Set<string>> {
  const values = new Map(ruleset.values.map((value) => [value.name, value]));
  const tables = new Map(ruleset.tables.map((table) => [table.name, table]));
  const rules = new Map(ruleset.rules.map((rule) => [rule.id, rule]));
  const reached = { values: new Set<string>(), tables: new Set<string>(), rules: new Set<string>() };

  function reach(names: Set<string>, name: string, formulasOf: () => Formula[]): void {
    if (names.has(name)) return;
    names.add(name);
    follow(formulasOf());
  }

  function follow(some: readonly Formula[]): void {
    for (const node of some.flatMap(({ root }) => nodesUnder(root))) {
      if (node.kind === 'value') reach(reached.values, node.name, () => [known(values.get(node.name)).formula]);
      if (node.kind === 'call') reach(reached.rules, node.rule, () => formulasOfRule(known(rules.get(node.rule))));
      if ('table' in node) reach(reached.tables, node.table, () => formulasOfTable(known(tables.get(node.table))));
    }
  }

  follow(formulas);
  return reached;
}

/** The sheets that a rule works on, and those that fill their fields. */
export function sheetsReached({ sheets = [] }: Ruleset, rule: Rule): Sheet[] {
  const ids = new Set([...(rule.roles ?? []), ...sheetPartsOf(rule)].map(({ sheet }) => sheet));
  const byId = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  for (const id of ids) for (const { sheet } of sheetPartsOf(known(byId.get(id)))) ids.add(sheet);
  return sheets.filter(({ id }) => ids.has(id));
}

/** The part of a ruleset that one rule needs: itself, its sheets, and all that their formulas can reach. */
export function reachedBy(ruleset: Ruleset, ruleId: string): Ruleset {
  const rule = known(ruleset.rules.find(({ id }) => id === ruleId));
  return cutDown(ruleset, [rule], sheetsReached(ruleset, rule));
}

/** A ruleset of just some rules and sheets, with what they need. */
export function cutDown(ruleset: Ruleset, some: readonly Rule[], sheets: Sheet[]): Ruleset {
  const formulas = [...[...some, ...sheets].flatMap(formulasOfRule), ...some.flatMap(formulasAfter)];
  const { values, tables, rules } = namesReached(ruleset, formulas);
  return {
    ...ruleset,
    values: ruleset.values.filter(({ name }) => values.has(name)),
    tables: ruleset.tables.filter(({ name }) => tables.has(name)),
    rules: ruleset.rules.filter((rule) => some.includes(rule) || rules.has(rule.id)),
    sheets: sheets.length > 0 ? sheets : undefined,
    rulings: [],
  };
}
