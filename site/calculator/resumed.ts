/* What is left of a rule that has been played some way, as a rule of its own. Its odds are those from there on. */
import { known } from '../../src/diagnostics/rule-error.ts';
import type { StepTrace, TraceEvent } from '../../src/evaluate/trace.ts';
import type { CallNode, Expression, Formula, ProcessNode, Rule, Step } from '../../src/model/bundle.generated.ts';
import { nodesUnder, rootsOfStep } from '../../src/model/expression.ts';
import type { Value } from '../../src/model/value.ts';

/**
 * The rule, and then any that it is in the midst of calling. A round counts once it is over. There are none where
 * the step in play has other dice, whose faces would be forgotten.
 */
export function resumed(rule: Rule, trace: readonly StepTrace[]): Rule[] | undefined {
  const at = trace.length - 1;
  const { step, events } = known(trace[at]);
  const ruleWith = (inPlay: Step, later = rule.steps.slice(at + 1)): Rule => ({
    ...rule,
    id: `${rule.id} resumed`,
    steps: [...trace.slice(0, at).map((done) => fixed(done.step, done.value)), inPlay, ...later],
  });
  const { root } = step.formula;
  const rounds = events.filter((event) => event.kind === 'round');
  if (root.kind === 'process' && rounds.length > 1) {
    const played = rounds.length - 2;
    const isLength = (node: Expression): boolean =>
      node.kind === 'field' &&
      node.index === root.start.length &&
      node.args[0]?.kind === 'name' &&
      node.args[0].slot === step.slot;
    const later = rewritten(rule.steps.slice(at + 1), (node) => (isLength(node) ? plus(node, played) : node));
    return [
      ruleWith(
        withRoot(
          step,
          restarted(
            root,
            rounds.slice(0, -1).map(({ steps }) => steps),
          ),
        ),
        later,
      ),
    ];
  }

  const last = events.at(-1);
  if (last?.kind !== 'call' || !hasRolled(last)) return events.some(hasRolled) ? undefined : [ruleWith(step)];
  const isTheCall = (node: Expression): node is CallNode => node.kind === 'call' && node.rule === last.rule.id;
  const nodes = rootsOfStep(step).flatMap((one) => nodesUnder(one));
  const isAlone =
    nodes.filter(isTheCall).length === 1 &&
    nodesUnder(root).some(isTheCall) &&
    !nodes.some(({ kind }) => kind === 'repeat' || kind === 'each');
  const called = isAlone && !events.slice(0, -1).some(hasRolled) ? resumed(last.rule, last.steps) : undefined;
  const id = called?.[0]?.id ?? '';
  const recalled = rewritten(root, (node) => (isTheCall(node) ? { ...node, rule: id } : node));
  return called && [ruleWith(withRoot(step, recalled)), ...called];
}

function hasRolled(event: TraceEvent): boolean {
  return event.kind === 'dice' || ('steps' in event && event.steps.some(({ events }) => events.some(hasRolled)));
}

/** A constant hands on whatever it holds, though a bundle stores only the simplest values in one. */
function fixed(step: Step, value: Value | undefined): Step {
  return withRoot(step, { kind: 'constant', span: step.formula.root.span, value: value ?? null } as Expression);
}

/** For a step that has been begun, so that its `when` is settled. */
function withRoot(step: Step, root: Expression): Step {
  return { ...step, when: undefined, formula: { ...step.formula, root } };
}

/** The process from the state in which its start, and the rounds after it, have left it. */
function restarted(node: ProcessNode, [start = [], ...rounds]: StepTrace[][]): ProcessNode {
  let state = start.map(({ value }) => value);
  for (const round of rounds) {
    const slots = new Map(node.start.map(({ slot }, at) => [slot, state[at]]));
    for (const { step, value } of round) slots.set(step.slot, value);
    state = node.next.map((slot) => slots.get(slot));
  }
  const limit: Formula | undefined = node.rounds && { ...node.rounds, root: plus(node.rounds.root, -rounds.length) };
  return { ...node, start: node.start.map((step, at) => fixed(step, state[at])), rounds: limit };
}

function plus(node: Expression, value: number): Expression {
  return { kind: 'operation', name: 'add', span: node.span, args: [node, { kind: 'number', span: node.span, value }] };
}

/** A copy with each node changed, from the inside out. Of the things in a step, only nodes have a span. */
function rewritten<Part>(part: Part, change: (node: Expression) => Expression): Part {
  const revive = (_key: string, item: unknown): unknown =>
    item instanceof Object && 'span' in item ? change(item as Expression) : item;
  return JSON.parse(JSON.stringify(part), revive) as Part;
}
