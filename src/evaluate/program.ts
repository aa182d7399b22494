import { advise } from '../diagnostics/advice.ts';
import { fail, known } from '../diagnostics/rule-error.ts';
import { suggest } from '../diagnostics/wording.ts';
import type { Expression, Formula, NamedValue, Rule, Ruleset, Step, Table } from '../model/bundle.generated.ts';
import { childrenOf, formulaIn, rootsOfStep } from '../model/expression.ts';
import { fold } from '../model/names.ts';
import { nodeTraits } from '../model/nodes.ts';
import type { Notation } from '../model/quantity.ts';
import { notationOf } from '../model/stored.ts';
import { remembered } from './remembered.ts';
import { runnerOf, type Runner } from './runner.ts';
import { TableIndex } from './table-index.ts';

/** A compiled ruleset, linked for use. It remembers preparation, never answers, so no call affects another. */
export class Program {
  readonly ruleset: Ruleset;
  readonly notation: Notation;
  readonly #rules: Map<string, Rule>;
  readonly #values: Map<string, NamedValue>;
  readonly #tables: Map<string, Table>;
  readonly #indexes = new Map<string, TableIndex>();
  readonly #runners = new WeakMap<Formula, Runner>();
  readonly #random = new WeakMap<Expression, boolean>();

  constructor(ruleset: Ruleset) {
    this.ruleset = ruleset;
    this.notation = notationOf(ruleset);
    this.#rules = new Map(ruleset.rules.map((rule) => [rule.id, rule]));
    this.#values = new Map(ruleset.values.map((value) => [value.name, value]));
    this.#tables = new Map(ruleset.tables.map((table) => [table.name, table]));
  }

  /** Finds a rule by its id or by one that it had before. */
  rule(id: string): Rule {
    return (
      this.#rules.get(id) ??
      this.ruleset.rules.find((rule) => [rule.id, ...(rule.formerly ?? [])].some((name) => fold(name) === fold(id))) ??
      fail('unknown-rule', `"${this.ruleset.title}" has no rule called "${id}".`, {
        hint: suggest(id, this.#rules.keys()),
      })
    );
  }

  table(name: string): TableIndex {
    return remembered(this.#indexes, name, () => {
      const table = this.#tables.get(name);
      if (table) return new TableIndex(table, this.notation);
      const hint = suggest(name, this.#tables.keys());
      return fail('unknown-table', `"${this.ruleset.title}" has no table called "${name}".`, { hint });
    });
  }

  value(name: string): NamedValue {
    return known(this.#values.get(name));
  }

  runner(formula: Formula): Runner {
    return remembered(this.#runners, formula, () => runnerOf(formula.root, { program: this, formula }));
  }

  /** Whether working a node out may roll dice. Reading a step that rolled some does not count. */
  rolls(node: Expression): boolean {
    return remembered(
      this.#random,
      node,
      () =>
        nodeTraits[node.kind].rolls || [...childrenOf(node), ...this.reached(node)].some((inner) => this.rolls(inner)),
    );
  }

  /** The formulas elsewhere that a node may work out. */
  reached(node: Expression): Expression[] {
    if (node.kind === 'value') return [this.value(node.name).formula.root];
    if (node.kind === 'call') return this.rule(node.rule).steps.flatMap(rootsOfStep);
    if (node.kind !== 'cell') return [];
    return this.table(node.table).table.rows.flatMap((row) => formulaIn(row, node.column)?.root ?? []);
  }
}

export function stepNamed(rule: Rule, name: string): Step {
  const names = rule.steps.map((step) => step.name);
  return (
    rule.steps.find((step) => step.name === name || fold(step.name) === fold(name)) ??
    fail('unknown-step', `"${rule.title}" has no step called "${name}".`, { place: rule.place, ...advise(name, names) })
  );
}
