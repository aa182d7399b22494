import { fail, known, RuleError } from '../../diagnostics/rule-error.ts';
import { listed } from '../../diagnostics/wording.ts';
import { Budget, costOf, limits } from '../../dice/budget.ts';
import type { Expression, ProcessNode, Rule, Step } from '../../model/bundle.generated.ts';
import { childrenOf, nodesUnder, rootsOfStep, slotsNeeded, slotsRead } from '../../model/expression.ts';
import { nodeTraits } from '../../model/nodes.ts';
import { greatestCommonDivisor, isRational, partsOf, ratio, type Rational } from '../../model/rational.ts';
import { choicesOf } from '../../model/stored.ts';
import { displayOrder, type Value } from '../../model/value.ts';
import type { Program } from '../program.ts';
import { waysIn, type Distribution } from './distribution.ts';
import { jointSolver } from './joint.ts';
import { isOrderBlind } from './pools/order.ts';
import type { Question } from './solver.ts';

export interface StepOdds extends Distribution {
  /** The chance that lies beyond a cut-off; nearly always 0. */
  leftOut: Rational;
  /** The exact mean, where the step is a number and that is known. */
  mean?: Rational;
}

/** The exact distribution of one step, in order of value. */
export function oddsOfStep(program: Program, rule: Rule, inputs: Value[], step: Step, budget = new Budget()): StepOdds {
  if (step.type.kind === 'result') {
    fail('not-a-value', `"${step.name}" has several results, so it has no odds of its own.`, {
      place: step.formula.place,
      hint: `Ask for a step that reads one of them, written as ${step.name}.something.`,
    });
  }
  let isBlind: boolean | undefined;
  const solve = (asked: Question): Distribution => {
    const question = { ...asked, isOrderBlind: () => (isBlind ??= isOrderBlind(rule, step, program)) };
    const { outcomes, total } = jointSolver(rule.steps, [step.slot], question)(inputs);
    return { outcomes: outcomes.map(({ value, ways }) => ({ value: known((value as Value[])[0]), ways })), total };
  };
  try {
    const odds = solve({ program, budget });
    const order = displayOrder(choicesOf(step.type));
    const outcomes = odds.outcomes.toSorted((a, b) => order(a.value, b.value));
    const leftOut = ratio(odds.total - waysIn(odds), odds.total);
    const meanLengthOf = leftOut === 0 ? undefined : processTimed(step.formula.root, rule);
    const whole = meanLengthOf && !step.when ? solve({ program, budget, meanLengthOf }) : odds;
    const exact = step.type.kind === 'number' && waysIn(whole) === whole.total;
    return { outcomes, total: odds.total, leftOut, mean: exact ? meanOf(whole, budget) : undefined };
  } catch (caught) {
    throw nameInputsToLower(caught, rule, [step]);
  }
}

/** The mean of the outcomes listed, where yes counts as 1. Nothing when one of them is no number. */
export function meanOf({ outcomes, total }: Distribution, budget = new Budget()): Rational | undefined {
  // Over one denominator, so that only the result has to be brought to lowest terms.
  let [sum, common] = [0n, 1n];
  for (const { value, ways } of outcomes) {
    const number = typeof value === 'boolean' ? Number(value) : value;
    if (!isRational(number)) return undefined;
    const [top, bottom] = partsOf(number);
    if (common % bottom !== 0n) {
      const factor = bottom / greatestCommonDivisor(common, bottom);
      [sum, common] = [sum * factor, common * factor];
    }
    if (common > 1n) budget.spend(10 * costOf(common) * costOf(bottom));
    sum += top * ways * (common / bottom);
  }
  budget.spend(300 * (costOf(common) ** 2 - 1));
  return ratio(sum, total * common);
}

/** Refuses odds whose every chance would take too long to write out. */
export function checkListable({ outcomes, total }: Distribution): void {
  if (outcomes.length * (300 + 10 * costOf(total) ** 2) <= limits.work) return;
  fail('too-much-work', `Listing these ${outcomes.length} outcomes takes more work than the limit allows.`, {
    hint: 'Ask for less, such as whether the result reaches some number.',
  });
}

/** The process whose number of rounds a node gives, unchanged. */
function processTimed(node: Expression, rule: Rule): ProcessNode | undefined {
  const behind = (name: Expression | undefined): Expression | undefined =>
    rule.steps.find((step) => name?.kind === 'name' && step.slot === name.slot && !step.when)?.formula.root;
  const source = behind(node.kind === 'field' ? node.args[0] : node);
  if (node.kind !== 'field') return source && processTimed(source, rule);
  return source?.kind === 'process' && node.index === source.start.length ? source : undefined;
}

/** Tells a refusal for too much work which inputs set the size of the job. */
export function nameInputsToLower(caught: unknown, rule: Rule, wanted: readonly Step[]): unknown {
  const [problem] = caught instanceof RuleError ? caught.problems : [];
  if (problem?.code !== 'too-much-work') return caught;
  const needed = slotsNeeded(
    rule.steps,
    wanted.map((step) => step.slot),
  );
  const nodes = rule.steps
    .filter((step) => needed.has(step.slot))
    .flatMap(rootsOfStep)
    .flatMap((root) => nodesUnder(root));
  const sizing = slotsNeeded(rule.steps, slotsRead(nodes.flatMap(sizesOf)));
  const names = rule.inputs
    .filter((input, slot) => sizing.has(slot) && (input.type.kind === 'number' || input.each))
    .map(({ name }) => `"${name}"`);
  problem.hint = names.length > 0 ? `Lower ${listed(names, 'or')}.` : 'Use fewer or smaller dice.';
  problem.place ??= rule.place;
  return caught;
}

function sizesOf(node: Expression): Expression[] {
  if (node.kind !== 'process') return childrenOf(node).slice(0, nodeTraits[node.kind].sizedBy);
  return node.rounds
    ? [node.rounds.root]
    : [...node.start.flatMap(rootsOfStep), ...(node.until ? [node.until.root] : [])];
}
