import type { Finding, Place } from '../../diagnostics/finding.ts';
import { giveUp, reporting, type Attempt } from '../attempt.ts';

/** Keeps what works of a rule, and notes whether that is all of it. */
export class Salvage {
  readonly #findings: Finding[] = [];
  readonly #place: Place;
  #isPartial = false;
  #isClosed = false;

  constructor(place: Place) {
    this.#place = place;
  }

  /** Nothing, if the job fails. */
  part<Made>(job: () => Made): Made | undefined {
    return this.each([job], job)[0];
  }

  readonly each: Attempt = (items, make) =>
    items.flatMap((item, position) => {
      const made = reporting(this.#findings, this.#place, () => [make(item, position)]);
      this.#isPartial ||= !made;
      return made ?? [];
    });

  /** Once others have taken the rule for whole, it has to stay so. */
  readonly onPartialCall = (): void => {
    if (this.#isClosed && !this.#isPartial) giveUp();
    this.#isPartial = true;
  };

  close(): { findings: Finding[]; isPartial: boolean } {
    this.#isClosed = true;
    return { findings: this.#findings, isPartial: this.#isPartial };
  }
}
