import type { Finding, Place } from '../diagnostics/finding.ts';
import { findingsOf, RuleError } from '../diagnostics/rule-error.ts';

/** Gives up on something whose cause has been reported already, so that one fault is one finding. */
export function giveUp(): never {
  throw new RuleError();
}

/** Tries every item, and then throws all that went wrong at once. */
export function attemptEach<Item, Made>(items: readonly Item[], make: (item: Item, position: number) => Made): Made[] {
  const made: Made[] = [];
  const failures: RuleError[] = [];
  items.forEach((item, position) => {
    try {
      made.push(make(item, position));
    } catch (caught) {
      if (!(caught instanceof RuleError)) throw caught;
      failures.push(caught);
    }
  });
  if (failures.length === 0) return made;
  const all = new RuleError();
  for (const { problems } of failures) for (const problem of problems) all.problems.push(problem);
  throw all;
}

/** Tries items as `attemptEach` does, but may go on with those that work. */
export type Attempt = typeof attemptEach;

/** The same for a few different jobs. */
export function attemptAll<Made extends unknown[]>(...jobs: { [At in keyof Made]: () => Made[At] }): Made {
  return attemptEach(jobs, (job) => job()) as Made;
}

export { optionally } from '../diagnostics/rule-error.ts';

/** What a job gives, or else nothing, with what went wrong added to `findings`. `place` is for problems that have none. */
export function reporting<Made>(findings: Finding[], place: Place, job: () => Made): Made | undefined {
  try {
    return job();
  } catch (caught) {
    for (const finding of findingsOf(caught, place)) findings.push(finding);
    return undefined;
  }
}
