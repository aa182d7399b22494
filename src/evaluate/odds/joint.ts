import { known, RuleError } from '../../diagnostics/rule-error.ts';
import type { Step } from '../../model/bundle.generated.ts';
import { nodesUnder, rootsOfStep, slotsNeeded } from '../../model/expression.ts';
import { identity, type Identity, type Value } from '../../model/value.ts';
import { remembered } from '../remembered.ts';
import { stillFrame } from '../run-steps.ts';
import { runnerOf, type Frame } from '../runner.ts';
import { certain, followed, type Distribution } from './distribution.ts';
import { planWithPools } from './pools/passes.ts';
import { schedule, type Stage } from './schedule.ts';
import { formulaSolver, solverOf, type Question, type Solver } from './solver.ts';
import { tasksFor, type Task } from './tasks.ts';

/**
 * The odds of several steps together, as a distribution of lists with one value for each wanted slot. It goes a roll
 * at a time, and keeps of each case only what is still needed, so its work follows the number of such states.
 */
export function jointSolver(steps: readonly Step[], wanted: readonly number[], question: Question): Solver {
  let last = lastSlotIn(steps, wanted);
  const spare = (): number => ++last;
  const needed = slotsNeeded(steps, wanted);
  const used = steps.filter(({ slot }) => needed.has(slot));
  const { jobs, isSure } = planWithPools(used, wanted, spare, question);
  const solve = tasksSolver(tasksFor(jobs, spare, question.program), wanted, question);
  if (isSure) return solve;

  let plainly: Solver | undefined;
  return (given) => {
    try {
      return solve(given);
    } catch (caught) {
      if (!(caught instanceof RuleError) || caught.problems[0]?.code === 'too-much-work') throw caught;
      // Holding each pool whole is slow, but works out only what a run would.
      return (plainly ??= tasksSolver(tasksFor(used, spare, question.program), wanted, question))(given);
    }
  };
}

function tasksSolver(tasks: readonly Task[], wanted: readonly number[], question: Question): Solver {
  const { budget } = question;
  budget.spend(100 + tasks.length * (100 + tasks.length));
  const plan = schedule(tasks, wanted);
  const prelude = plan.certain.map((task) => taskRunner(task, question));
  const stages = plan.stages.map((stage, position) => {
    const live = position === plan.stages.length - 1 ? wanted : stage.live;
    return stageSolver({ ...stage, live: [...live] }, plan.stages[position - 1]?.live ?? [], question);
  });

  return (given) => {
    const frame = stillFrame(given.slice(), budget);
    budget.spend(10 + given.length + 5 * prelude.length);
    for (const run of prelude) run(frame);
    if (stages.length === 0) return certain(wanted.map((slot) => known(frame.slots[slot])));
    return stages.reduce((cases, stage) => stage(cases, frame), certain([]));
  };
}

function lastSlotIn(steps: readonly Step[], wanted: readonly number[]): number {
  const inner = steps.flatMap(rootsOfStep).flatMap((root) => nodesUnder(root));
  const all = [...steps, ...inner.flatMap((node) => (node.kind === 'process' ? [...node.start, ...node.round] : []))];
  return Math.max(...wanted, ...all.map((step) => step.slot));
}

function taskRunner({ slot, node, formula, when }: Task, { program }: Question): (frame: Frame) => void {
  const run = runnerOf(node, { program, formula });
  const applies = when && program.runner(when);
  return (frame) => {
    frame.slots[slot] = !applies || applies(frame) ? run(frame) : null;
  };
}

function taskSolver({ node, formula, when, fields, solve: own }: Task, question: Question): Solver {
  const solve = own ?? solverOf(node, { ...question, formula }, fields);
  if (!when) return solve;
  const applies = formulaSolver(when, question);
  return (slots) => followed(applies(slots), (holds) => (holds ? solve(slots) : certain(null)), question.budget);
}

function stageSolver(
  { roll, then, live }: Stage,
  liveBefore: readonly number[],
  question: Question,
): (cases: Distribution, frame: Frame) => Distribution {
  const { budget } = question;
  const solve = taskSolver(roll, question);
  const followers = then.map((task) => taskRunner(task, question));
  const work = 4 * then.length + 2 * live.length;

  return (cases, frame) => {
    const { slots } = frame;
    const solved = new Map<Identity, Distribution>();
    let loaded: Value = null;
    function load(state: Value): void {
      if (state !== loaded) {
        liveBefore.forEach((slot, position) => (slots[slot] = (state as Value[])[position] ?? null));
      }
      loaded = state;
    }
    function rollFor(state: Value): Distribution {
      load(state);
      const rolled = remembered(solved, identity(roll.needs.map((slot) => slots[slot] ?? null)), () => solve(slots));
      budget.spend(rolled.outcomes.length * work);
      return rolled;
    }
    function advance(state: Value, rolled: Value): Value {
      load(state);
      slots[roll.slot] = rolled;
      for (const run of followers) run(frame);
      return live.map((slot) => slots[slot] ?? null);
    }
    return followed(cases, rollFor, budget, advance);
  };
}
