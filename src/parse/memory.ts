import { remembered } from '../evaluate/remembered.ts';

interface Result {
  inputs: readonly unknown[];
  made: unknown;
}

/** A name, or the function whose work it is. */
type Job = string | object;

/**
 * What earlier runs made of a rulebook that is being edited. A result is reused while all that it was made from is the
 * very same, and it is then the very same itself. So an edit gives a new page, and is followed only where that leads.
 */
export class Memory {
  readonly #byName = new Map<Job, Map<string, Result>>();
  readonly #byObject = new Map<Job, WeakMap<object, Result>>();

  /**
   * What a job last made of a subject, or else what `make` gives, which is shown the outdated result. A result about an
   * object lasts as long as that does.
   */
  reuse<Made>(job: Job, subject: string | object, inputs: readonly unknown[], make: (outdated?: Made) => Made): Made {
    const results = (
      typeof subject === 'string'
        ? remembered(this.#byName, job, () => new Map())
        : remembered(this.#byObject, job, () => new WeakMap())
    ) as Map<string | object, Result>;
    const last = results.get(subject);
    if (last?.inputs.length === inputs.length && last.inputs.every((input, at) => input === inputs[at])) {
      return last.made as Made;
    }
    const made = make(last?.made as Made | undefined);
    results.set(subject, { inputs, made });
    return made;
  }
}
