import type { Code } from './codes.ts';
import { error, type Details, type Finding, type Place } from './finding.ts';

export interface Problem extends Details {
  code: Code;
  message: string;
  /** Missing until the problem reaches code that knows which formula was running. */
  place?: Place;
  /** The input at fault, when it is one. */
  input?: string;
}

/** Thrown where work cannot go on: bad inputs, a lookup with no row, a formula that cannot be read. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map((problem) => problem.message).join('\n'));
    this.problems = problems;
  }
}

export function fail(code: Code, message: string, details: Omit<Problem, 'code' | 'message'> = {}): never {
  throw new RuleError({ code, message, ...details });
}

/** Gives a caught RuleError a place if it has none yet, and hands it back to be thrown on. */
export function placed(caught: unknown, place: Place): unknown {
  if (caught instanceof RuleError) for (const problem of caught.problems) problem.place ??= place;
  return caught;
}

/** A caught RuleError as findings. Anything else is a bug of ours, and is thrown on. */
export function findingsOf(caught: unknown, fallback: Place): Finding[] {
  if (!(caught instanceof RuleError)) throw caught;
  return caught.problems.map(({ code, message, place, hint, fixes, options, related, table, values }) =>
    error(code, message, place ?? fallback, { hint, fixes, options, related, table, values }),
  );
}

/** Unwraps what an earlier stage has guaranteed to be there. */
export function known<T>(value: T | undefined): T {
  if (value === undefined) throw new Error('A compiled ruleset refers to something that it does not hold.');
  return value;
}

/** What a job gives, or nothing if the rules do not allow it. */
export function optionally<Made>(job: () => Made): Made | undefined {
  try {
    return job();
  } catch (caught) {
    if (caught instanceof RuleError) return undefined;
    throw caught;
  }
}
