// When lifted readings are made. Those that share a pool are made in one pass over it.
import { known } from '../../../diagnostics/rule-error.ts';
import type { Expression, Step } from '../../../model/bundle.generated.ts';
import { rootsOfStep, slotsRead } from '../../../model/expression.ts';
import { identity, type Identity, type Value } from '../../../model/value.ts';
import { remembered } from '../../remembered.ts';
import type { Distribution, Outcome } from '../distribution.ts';
import type { Question, Solver } from '../solver.ts';
import { spareName, type Job } from '../tasks.ts';
import { groupsOf } from './groups.ts';
import { Lifting, type Lifted } from './lift.ts';
import { poolsIn, settingsIn } from './reading.ts';
import { readingsSolver } from './solve.ts';

export interface Plan {
  /** Each comes after those that it reads. */
  jobs: readonly Job[];
  /** If not, an error may come from a reading that no run would have made. */
  isSure: boolean;
}

/** Some steps, with passes over their pools in place of the steps that hold those. */
export function planWithPools(
  steps: readonly Step[],
  wanted: readonly number[],
  spare: () => number,
  question: Question,
): Plan {
  const whole = new Set(wanted);
  if (!steps.some(({ slot, type }) => type.kind === 'list' && !whole.has(slot))) return { jobs: steps, isSure: true };
  for (;;) {
    question.budget.spend(steps.reduce((work, { formula }) => work + 20 * formula.text.length, 0));
    const { jobs, lifted, obstacles, isSure } = new Lifting(steps, wanted, whole, spare, question);
    const earlier = obstacles.size === 0 ? readingsBefore(lifted, jobs) : new Map<Lifted, Set<Lifted>>();
    const rounds =
      obstacles.size === 0 ? groupsOf(lifted, (one) => one.steps).map((group) => roundsOf(group, earlier)) : [];
    // To guess each handful in turn would be to go through the pool once for every one of them.
    const guesses = rounds.flatMap((passes) => passes.slice(0, -1).flat());
    const obstacle = guesses.find(({ reading }) => reading.isWhole)?.steps.slice(0, 1) ?? [...obstacles];
    for (const slot of obstacle) whole.add(slot);
    if (obstacle.length > 0) continue;

    for (const passes of rounds) for (const job of jobsFor(passes, spare, question)) jobs.set(job.slot, job);
    return { jobs: inOrder(jobs, wanted), isSure: isSure && guesses.length === 0 };
  }
}

function partsOf(lifted: readonly Lifted[]): Expression[] {
  const readings = lifted.map(({ reading }) => reading);
  return [...settingsIn(readings), ...poolsIn(readings).flatMap(({ bodies }) => bodies)].map(({ node }) => node);
}

/** For each reading, those that it cannot be made without. */
function readingsBefore(lifted: readonly Lifted[], jobs: ReadonlyMap<number, Job>): Map<Lifted, Set<Lifted>> {
  const bySlot = new Map(lifted.map((one) => [one.slot, one]));
  return new Map(
    lifted.map((one) => {
      const slots = slotsRead(partsOf([one]));
      for (const slot of slots) {
        const [job, other] = [jobs.get(slot), bySlot.get(slot)];
        for (const read of slotsRead(job ? rootsOfStep(job) : partsOf(other ? [other] : []))) slots.add(read);
      }
      return [one, new Set([...slots].flatMap((slot) => bySlot.get(slot) ?? []))];
    }),
  );
}

/** The readings of one group, pass by pass. All are left to the last but those that it may have to wait for. */
function roundsOf(group: readonly Lifted[], earlier: ReadonlyMap<Lifted, ReadonlySet<Lifted>>): Lifted[][] {
  // A reading has more before it than any of those has, so this orders them.
  const rank = (one: Lifted): number => known(earlier.get(one)).size;
  const last = Math.max(...group.map(rank));
  const isAwaited = (one: Lifted): boolean => [...earlier.values()].some((before) => before.has(one));
  const byRank = Map.groupBy(group, (one) => (isAwaited(one) ? rank(one) : last));
  return [...byRank].sort(([a], [b]) => a - b).map(([, pass]) => pass);
}

function jobsFor(passes: readonly Lifted[][], spare: () => number, question: Question): Job[] {
  return passes.flatMap((pass, at) => {
    const guessed = passes.slice(0, at).flat();
    const { formula } = known(pass[0]);
    const { span } = formula.root;
    const slot = spare();
    const args = [...partsOf([...guessed, ...pass]), ...guessed.map((one) => spareName(one.slot, span))];
    const results = pass.map((one, index): Job => {
      const root: Expression = { kind: 'field', name: '', index, optional: true, args: [spareName(slot, span)], span };
      return { slot: one.slot, formula: { ...formula, root } };
    });
    const solve = passSolver(guessed, pass, at === passes.length - 1, question);
    return [
      { slot, formula: { ...formula, root: { kind: 'operation', name: 'items', args, span } }, solve },
      ...results,
    ];
  });
}

/**
 * A reading may need another of the same pool, as a count of the dice that show the highest face does. An early pass
 * then only offers each value that the other can have, in one way. The last pass gives the ways of the rolls that
 * bear the guess out.
 */
function passSolver(guessed: readonly Lifted[], pass: readonly Lifted[], isLast: boolean, question: Question): Solver {
  const solve = readingsSolver(
    [...guessed, ...pass].map(({ reading }) => reading),
    question,
  );
  if (isLast && guessed.length === 0) return solve;
  const parted = new Map<Distribution, Map<Identity, Outcome[]>>();
  return (slots) => {
    const odds = solve(slots);
    const byGuess = remembered(parted, odds, () => {
      question.budget.spend(12 * odds.outcomes.length);
      return Map.groupBy(odds.outcomes, ({ value }) => identity((value as Value[]).slice(0, guessed.length)));
    });
    const borneOut = byGuess.get(identity(guessed.map(({ slot }) => slots[slot] ?? null))) ?? [];
    const outcomes = borneOut.map(({ value, ways }) => ({
      value: (value as Value[]).slice(guessed.length),
      ways: isLast ? ways : 1n,
    }));
    return { outcomes, total: isLast ? odds.total : 1n };
  };
}

function inOrder(jobs: ReadonlyMap<number, Job>, wanted: readonly number[]): Job[] {
  const order = new Set<Job>();
  function visit(slot: number): void {
    const job = jobs.get(slot);
    if (!job || order.has(job)) return;
    for (const read of slotsRead(rootsOfStep(job))) visit(read);
    order.add(job);
  }
  wanted.forEach(visit);
  return [...order];
}
