import type { Program } from '../../evaluate/program.ts';
import { remembered } from '../../evaluate/remembered.ts';
import type { Expression, Input, Rule, Step } from '../../model/bundle.generated.ts';
import { childrenOf, formulaIn } from '../../model/expression.ts';

const rounding = new Set(['floor', 'ceil', 'round', 'count']);

/**
 * Finds the slots of a rule that may hold a fraction with no finite decimal, which JSON gives as text. The others can
 * be typed as plain numbers, which spares a program a test on every use.
 */
export function fractionFinder(program: Program): (rule: Rule) => ReadonlySet<number> {
  const found = new Map<Rule, Set<number>>();
  const shared = new Map<Expression, boolean>();
  const isFraction = (stored: unknown): boolean => typeof stored === 'string' && stored.includes('/');
  const elsewhere = (root: Expression): boolean => remembered(shared, root, () => mayBe(root, new Set()));

  function mayBe(node: Expression, slots: ReadonlySet<number>): boolean {
    switch (node.kind) {
      case 'number':
        return isFraction(node.value);
      case 'name':
        return slots.has(node.slot);
      case 'value':
        return elsewhere(program.value(node.name).formula.root);
      case 'cell':
        return program.table(node.table).table.rows.some((row) => {
          const formula = formulaIn(row, node.column);
          return formula ? elsewhere(formula.root) : isFraction(row.cells[node.column]);
        });
      case 'call':
        return slotsOf(program.rule(node.rule)).size > 0;
      case 'dice':
      case 'faces':
        return false;
      case 'operation':
        return node.name === 'divide' || (!rounding.has(node.name) && node.args.some((arg) => mayBe(arg, slots)));
      default:
        return childrenOf(node).some((child) => mayBe(child, slots));
    }
  }

  function slotsOf(rule: Rule): Set<number> {
    return remembered(found, rule, () => {
      const takesFractions = ({ type, step, each = [] }: Input): boolean =>
        each.some(takesFractions) || (type.kind === 'number' && (!step || mayBe(step.root, new Set())));
      const slots = new Set(rule.inputs.flatMap((input, slot) => (takesFractions(input) ? [slot] : [])));
      const holdsNumbers = ({ type }: Step): boolean => ['number', 'result', 'list', 'record'].includes(type.kind);
      for (const step of rule.steps) if (holdsNumbers(step) && mayBe(step.formula.root, slots)) slots.add(step.slot);
      return slots;
    });
  }

  return slotsOf;
}
