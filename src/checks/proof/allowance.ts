import { fail } from '../../diagnostics/rule-error.ts';
import { Budget } from '../../dice/budget.ts';

/** A budget that can set aside a share for one job, so that a job which runs away leaves some for the others. */
export class Allowance extends Budget {
  spent = 0;
  #share = Infinity;

  override spend(work: number): void {
    this.#share -= work;
    if (this.#share < 0) fail('too-much-work', 'This takes more work than the limit for one answer allows.');
    this.spent += work;
    super.spend(work);
  }

  /** What the job spends counts towards any share that it is part of. */
  within<Made>(work: number, job: () => Made): Made {
    const [before, granted] = [this.#share, Math.min(work, this.#share)];
    this.#share = granted;
    try {
      return job();
    } finally {
      this.#share = before - (granted - this.#share);
    }
  }
}
