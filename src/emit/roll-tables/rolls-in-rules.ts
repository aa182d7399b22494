import type { Expression, Formula, Ruleset, Step, Table } from '../../model/bundle.generated.ts';
import { nodesUnder } from '../../model/expression.ts';

/** How a rule comes to the number that it looks up in a table. */
export interface RollInRule {
  dice: string;
  isModified: boolean;
  /** What the total is clamped to. */
  within?: [low: number, high: number];
}

/** The rolls that rules make for one key of a table, as far as they are plain dice with something added. */
export type RollsInRules = (table: Table, keyPosition: number) => RollInRule[];

export function rollsInRules({ rules }: Ruleset): RollsInRules {
  const lookups = rules.flatMap(({ steps }) =>
    steps.flatMap(({ formula }) =>
      // The nodes of a process belong to formulas of its own.
      (formula.root.kind === 'process' ? [] : nodesUnder(formula.root))
        .filter((node) => node.kind === 'lookup')
        .map((node) => ({ node, formula, steps })),
    ),
  );
  const byTable = Map.groupBy(lookups, ({ node }) => node.table);
  return ({ name }, keyPosition) =>
    (byTable.get(name) ?? []).flatMap(({ node, formula, steps }) =>
      rollsBehind(node.args[keyPosition], formula, steps, new Set()),
    );
}

function rollsBehind(node: Expression | undefined, formula: Formula, steps: Step[], seen: Set<Step>): RollInRule[] {
  const behind = (inner?: Expression): RollInRule[] => rollsBehind(inner, formula, steps, seen);
  const stepRead = (inner?: Expression): Step | undefined =>
    steps.find(({ slot }) => inner?.kind === 'name' && slot === inner.slot);
  const inStep = (step?: Step): RollInRule[] =>
    step && !seen.has(step) ? rollsBehind(step.formula.root, step.formula, steps, seen.add(step)) : [];

  switch (node?.kind) {
    case 'dice':
      return node.args.every(({ kind }) => kind === 'number')
        ? [{ dice: formula.text.slice(...node.span), isModified: false }]
        : [];
    case 'name':
      return inStep(stepRead(node));
    case 'if':
      return node.args.slice(1).flatMap(behind);
    case 'field': {
      const process = stepRead(node.args[0])?.formula.root;
      return process?.kind === 'process' ? inStep(process.start[node.index]) : [];
    }
    case 'operation': {
      const [first, ...others] = node.args;
      if (node.name === 'clamp') {
        const [low, high] = others.map((end) => (end.kind === 'number' ? end.value : undefined));
        const isFixed = typeof low === 'number' && typeof high === 'number';
        return behind(first).map((roll) => (isFixed ? { ...roll, within: [low, high] } : roll));
      }
      const rolls = node.name === 'add' ? node.args.flatMap(behind) : node.name === 'subtract' ? behind(first) : [];
      return rolls.length === 1 ? rolls.map(({ dice }) => ({ dice, isModified: true })) : [];
    }
    default:
      return [];
  }
}
