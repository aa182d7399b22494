import { known } from '../diagnostics/rule-error.ts';
import type { Formula, Ruleset } from './bundle.generated.ts';
import { formulasOfRule, formulasOfTable, nodesUnder } from './expression.ts';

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

/** The part of a ruleset that one rule needs: itself, and all that its formulas can reach. */
export function reachedBy(ruleset: Ruleset, ruleId: string): Ruleset {
  const rule = known(ruleset.rules.find(({ id }) => id === ruleId));
  const { values, tables, rules } = namesReached(ruleset, formulasOfRule(rule));
  return {
    ...ruleset,
    values: ruleset.values.filter(({ name }) => values.has(name)),
    tables: ruleset.tables.filter(({ name }) => tables.has(name)),
    rules: ruleset.rules.filter(({ id }) => id === ruleId || rules.has(id)),
    rulings: [],
  };
}
